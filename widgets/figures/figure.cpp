#include "widgets/figures/figure.h"

#include "widgets/figures/sheet.h"

#include <QPainter>

namespace partface {

Zoom Zoom::held() const
{
    const double within = std::clamp(factor, 1.0, most);
    const double edge = 0.5 / within;
    return {within, {std::clamp(centre.x(), edge, 1 - edge), std::clamp(centre.y(), edge, 1 - edge)}};
}

QRectF Zoom::window(const QRectF& whole) const
{
    QRectF part(QPointF(), whole.size() / factor);
    part.moveCenter(whole.topLeft() + QPointF(centre.x() * whole.width(), centre.y() * whole.height()));
    return part;
}

std::vector<Pane> Figure::paint(QPainter& painter, const QRectF& rect, const Style& style) const
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform |
                           QPainter::LosslessImageRendering);
    Sheet sheet(painter, style, zoom);
    draw(sheet, rect);
    painter.restore();
    return sheet.panes();
}

Height shaped(double aspect, double lines)
{
    return [=](double width) { return width / aspect + lines * lineHeight; };
}

Height withTable(const Height& pictures, double table)
{
    return [=](double width) {
        return width < 700 ? pictures(width) + gutter + table
                           : std::max(pictures(width - tableWidth - 2 * gutter), table);
    };
}

Figure sentenceFigure(const QString& sentence)
{
    const auto draw = [sentence](Sheet& sheet, const QRectF& rect) {
        const double across = std::min(rect.width(), 380.0);
        QRectF room(0, 0, across, std::min(rect.height(), sheet.heightOf(sentence, across)));
        room.moveCenter(rect.center());
        sheet.paragraph(room, sentence, Type::Body, Qt::AlignHCenter, sheet.style().muted);
    };
    return {{}, {}, shaped(4), draw, sentence};
}

} // namespace partface
