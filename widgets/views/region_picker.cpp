#include "widgets/views/region_picker.h"

#include "core/dataset/load_face.h"
#include "widgets/figures/picture.h"

#include <QApplication>

namespace partface {

RegionPicker::RegionPicker(QWidget* parent) : FigureView(parent)
{
    introduce(tr("Face in the photograph"), tr("N: next face · Arrows: move · Shift+arrows: resize · [ ]: turn"));
    setPlaceholder(tr("Choose an image to pick the face in it."));
}

void RegionPicker::setPhotograph(const QImage& picture, QSize fileSize, const std::vector<cv::RotatedRect>& found)
{
    m_picture = picture;
    m_fileSize = fileSize;
    m_found.clear();
    std::ranges::transform(found, std::back_inserter(m_found), regionOf);
    setZoom({});
    refresh();
}

void RegionPicker::setRegion(const std::optional<Region>& region)
{
    m_region = region;
    refresh();
}

std::optional<Region> RegionPicker::inUse() const
{
    return m_region || m_found.empty() ? m_region : m_found.front();
}

void RegionPicker::refresh()
{
    if (m_picture.isNull()) {
        setFigure(std::nullopt);
        return;
    }
    const Photo photo{m_picture, extentOf({m_fileSize.width(), m_fileSize.height()})};
    const QString hint = m_found.empty() ? tr("No face was found. Drag a box round one, from the brow to the chin.")
                                         : tr("Click a face to use it, or drag a box round one.");
    const auto draw = [photo, hint, found = m_found, used = inUse()](Sheet& sheet, QRectF rect) {
        QRectF words = cutBottom(rect, sheet.heightOf(hint, rect.width()), 6);
        sheet.paragraph(words, hint, Type::Body, Qt::AlignHCenter);
        const QRectF box = fitted(rect, photo.aspect());
        const Picture picture(sheet, box, photo, Role::Probe);
        const auto paintRegion = [&](const Region& region, const QString& label, const Ink& ink) {
            const QPolygonF outline = picture.toSheet().map(outlineOf(region));
            sheet.line(outline, ink);
            if (const QRectF room(outline.boundingRect().topLeft(), box.bottomRight());
                box.intersects(outline.boundingRect())) {
                sheet.badge(room & box, label);
            }
        };
        for (std::size_t i = 0; i < found.size(); ++i) {
            if (found[i] != used) {
                paintRegion(found[i], QString::number(i + 1), {onPhoto::plain, 1.5, Qt::DashLine, true});
            }
        }
        if (used) {
            paintRegion(*used, tr("In use"), {onPhoto::good, 2.5, Qt::SolidLine, true});
        }
    };
    setFigure(Figure{QStringLiteral("photograph"), accessibleName(), shaped(photo.aspect(), 1.5), draw, hint});
}

void RegionPicker::choose(const Region& region)
{
    setRegion(region);
    emit regionChosen(region);
}

bool RegionPicker::grip(const Hit& hit)
{
    m_start = hit;
    m_before = m_region;
    return true;
}

void RegionPicker::drag(const Hit& hit, bool finished)
{
    const QRectF box =
        QRectF(m_start.point, hit.point).normalized() & extentOf({m_fileSize.width(), m_fileSize.height()});
    const QPointF moved = hit.position - m_start.position;
    const bool drawn =
        !box.isEmpty() && std::min(std::abs(moved.x()), std::abs(moved.y())) >= QApplication::startDragDistance();
    setRegion(drawn ? Region{toCv(box.center()), {box.width(), box.height()}} : m_before);
    if (!finished) {
        return;
    }
    // The smallest of the faces under the pointer, which a larger one may overlap.
    const auto under = std::find_if(m_found.rbegin(), m_found.rend(), [&](const Region& region) {
        return outlineOf(region).containsPoint(hit.point, Qt::OddEvenFill);
    });
    if (drawn || under != m_found.rend()) {
        choose(drawn ? Region(*m_region) : *under);
    }
}

bool RegionPicker::key(int key, Qt::KeyboardModifiers modifiers)
{
    if (key == Qt::Key_N && !m_found.empty()) {
        const auto at = std::ranges::find(m_found, inUse());
        choose(at == m_found.end() || at + 1 == m_found.end() ? m_found.front() : at[1]);
        return true;
    }
    const cv::Size2d file(m_fileSize.width(), m_fileSize.height());
    Region region = inUse().value_or(Region{{file.width / 2, file.height / 2}, file * 0.5});
    if (!nudge(region, key, modifiers, std::max(1.0, region.size.width / 20))) {
        return false;
    }
    region.centre = {std::clamp(region.centre.x, 0.0, file.width), std::clamp(region.centre.y, 0.0, file.height)};
    choose(region);
    return true;
}

} // namespace partface
