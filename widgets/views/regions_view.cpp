#include "widgets/views/regions_view.h"

#include "widgets/figures/regions_figure.h"

namespace partface {

RegionsView::RegionsView(QWidget* parent) : PairView(parent)
{
    introduce(tr("Landmark graphs"),
              tr("N: next landmark, with all its pairs · Arrows: move it (Shift: faster) · + − 0: zoom"));
}

int RegionsView::frameCount() const
{
    return comparison() ? roundCount(comparison()->explanation) : 0;
}

void RegionsView::setFrame(int round)
{
    m_round = round >= frameCount() - 1 ? std::nullopt : std::optional(round);
    refresh();
}

void RegionsView::reset()
{
    m_dragging = m_dragging && comparison();
    if (comparison() && !m_dragging) {
        m_handles = handlesOf(*comparison());
    }
}

Figure RegionsView::compose()
{
    const int last = std::max(0, frameCount() - 1);
    return regionsFigure(comparison(), std::clamp(m_round.value_or(last), 0, last), m_handles, m_handle);
}

std::optional<int> RegionsView::handleAt(const Hit& hit) const
{
    const int first = hit.role == Role::Probe ? 0 : 4;
    for (int i = first; i < first + 4 && usesLandmarks(comparison()->explanation); ++i) {
        if (reaches(hit, toQt(m_handles[i]))) {
            return i;
        }
    }
    return std::nullopt;
}

bool RegionsView::grip(const Hit& hit)
{
    m_handle = handleAt(hit);
    m_grippedAt = hit.position;
    refresh();
    return m_handle.has_value();
}

void RegionsView::drag(const Hit& hit, bool finished)
{
    // A click only chooses the landmark.
    if (m_dragging || QLineF(hit.position, m_grippedAt).length() > 2) {
        m_dragging = !finished;
        moveHandle(hit.point, finished);
    }
}

void RegionsView::moveHandle(QPointF to, bool finished)
{
    const bool onProbe = *m_handle < 4;
    const Face& face = onProbe ? *comparison()->probe : *comparison()->gallery;
    m_handles[*m_handle] = {std::clamp(to.x(), 0.0, face.grey.cols - 1.0),
                            std::clamp(to.y(), 0.0, face.grey.rows - 1.0)};
    const auto inFile = [&](int index) { return mapPoint(face.toFile, m_handles[index + (onProbe ? 0 : 4)]); };
    const Landmarks moved{inFile(0), inFile(1), inFile(2), inFile(3)};
    refresh();
    if (onProbe) {
        emit probeLandmarksMoved(moved, finished);
    } else {
        emit galleryLandmarksMoved(moved, finished);
    }
}

QString RegionsView::hover(const std::optional<Hit>& hit)
{
    const std::optional<int> handle = hit ? handleAt(*hit) : std::nullopt;
    if (!handle) {
        return {};
    }
    setCursor(Qt::SizeAllCursor);
    return QStringList{tr("Drag to the eye on the left"), tr("Drag to the eye on the right"),
                       tr("Drag to the tip of the nose"), tr("Drag to the middle of the mouth")}
        .at(*handle % 4);
}

bool RegionsView::key(int key, Qt::KeyboardModifiers modifiers)
{
    const std::optional<QPoint> step = arrow(key);
    if (!usesLandmarks(comparison()->explanation) || (key != Qt::Key_N && !step)) {
        return false;
    }
    if (step && m_handle) {
        moveHandle(toQt(m_handles[*m_handle]) + *step * (modifiers.testFlag(Qt::ShiftModifier) ? 5 : 1), true);
    } else {
        m_handle = m_handle ? (*m_handle + 1) % 8 : 0;
        refresh();
    }
    return true;
}

} // namespace partface
