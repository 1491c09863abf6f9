#include "widgets/figures/boxes.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

namespace partface {
namespace {

/// Liang and Barsky: the fractions of the way from `a` to `b` between which the segment is inside.
std::optional<std::pair<double, double>> insideSpan(QPointF a, QPointF b, const QRectF& rect)
{
    const QPointF step = b - a;
    if (!std::isfinite(step.manhattanLength())) {
        return std::nullopt;
    }
    double enter = 0;
    double leave = 1;
    for (const auto& [towards, room] : {std::pair(-step.x(), a.x() - rect.left()),
                                        {step.x(), rect.right() - a.x()},
                                        {-step.y(), a.y() - rect.top()},
                                        {step.y(), rect.bottom() - a.y()}}) {
        if (towards < 0) {
            enter = std::max(enter, room / towards);
        } else if (towards > 0) {
            leave = std::min(leave, room / towards);
        } else if (room < 0) {
            return std::nullopt;
        }
    }
    return enter <= leave ? std::optional(std::pair(enter, leave)) : std::nullopt;
}

} // namespace

QRectF cutTop(QRectF& rect, double height, double gap)
{
    const QRectF strip(rect.topLeft(), QSizeF(rect.width(), std::min(height, rect.height())));
    rect.setTop(std::min(strip.bottom() + gap, rect.bottom()));
    return strip;
}

QRectF cutBottom(QRectF& rect, double height, double gap)
{
    const QRectF strip(QPointF(rect.left(), std::max(rect.bottom() - height, rect.top())), rect.bottomRight());
    rect.setBottom(std::max(strip.top() - gap, rect.top()));
    return strip;
}

QRectF cutLeft(QRectF& rect, double width, double gap)
{
    const QRectF strip(rect.topLeft(), QSizeF(std::min(width, rect.width()), rect.height()));
    rect.setLeft(std::min(strip.right() + gap, rect.right()));
    return strip;
}

QRectF cutRight(QRectF& rect, double width, double gap)
{
    const QRectF strip(QPointF(std::max(rect.right() - width, rect.left()), rect.top()), rect.bottomRight());
    rect.setRight(std::max(strip.left() - gap, rect.left()));
    return strip;
}

QRectF fitted(const QRectF& rect, double aspect)
{
    return rowOf(rect, {aspect}, 0).front();
}

std::vector<QRectF> rowOf(const QRectF& rect, const std::vector<double>& aspects, double headroom, double gap)
{
    const double sum = std::accumulate(aspects.begin(), aspects.end(), 0.0);
    const double gaps = gap * (static_cast<double>(aspects.size()) - 1);
    const double height = std::max(1.0, std::min(rect.height() - headroom, (rect.width() - gaps) / sum));
    QPointF corner = rect.center() - QPointF(sum * height + gaps, height - headroom) / 2;
    std::vector<QRectF> boxes;
    for (const double aspect : aspects) {
        boxes.emplace_back(corner, QSizeF(aspect * height, height));
        corner.rx() += aspect * height + gap;
    }
    return boxes;
}

QRectF cutTable(QRectF& rect, double height, double picturesAspect, double chrome, double width)
{

    const double beside = std::min(rect.height() - chrome, (rect.width() - width - 2 * gutter) / picturesAspect);
    const double below = std::min(rect.height() - chrome - height - gutter, rect.width() / picturesAspect);
    if (beside > 0.85 * below) {
        const double used = std::min(rect.width() - beside * picturesAspect - 2 * gutter, 1.5 * width);
        const double spare = (rect.width() - beside * picturesAspect - 2 * gutter - used) / 2;
        const double above = (rect.height() - beside - chrome) / 2;
        rect.adjust(spare, 0, -spare, 0);
        return cutRight(rect, used, 2 * gutter).adjusted(0, above, 0, 0);
    }
    const double spare = std::max(0.0, rect.height() - below - chrome - height - gutter) / 2;
    rect.adjust(0, spare, 0, -spare);
    const double side = std::max(0.0, rect.width() - std::max({below * picturesAspect, width, 1.4 * tableWidth})) / 2;
    return cutBottom(rect, std::min(height, 0.6 * rect.height()), gutter).adjusted(side, 0, -side, 0);
}

std::vector<QPolygonF> clipped(const QPolygonF& line, const QRectF& rect)
{
    std::vector<QPolygonF> pieces;
    bool joined = false;
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QPointF step = line[i] - line[i - 1];
        const auto span = insideSpan(line[i - 1], line[i], rect);
        if (span) {
            if (!joined) {
                pieces.emplace_back() << line[i - 1] + step * span->first;
            }
            pieces.back() << line[i - 1] + step * span->second;
        }
        joined = span && span->second == 1;
    }
    return pieces;
}

} // namespace partface
