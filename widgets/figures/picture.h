#pragma once

#include "core/dataset/item.h"
#include "widgets/figures/sheet.h"

#include <QImage>
#include <QTransform>

namespace partface {

/// Room above a picture for its caption.
inline constexpr double captionRoom = lineHeight + 3;

/// Pixels ready to draw, and what they cover in a working frame, where pixel centres are whole numbers.
struct Photo {
    QImage image;
    QRectF extent;

    double aspect() const { return extent.width() / extent.height(); }
};

QRectF extentOf(cv::Size size);
/// `extent` with a margin (a fraction of its size) all round, widened or heightened to the shape of `box`.
QRectF framing(const QRectF& extent, const QRectF& box, double margin = 0);
/// Its colours if it has any, or else its greys.
cv::Mat pixelsOf(const Face& face);
/// Grey or RGB pixels, clear where the mask is zero.
Photo photoOf(const cv::Mat& pixels, const cv::Mat1b& mask = {});
/// At its own size, in colour if it has any, and clear where there is no picture.
QImage imageOf(const Face& face);
/// The same, enlarged smoothly if it is small.
Photo photoOf(const Face& face);

inline QPointF toQt(cv::Point2d point)
{
    return {point.x, point.y};
}

inline cv::Point2d toCv(QPointF point)
{
    return {point.x(), point.y()};
}

/// The corners of a region, clockwise from its top left, and that one again.
QPolygonF outlineOf(const Region& region);

/// The person and the file, as far as they are known.
QString nameOf(const Item& item);

/// A box on a sheet that shows part of a working frame. While it lives, the sheet clips to it.
class Picture {
public:
    /// `whole` is what shows without zoom. With a role, it follows the zoom and takes the pointer.
    Picture(Sheet& sheet, const QRectF& box, const QRectF& whole, std::optional<Role> role, int index = 0);
    /// Shows the photo, too.
    Picture(Sheet& sheet, const QRectF& box, const Photo& photo, std::optional<Role> role, int index = 0);
    ~Picture() { m_sheet.setClip({}); }
    Q_DISABLE_COPY_MOVE(Picture)

    QPointF operator()(cv::Point2d point) const { return m_toSheet.map(toQt(point)); }
    const QTransform& toSheet() const { return m_toSheet; }
    /// Sheet units a pixel.
    double scale() const { return m_toSheet.m11(); }

    Pane pane(Role role, int index = 0) const;
    /// Rings the pixel at a column and row, however small it is.
    void outlineCell(QPoint cell) const;
    /// `part` limits it to some of the box. Pixels that are not `smooth` are drawn as squares.
    void show(const Photo& photo, double opacity = 1, const std::optional<QRectF>& part = {}, bool smooth = true) const;

private:
    Sheet& m_sheet;
    QRectF m_box;
    QTransform m_toSheet;
};

/// The scale of heatColour(), in one line, with a word at each end.
void paintHeatScale(Sheet& sheet, const QRectF& rect, const QString& low, const QString& high);

/// Draws the part of an image that falls in `visible`, when the whole would fill `target`.
void drawCropped(QPainter& painter, const QImage& image, const QRectF& target, const QRectF& visible, bool smooth);

} // namespace partface
