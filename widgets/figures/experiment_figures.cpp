#include "widgets/figures/experiment_figures.h"

#include "core/base/text.h"
#include "widgets/controls/parameter_row.h"
#include "widgets/figures/picture.h"
#include "widgets/figures/plot.h"

#include <QLocale>

namespace partface {
namespace {

Parameter parameterFor(const SweepAxis& axis, const std::vector<Parameter>& parameters)
{
    const auto found = std::ranges::find(parameters, axis.key, &Parameter::key);
    return found == parameters.end() ? Parameter{{axis.key, axis.key, {}}} : *found;
}

QString tickText(const Parameter& parameter, const QVariant& value)
{
    return parameter.kind == Parameter::Kind::Real ? QLocale().toString(value.toDouble(), 'g', 4)
                                                   : valueText(parameter, value);
}

Axis placesAxis(const SweepAxis& axis, const std::vector<Parameter>& parameters)
{
    const Parameter parameter = parameterFor(axis, parameters);
    Axis places{parameter.label, -0.5, static_cast<double>(axis.values.size()) - 0.5};
    for (int i = 0; i < axis.values.size(); ++i) {
        places.ticks[i] = tickText(parameter, axis.values[i]);
    }
    return places;
}

QPointF placeOf(const Sweep& sweep, const SweepPoint& point)
{
    const auto across = static_cast<int>(sweep.axes.front().values.size());
    return QPoint(point.index % across, point.index / across);
}

void paintSweepCurve(Sheet& sheet, const QRectF& rect, const Sweep& sweep, Goal goal, const Axis& x,
                     const SweepPoint* lit)
{
    Series series{{}, seriesInk(sheet.style(), 0), {}, Shape::Dot};
    for (const SweepPoint& point : sweep.points) {
        series.points << QPointF(point.index, 100 * point.swept.of(goal));
    }
    std::ranges::sort(series.points, {}, &QPointF::x);
    const QRectF range = series.points.boundingRect();
    const Pane pane = paintPlot(sheet, rect,
                                {.x = x,
                                 .y = axisAround(goal == Goal::Rank1 ? Text::tr("Rank 1 (%)") : Text::tr("EER (%)"),
                                                 range.top(), range.bottom()),
                                 .series = {series},
                                 .zooms = false});
    const auto at = [&](const SweepPoint& point) {
        return pane.toSheet(QPointF(point.index, 100 * point.swept.of(goal)));
    };
    if (!sweep.points.empty()) {
        sheet.mark(at(sweep.best(goal)), Shape::OpenDiamond, {sheet.style().text, 1.5}, 7);
    }
    if (lit) {
        sheet.line({at(*lit).x(), pane.rect.top()}, {at(*lit).x(), pane.rect.bottom()}, {sheet.style().text, 1});
    }
}

void paintSweepMap(Sheet& sheet, QRectF rect, const Sweep& sweep, Goal goal, const Plot& axes, const SweepPoint* lit)
{
    const QRectF scale = cutBottom(rect, lineHeight);
    const Pane pane = paintPlot(sheet, rect, axes);
    if (sweep.points.empty()) {
        return;
    }
    const auto figureOf = [goal](const SweepPoint& point) { return point.swept.of(goal); };
    const SweepPoint& chosen = sweep.best(goal);
    const double best = figureOf(chosen);
    const double worst = figureOf(goal == Goal::Rank1 ? std::ranges::min(sweep.points, {}, figureOf)
                                                      : std::ranges::max(sweep.points, {}, figureOf));
    paintHeatScale(sheet, scale, Text::tr("worst, %1").arg(percentText(worst)),
                   Text::tr("best, %1").arg(percentText(best)));
    for (const SweepPoint& point : sweep.points) {
        const QPointF place = placeOf(sweep, point);
        const QRectF tile = QRectF(pane.toSheet(place + QPointF(-0.5, 0.5)), pane.toSheet(place + QPointF(0.5, -0.5)))
                                .adjusted(1, 0, 0, -1);
        const double level = best == worst ? 1 : (figureOf(point) - worst) / (best - worst);
        const QColor ink = level > 0.55 ? Qt::black : Qt::white;
        sheet.box(tile, heatColour(level));
        const QString text = QLocale().toString(100 * figureOf(point), 'f', 1);
        const bool labelled = tile.width() > sheet.widthOf(text, Type::Note) + 2 && tile.height() > 13;
        if (labelled) {
            sheet.text(tile, text, Type::Note, Qt::AlignHCenter, ink);
        }
        if (point.index == chosen.index) {
            sheet.mark(labelled ? tile.topLeft() + QPointF(7, 7) : tile.center(), Shape::OpenDiamond, {ink, 1.5}, 4);
        }
        if (&point == lit) {
            sheet.line(tile.adjusted(1, 1, -1, -1), {ink, 2});
        }
    }
}

} // namespace

const SweepPoint* sweepPointAt(const Sweep& sweep, QPoint cell)
{
    const auto found =
        std::ranges::find(sweep.points, cell.y() * sweep.axes.front().values.size() + cell.x(), &SweepPoint::index);
    return found == sweep.points.end() ? nullptr : &*found;
}

namespace {

QString sweepPointText(const Sweep& sweep, const SweepPoint& point, Goal goal, const std::vector<Parameter>& parameters)
{
    QStringList values;
    for (const SweepAxis& axis : sweep.axes) {
        const Parameter parameter = parameterFor(axis, parameters);
        values << Text::tr("%1 = %2").arg(parameter.label, tickText(parameter, point.values[axis.key]));
    }
    return (goal == Goal::Rank1 ? Text::tr("rank 1 of %1 at %2") : Text::tr("EER of %1 at %2"))
        .arg(percentText(point.swept.of(goal)), values.join(QStringLiteral(", ")));
}

} // namespace

Figure sweepFigure(const Sweep& sweep, Goal goal, const std::vector<Parameter>& parameters, std::optional<QPoint> cell)
{
    QString summary = Text::tr("The first point is on its way.");
    if (!sweep.points.empty()) {
        const SweepPoint& best = sweep.best(goal);
        summary = Text::tr("◇ Best: %1. On the people held out of the sweep: %2, against %3 before.")
                      .arg(sweepPointText(sweep, best, goal, parameters), percentText(best.heldOut.of(goal)),
                           percentText(sweep.unchanged.of(goal)));
        const auto isAsGood = [&](const SweepPoint& point) { return point.swept.of(goal) == best.swept.of(goal); };
        if (sweep.points.size() > 1 && std::ranges::all_of(sweep.points, isAsGood)) {
            summary = Text::tr("Every value tried gives the same %1. Try another parameter, or the other goal.")
                          .arg(percentText(best.swept.of(goal)));
        }
    }
    const auto draw = [=](Sheet& sheet, QRectF rect) {
        const SweepPoint* lit = cell && sheet.style().onScreen ? sweepPointAt(sweep, *cell) : nullptr;
        cutTop(rect, captionRoom);
        sheet.caption(rect, Text::tr("Sweep"),
                      lit                      ? sweepPointText(sweep, *lit, goal, parameters)
                      : sheet.style().onScreen ? Text::tr("click a point to adopt it")
                                               : QString());
        QRectF words = cutBottom(rect, sheet.heightOf(summary, rect.width()), 4);
        sheet.paragraph(words, summary, Type::Body, Qt::AlignHCenter);
        const Axis x = placesAxis(sweep.axes.front(), parameters);
        if (sweep.axes.size() == 1) {
            paintSweepCurve(sheet, rect, sweep, goal, x, lit);
        } else {
            paintSweepMap(sheet, rect, sweep, goal,
                          {.x = x, .y = placesAxis(sweep.axes.back(), parameters), .zooms = false, .grid = false}, lit);
        }
    };
    return {QStringLiteral("sweep"), Text::tr("Sweep"), shaped(2, 6), draw, summary};
}

Figure coverageFigure(const std::vector<OcclusionPoint>& points, bool stale)
{
    const QString title = Text::tr("Accuracy under cover");
    QStringList readings;
    for (const OcclusionPoint& point : points) {
        readings
            << Text::tr("%1 covered: rank 1 of %2").arg(percentText(point.covered), percentText(point.accuracy.rank1));
    }
    const auto draw = [=](Sheet& sheet, QRectF rect) {
        std::vector<Series> series{{Text::tr("Rank 1"), seriesInk(sheet.style(), 0), {}, Shape::Dot},
                                   {Text::tr("EER"), seriesInk(sheet.style(), 1), {}, Shape::Square}};
        for (const OcclusionPoint& point : points) {
            series[0].points << 100 * QPointF(point.covered, point.accuracy.rank1);
            series[1].points << 100 * QPointF(point.covered, point.accuracy.eer);
        }
        for (Series& each : series) {
            each.ink.colour = faded(each.ink.colour, stale ? 0.45 : 1);
        }
        cutTop(rect, captionRoom);
        sheet.caption(rect, stale ? Text::tr("%1 (stale)").arg(title) : title);
        paintPlot(sheet, rect,
                  {axisAround(Text::tr("Share of each probe covered (%)"), 0, series[0].points.boundingRect().right()),
                   {Text::tr("Rate (%)"), -3, 103},
                   series});
    };
    return {QStringLiteral("coverage"), title, shaped(1.8, 3), draw, readings.join(u'\n')};
}

} // namespace partface
