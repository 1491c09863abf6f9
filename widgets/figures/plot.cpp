#include "widgets/figures/plot.h"

#include <qcustomplot.h>

#include <unsupported/Eigen/SpecialFunctions>

#include <numbers>

namespace partface {
namespace {

/// One axis on the even scale in which QCustomPlot is given everything.
class EvenScale {
public:
    explicit EvenScale(Axis axis) : m_axis(std::move(axis)) {}

    double even(double value) const
    {
        switch (m_axis.spacing) {
        case Axis::Spacing::Logarithmic:
            return std::log10(std::max(value, m_axis.from));
        case Axis::Spacing::Normal:
            return Eigen::numext::ndtri(std::clamp(value, m_axis.from, 99.9999) / 100);
        default:
            return value;
        }
    }

    double value(double even) const
    {
        switch (m_axis.spacing) {
        case Axis::Spacing::Logarithmic:
            return std::pow(10, even);
        case Axis::Spacing::Normal:
            return 50 * std::erfc(-even / std::numbers::sqrt2);
        default:
            return even;
        }
    }

    void setUp(QCPAxis& drawn, double from, double to, double length, const Sheet& sheet) const;

private:
    Axis m_axis;
};

/// Round values first, then others as far as their labels have room.
QMap<double, QString> roundTicks(const EvenScale& scale, const QCPRange& range, double leastStep)
{
    QMap<double, QString> ticks;
    for (const int digit : {1, 5, 2, 3, 4, 6, 7, 8, 9}) {
        for (int power = 6; power >= -8; --power) {
            const double value = digit * std::pow(10, power);
            const double at = scale.even(value);
            const bool onScale = std::abs(scale.value(at) / value - 1) < 1e-6;
            const bool crowded =
                std::ranges::any_of(ticks.keys(), [&](double t) { return std::abs(t - at) < leastStep; });
            if (onScale && !crowded && at >= range.lower - 1e-9 && at <= range.upper + 1e-9) {
                ticks[std::clamp(at, range.lower, range.upper)] = QLocale().toString(value, 'f', std::max(0, -power));
            }
        }
        if (ticks.size() >= 4 && digit <= 2) {
            break;
        }
    }
    return ticks;
}

void EvenScale::setUp(QCPAxis& drawn, double from, double to, double length, const Sheet& sheet) const
{
    const Style& style = sheet.style();
    drawn.setRange(from, to);
    drawn.setRangeReversed(from > to);
    const bool across = drawn.orientation() == Qt::Horizontal;
    const double room = across ? 60 : 30;
    if (!m_axis.ticks.isEmpty() || m_axis.spacing >= Axis::Spacing::Logarithmic) {
        const double leastStep = drawn.range().size() * room * 0.6 / length;
        QMap<double, QString> ticks =
            m_axis.ticks.isEmpty() ? roundTicks(*this, drawn.range(), leastStep) : QMap<double, QString>();
        double taken = -std::numeric_limits<double>::infinity();
        for (const auto& [at, label] : m_axis.ticks.asKeyValueRange()) {
            const double half = ((across ? sheet.widthOf(label) : 8) + 8) / 2 * drawn.range().size() / length;
            if (even(at) - half >= taken) {
                ticks[even(at)] = label;
                taken = even(at) + half;
            }
        }
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        ticker->setTicks(ticks);
        drawn.setTicker(ticker);
    } else if (m_axis.spacing == Axis::Spacing::Whole) {
        const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
        ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        drawn.setTicker(ticker);
    }
    drawn.ticker()->setTickCount(std::clamp(static_cast<int>(length / room), 2, 6));
    QFont small = style.font;
    small.setPixelSize(Style::textSize - 1);
    drawn.setLabel(QFontMetricsF(style.font).elidedText(m_axis.label, Qt::ElideRight, length + 30));
    drawn.setLabelFont(style.font);
    drawn.setLabelColor(style.text);
    drawn.setLabelPadding(4);
    drawn.setTickLabelFont(small);
    drawn.setTickLabelColor(style.muted);
    drawn.setTickLabelPadding(3);
    drawn.setNumberFormat(QStringLiteral("g"));
    drawn.setBasePen(QPen(style.muted, 1));
    drawn.setTickPen(QPen(style.muted, 1));
    drawn.setTickLength(0, 4);
    drawn.setSubTicks(false);
    drawn.grid()->setPen(QPen(style.rule, 0.7));
    drawn.grid()->setZeroLinePen(Qt::NoPen);
}

void addCurve(QCustomPlot& plot, const QPolygonF& points, const QPen& pen, const QBrush& brush = {})
{
    auto* curve = new QCPCurve(plot.xAxis, plot.yAxis);
    for (const QPointF& point : points) {
        curve->addData(point.x(), point.y());
    }
    curve->setPen(pen);
    curve->setBrush(brush);
}

} // namespace

Axis axisAround(const QString& label, double least, double most)
{
    const double room = most > least ? 0.05 * (most - least) : std::max(0.05 * std::abs(most), 0.5);
    return {label, least - room, most + room};
}

Ink seriesInk(const Style& style, int index)
{
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    return {style.series(index), 1.8, dashes[index % dashes.size()]};
}

Legend legendOf(const Plot& plot, const Style& style)
{
    Legend legend;
    for (const Series& series : plot.series) {
        if (!series.label.isEmpty()) {
            legend.push_back({series.label, series.ink, series.shape, true});
        }
    }
    if (!plot.areaLabel.isEmpty()) {
        legend.push_back({plot.areaLabel, {style.rule, 5}, Shape::Square});
    }
    return legend;
}

DrawnPlot::DrawnPlot(const Plot& plot, const Sheet& sheet, const QRectF& rect)
    : m_rect(rect), m_page(sheet.style().page), m_legend(legendOf(plot, sheet.style()))
{
    std::ranges::copy_if(plot.series, std::back_inserter(m_marked),
                         [](const Series& series) { return series.shape.has_value(); });
    QRectF room = rect;
    const double below = sheet.heightOf(m_legend, rect.width());
    const QSizeF column = sheet.columnSizeOf(m_legend);
    m_legendBeside = below > lineHeight && column.width() < rect.width() / 4 && column.height() < rect.height();
    m_legendBox = m_legendBeside ? cutRight(room, column.width()) : cutBottom(room, std::min(below, rect.height() / 2));
    const QSize size = room.size().toSize().expandedTo({90, 60});

    const EvenScale x(plot.x);
    const EvenScale y(plot.y);
    const auto even = [x, y](QPointF point) { return QPointF(x.even(point.x()), y.even(point.y())); };
    const QRectF whole(even({plot.x.from, plot.y.to}), even({plot.x.to, plot.y.from}));
    const QRectF window = plot.zooms ? sheet.zoom().window(whole) : whole;

    QCustomPlot drawn;
    drawn.setLocale(QLocale());
    drawn.setBackground(Qt::NoBrush);
    drawn.setViewport(QRect(QPoint(), size));
    drawn.setAntialiasedElements(QCP::aeAll);
    drawn.setPlottingHints(QCP::phNone);
    drawn.axisRect()->setMinimumMargins({4, 8, 14, 4});
    drawn.axisRect()->setMinimumSize(10, 10);
    x.setUp(*drawn.xAxis, window.left(), window.right(), size.width() - 60, sheet);
    y.setUp(*drawn.yAxis, window.bottom(), window.top(), size.height() - 44, sheet);
    drawn.xAxis->grid()->setVisible(plot.grid);
    drawn.yAxis->grid()->setVisible(plot.grid);

    const QRectF bounds = window.normalized();
    const QMarginsF rounding = QMarginsF(bounds.width(), bounds.height(), bounds.width(), bounds.height()) * 1e-9;
    for (const Series& series : plot.series) {
        QPolygonF area;
        for (const QPointF& point : series.area) {
            area << QPointF(std::clamp(even(point).x(), bounds.left(), bounds.right()),
                            std::clamp(even(point).y(), bounds.top(), bounds.bottom()));
        }
        // Many bands on top of one another must stay as pale as two.
        addCurve(drawn, area, Qt::NoPen,
                 faded(series.ink.colour, 0.32 / std::max(2.0, static_cast<double>(plot.series.size()))));
    }
    // The first is drawn last, on top.
    for (const Series& series : std::vector<Series>(plot.series.rbegin(), plot.series.rend())) {
        QPolygonF points = series.points;
        std::ranges::transform(points, points.begin(), even);
        for (const QPolygonF& piece : clipped(points, bounds + rounding)) {
            addCurve(drawn, piece, series.ink.pen());
        }
    }

    QCPPainter painter(&m_picture);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    drawn.toPainter(&painter, size.width(), size.height());
    painter.end();

    const QRectF inside = QRectF(drawn.axisRect()->rect()).translated(rect.topLeft() - QPointF(0, 1));
    const QPointF scale(inside.width() / window.width(), inside.height() / window.height());
    m_pane = {Role::Plot,
              inside,
              0,
              plot.zooms,
              [=](QPointF point) {
                  const QPointF offset = even(point) - window.topLeft();
                  return inside.topLeft() + QPointF(offset.x() * scale.x(), offset.y() * scale.y());
              },
              [=](QPointF position) {
                  const QPointF offset = position - inside.topLeft();
                  return QPointF(x.value(window.left() + offset.x() / scale.x()),
                                 y.value(window.top() + offset.y() / scale.y()));
              }};
}

bool DrawnPlot::suits(const Sheet& sheet, const QRectF& rect) const
{
    return m_rect == rect && m_page == sheet.style().page;
}

Pane DrawnPlot::paint(Sheet& sheet) const
{
    const auto replay = [this](QPainter& painter) {
        // A QPicture scales itself by the device's resolution, which the figure's units already allow for.
        const QPaintDevice& device = *painter.device();
        painter.scale(1.0 * m_picture.logicalDpiX() / device.logicalDpiX(),
                      1.0 * m_picture.logicalDpiY() / device.logicalDpiY());
        painter.drawPicture(0, 0, m_picture);
    };
    QPainter& painter = sheet.painter();
    painter.save();
    painter.translate(m_rect.topLeft());
    if (sheet.style().onScreen) {
        const double ratio = painter.device()->devicePixelRatio();
        if (m_pixels.isNull() || m_pixels.devicePixelRatio() != ratio) {
            m_pixels = QImage((m_rect.size() * ratio).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
            m_pixels.setDevicePixelRatio(ratio);
            m_pixels.fill(Qt::transparent);
            QPainter onPixels(&m_pixels);
            Sheet(onPixels, sheet.style(), {}).batch([&] { replay(onPixels); });
        }
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        painter.drawImage(QPointF(), m_pixels);
    } else {
        replay(painter);
    }
    painter.restore();

    sheet.setClip(m_pane.rect);
    for (const Series& series : m_marked) {
        for (const QPointF& point : series.points) {
            sheet.mark(m_pane.toSheet(point), *series.shape, series.ink, 3);
        }
    }
    sheet.setClip({});
    if (m_legendBeside) {
        QRectF rest = m_legendBox;
        for (const LegendEntry& entry : m_legend) {
            QRectF row = cutTop(rest, lineHeight);
            sheet.legend(cutLeft(row, sheet.columnSizeOf({entry}).width()), {entry});
        }
    } else {
        sheet.legend(m_legendBox, m_legend);
    }
    sheet.add(m_pane);
    return m_pane;
}

} // namespace partface
