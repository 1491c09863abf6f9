#pragma once

#include <QPolygonF>
#include <QRectF>

#include <vector>

// The arithmetic of laying out and clipping.
namespace partface {

inline constexpr double gutter = 12;
inline constexpr double lineHeight = 19;
inline constexpr double tableWidth = 340;
/// Below this a figure takes its one-column form.
inline constexpr double narrowWidth = 560;

/// Each takes a strip off one side of `rect`, and then `gap` more, and returns the strip.
QRectF cutTop(QRectF& rect, double height, double gap = 0);
QRectF cutBottom(QRectF& rect, double height, double gap = 0);
QRectF cutLeft(QRectF& rect, double width, double gap = 0);
QRectF cutRight(QRectF& rect, double width, double gap = 0);

/// The largest box of this width over height in the middle of `rect`.
QRectF fitted(const QRectF& rect, double aspect);

/// Boxes of one height in a centred row, each with its own width over height and `headroom` left free above it.
std::vector<QRectF> rowOf(const QRectF& rect, const std::vector<double>& aspects, double headroom, double gap = gutter);

/// Splits off room for a table of this size, beside or below pictures of this width over height that have `chrome`
/// above and below them: beside, unless that makes the pictures much smaller.
QRectF cutTable(QRectF& rect, double height, double picturesAspect, double chrome, double width = tableWidth);

/// The pieces of a line that lie within `rect`. SVG files get no clipping from Qt, so figures do their own.
std::vector<QPolygonF> clipped(const QPolygonF& line, const QRectF& rect);

} // namespace partface
