#include "widgets/figures/picture.h"

#include "core/base/text.h"
#include "core/image/resample.h"

#include <QFileInfo>
#include <QPaintEngine>
#include <QPainter>

#include <opencv2/imgproc.hpp>

namespace partface {

QRectF extentOf(cv::Size size)
{
    return {-0.5, -0.5, static_cast<double>(size.width), static_cast<double>(size.height)};
}

QRectF framing(const QRectF& extent, const QRectF& box, double margin)
{
    QRectF whole(QPointF(), box.size().expandedTo({1, 1}).scaled(extent.size() * (1 + 2 * margin),
                                                                 Qt::KeepAspectRatioByExpanding));
    whole.moveCenter(extent.center());
    return whole;
}

cv::Mat pixelsOf(const Face& face)
{
    return face.colour.empty() ? cv::Mat(face.grey) : cv::Mat(colourOf(face));
}

Photo photoOf(const cv::Mat& pixels, const cv::Mat1b& mask)
{
    QImage image(pixels.cols, pixels.rows, QImage::Format_RGBA8888);
    cv::Mat4b rgba(pixels.rows, pixels.cols, reinterpret_cast<cv::Vec4b*>(image.bits()));
    cv::cvtColor(pixels, rgba, pixels.channels() == 1 ? cv::COLOR_GRAY2RGBA : cv::COLOR_RGB2RGBA);
    if (!mask.empty()) {
        rgba.setTo(0, mask == 0);
    }
    image.convertTo(mask.empty() ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    return {image, extentOf(pixels.size())};
}

QImage imageOf(const Face& face)
{
    return photoOf(pixelsOf(face), face.mask).image;
}

Photo photoOf(const Face& face)
{
    const int factor = std::clamp(3 * workingSide / std::max(face.grey.cols, face.grey.rows), 1, 4);
    cv::Mat pixels;
    cv::resize(pixelsOf(face), pixels, face.grey.size() * factor, 0, 0, cv::INTER_CUBIC);
    cv::Mat1b mask;
    if (!face.mask.empty()) {
        cv::resize(face.mask != 0, mask, pixels.size(), 0, 0, cv::INTER_LINEAR);
        mask = mask > 200;
    }
    return {photoOf(pixels, mask).image, extentOf(face.grey.size())};
}

QPolygonF outlineOf(const Region& region)
{
    const QRectF box(-region.size.width / 2, -region.size.height / 2, region.size.width, region.size.height);
    return QTransform::fromTranslate(region.centre.x, region.centre.y).rotate(region.degrees).map(QPolygonF(box));
}

QString nameOf(const Item& item)
{
    const QString file = QFileInfo(item.path).fileName();
    return item.person.isEmpty() || file.startsWith(item.person) ? file : Text::tr("%1, %2").arg(item.person, file);
}

Picture::Picture(Sheet& sheet, const QRectF& box, const QRectF& whole, std::optional<Role> role, int index)
    : m_sheet(sheet), m_box(box)
{
    const QRectF window = role ? sheet.zoom().window(whole) : whole;
    m_toSheet.translate(box.left(), box.top())
        .scale(box.width() / window.width(), box.height() / window.height())
        .translate(-window.left(), -window.top());
    sheet.painter().fillRect(box, sheet.style().well);
    sheet.setClip(box);
    if (role) {
        Pane zooming = pane(*role, index);
        zooming.zooms = true;
        sheet.add(zooming);
    }
}

Pane Picture::pane(Role role, int index) const
{
    return {role,
            m_box,
            index,
            false,
            [map = m_toSheet](QPointF point) { return map.map(point); },
            [map = m_toSheet.inverted()](QPointF point) { return map.map(point); }};
}

void Picture::outlineCell(QPoint cell) const
{
    const QRectF rect = m_toSheet.mapRect(QRectF(cell.x() - 0.5, cell.y() - 0.5, 1, 1));
    const Ink guide{faded(Qt::white, 0.55), 1};
    m_sheet.line({m_box.left(), rect.center().y()}, {rect.left(), rect.center().y()}, guide);
    m_sheet.line({rect.center().x(), m_box.top()}, {rect.center().x(), rect.top()}, guide);
    m_sheet.line(rect.adjusted(-1.5, -1.5, 1.5, 1.5), {Qt::white, 1.5, Qt::SolidLine, true});
}

Picture::Picture(Sheet& sheet, const QRectF& box, const Photo& photo, std::optional<Role> role, int index)
    : Picture(sheet, box, photo.extent, role, index)
{
    show(photo);
}

void Picture::show(const Photo& photo, double opacity, const std::optional<QRectF>& part, bool smooth) const
{
    m_sheet.painter().setOpacity(opacity);
    drawCropped(m_sheet.painter(), photo.image, m_toSheet.mapRect(photo.extent), part.value_or(m_box), smooth);
    m_sheet.painter().setOpacity(1);
}

void paintHeatScale(Sheet& sheet, const QRectF& rect, const QString& low, const QString& high)
{
    const double left = sheet.widthOf(low, Type::Note);
    const double right = sheet.widthOf(high, Type::Note);
    const double spare = std::max(0.0, rect.width() - left - right - 132) / 2;
    QRectF bar = rect.adjusted(spare, 0, -spare, 0);
    sheet.text(cutLeft(bar, left, 6), low, Type::Note);
    sheet.text(cutRight(bar, right, 6), high, Type::Note);
    QImage ramp(64, 1, QImage::Format_RGB32);
    for (int x = 0; x < ramp.width(); ++x) {
        ramp.setPixel(x, 0, heatColour(x / (ramp.width() - 1.0)));
    }
    bar = QRectF(bar.left(), bar.center().y() - 4, bar.width(), 8);
    drawCropped(sheet.painter(), ramp, bar, bar, false);
}

void drawCropped(QPainter& painter, const QImage& image, const QRectF& target, const QRectF& visible, bool smooth)
{
    const QRectF shown = target & visible;
    if (shown.isEmpty()) {
        return;
    }
    if (painter.paintEngine()->type() == QPaintEngine::Raster) {
        painter.save();
        painter.setClipRect(shown, Qt::IntersectClip);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, smooth);
        painter.drawImage(target, image);
        painter.restore();
        return;
    }
    // Viewers of vector files enlarge as they please, so they get just the visible pixels, at print resolution.
    const double density = std::min(smooth ? std::clamp(image.width() / target.width(), 1.25, 2.0) : 3.0,
                                    2400 / std::max(shown.width(), shown.height()));
    QImage part((shown.size() * density).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    part.fill(Qt::transparent);
    QPainter onPart(&part);
    onPart.setOpacity(painter.opacity());
    onPart.scale(part.width() / shown.width(), part.height() / shown.height());
    onPart.translate(-shown.topLeft());
    drawCropped(onPart, image, target, shown, smooth);
    onPart.end();
    if (!image.hasAlphaChannel() && painter.opacity() == 1) {
        part.convertTo(image.allGray() ? QImage::Format_Grayscale8 : QImage::Format_RGB32);
    }
    painter.setOpacity(1);
    painter.drawImage(shown, part);
}

} // namespace partface
