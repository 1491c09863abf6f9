#include "widgets/views/annealing_view.h"

#include "widgets/figures/annealing_figures.h"

namespace partface {

AnnealingView::AnnealingView(QWidget* parent) : PairView(parent)
{
    introduce(tr("Annealing"),
              tr("Left, right: step · Up, down: next point · Shift+arrows: matrix cell · + − 0: zoom"));
}

int AnnealingView::frameCount() const
{
    return m_annealing ? m_annealing->frameCount() : 0;
}

int AnnealingView::frame() const
{
    const int last = std::max(0, frameCount() - 1);
    return std::clamp(m_frame.value_or(last), 0, last);
}

void AnnealingView::setFrame(int frame)
{
    m_frame = frame >= frameCount() - 1 ? std::nullopt : std::optional(frame);
    refresh();
}

void AnnealingView::reset()
{
    m_cell.reset();
    m_annealing =
        comparison() && hasTrace(comparison()->explanation) ? std::make_shared<Annealing>(comparison()) : nullptr;
}

Figure AnnealingView::compose()
{
    return m_annealing ? annealingFigure(m_annealing, frame(), {keypoint(), m_cell})
                       : missingPartFigure(
                             comparison(),
                             comparison()->explanation.alignment
                                 ? tr("This pair was aligned without annealing: too few spots matched, or the method "
                                      "and its settings leave it out. The Evidence page shows how it scored.")
                                 : tr("This method does not anneal. Choose another method to watch an alignment."));
}

void AnnealingView::chooseFrame(int frame)
{
    setFrame(frame);
    emit frameChosen(this->frame());
}

void AnnealingView::light(std::optional<QPoint> cell)
{
    if (cell) {
        const cv::Mat1f& weights = m_annealing->trace().frames[frame()].correspondence;
        cell = QPoint(std::clamp(cell->x(), 0, weights.cols - 1), std::clamp(cell->y(), 0, weights.rows - 1));
    }
    if (std::exchange(m_cell, cell) != cell) {
        refresh();
    }
}

bool AnnealingView::grip(const Hit& hit)
{
    return hit.role == Role::Plot;
}

void AnnealingView::drag(const Hit& hit, bool /*finished*/)
{
    chooseFrame(qRound(hit.point.x()) - 1);
}

void AnnealingView::click(const Hit& hit)
{
    if (!m_annealing) {
        return;
    }
    const std::vector<int>& points = m_annealing->trace().probePoints;
    std::optional<int> chosen;
    double nearest = std::numeric_limits<double>::infinity();
    for (int row = 0; row < std::ssize(points); ++row) {
        const QPointF point =
            hit.role == Role::Matrix ? QPointF(hit.point.x(), row) : toQt(m_annealing->probePoint(frame(), row));
        const double distance = QLineF(point, hit.point).length();
        if (distance < nearest && (hit.role == Role::Matrix ? distance <= 0.5 : reaches(hit, point))) {
            nearest = distance;
            chosen = points[row];
        }
    }
    choose(chosen);
}

QString AnnealingView::hover(const std::optional<Hit>& hit)
{
    light(hit && hit->role == Role::Matrix ? std::optional(hit->point.toPoint()) : std::nullopt);
    if (!m_cell) {
        return hit && hit->role == Role::Plot
                   ? tr("The terms of the energy that the annealing lowers. Drag to move through the iterations.\nAs "
                        "the temperature falls, pairing turns from soft to firm. As the stiffness falls, the warp may "
                        "bend more. Matched is the sum of the pairs' weights.")
                   : QString();
    }
    const Trace& trace = m_annealing->trace();
    const bool probe = m_cell->y() < std::ssize(trace.probePoints);
    const bool gallery = m_cell->x() < std::ssize(trace.galleryPoints);
    const QString weight = numberText(trace.frames[frame()].correspondence(m_cell->y(), m_cell->x()));
    if (probe && gallery) {
        return tr("Probe keypoint %1 with gallery keypoint %2: weight %3")
            .arg(trace.probePoints[m_cell->y()] + 1)
            .arg(trace.galleryPoints[m_cell->x()] + 1)
            .arg(weight);
    }
    return probe ? tr("Probe keypoint %1 as an outlier: weight %2").arg(trace.probePoints[m_cell->y()] + 1).arg(weight)
           : gallery ? tr("Gallery keypoint %1 as an outlier: weight %2")
                           .arg(trace.galleryPoints[m_cell->x()] + 1)
                           .arg(weight)
                     : QString();
}

bool AnnealingView::key(int key, Qt::KeyboardModifiers modifiers)
{
    if (!m_annealing) {
        return false;
    }
    const std::optional<QPoint> step = arrow(key);
    if (step && modifiers.testFlag(Qt::ShiftModifier)) {
        light(m_cell ? *m_cell + *step : QPoint());
    } else if (step && step->x() != 0) {
        chooseFrame(frame() + step->x());
    } else {
        light(step || key == Qt::Key_Escape ? std::nullopt : m_cell);
        return stepThrough(m_annealing->trace().probePoints, key);
    }
    return true;
}

} // namespace partface
