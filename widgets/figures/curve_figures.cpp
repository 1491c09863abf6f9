#include "widgets/figures/curve_figures.h"

#include "core/base/text.h"
#include "widgets/figures/picture.h"
#include "widgets/figures/plot.h"

#include <QLocale>

#include <numeric>
#include <set>

namespace partface {
namespace {

struct CurveText {
    const char* name;
    QString title;
    QString x;
    QString y;
};

CurveText wordsFor(Curve curve, bool distances)
{
    const QString fmr = Text::tr("False match rate (%)");
    switch (curve) {
    case Curve::Roc:
        return {"roc", Text::tr("ROC"), fmr, Text::tr("True match rate (%)")};
    case Curve::LinearRoc:
        return {"roc-linear", Text::tr("ROC, linear"), fmr, Text::tr("True match rate (%)")};
    case Curve::Det:
        return {"det", Text::tr("DET"), fmr, Text::tr("False non-match rate (%)")};
    case Curve::Cmc:
        return {"cmc", Text::tr("CMC"), {}, Text::tr("Identified (%)")};
    case Curve::Histogram:
        return {"histogram", Text::tr("Scores"), distances ? Text::tr("Distance") : Text::tr("Similarity"),
                Text::tr("Share of its kind (%)")};
    case Curve::OpenSet:
        break;
    }
    return {"open-set", Text::tr("Open set"), Text::tr("Strangers accepted, FPIR (%)"),
            Text::tr("Enrolled missed, FNIR (%)")};
}

bool has(const Summary& summary, Curve curve)
{
    return curve == Curve::Cmc ? summary.ranking.has_value() : errorsOf(summary, curve) != nullptr;
}

/// A run's look and legend entry, with the figure that sums its curve up.
Series seriesOf(const Run& run, int index, Curve curve, const Style& style)
{
    const Summary& summary = *run.summary;
    QString label = labelOf(run);
    if (curve == Curve::Cmc) {
        label = Text::tr("%1: rank 1 %2").arg(label, percentText(summary.ranking->atRank(1).value));
    } else if (curve != Curve::OpenSet) {
        label = Text::tr("%1: EER %2").arg(label, percentText(summary.verification->eer.value));
    }
    Ink ink = seriesInk(style, index);
    ink.colour = faded(ink.colour, run.state == Run::State::Stale ? 0.45 : 1);
    return {label, ink};
}

/// A round per cent a little below `lowest`, so that curves near the top have room.
double floorBelow(double lowest)
{
    return std::clamp(10 * std::floor((lowest - 2) / 10), 0.0, 90.0);
}

Plot errorPlot(Curve curve, const std::vector<Run>& runs, const Style& style)
{
    Plot plot;
    double chances = 10;
    double mates = 10;
    for (const Run& run : runs) {
        const Counts& counts = run.summary->counts;
        chances = std::max<double>(chances,
                                   curve == Curve::OpenSet ? counts.unenrolled : static_cast<double>(counts.nonMated));
        mates = std::max(mates, static_cast<double>(counts.mated));
    }
    const auto finest = [](double count) { return std::pow(10, std::floor(std::log10(100 / count))); };
    double worst = 0;
    for (int index = 0; index < std::ssize(runs); ++index) {
        const ErrorCurve* errors = errorsOf(*runs[index].summary, curve);
        if (!errors) {
            continue;
        }
        Series series = seriesOf(runs[index], index, curve, style);
        double missedAtLeft = 1;
        for (const OperatingPoint& point : errors->points) {
            series.points << plotted(point, curve);
            missedAtLeft = point.accepted == 0 ? point.missed : missedAtLeft;
        }
        worst = std::max(worst, 100 * missedAtLeft);
        for (const BandPoint& point : errors->band) {
            worst = curve == Curve::Det ? worst : std::max(worst, 100 * point.missed.high);
            series.area.append(plotted({0, point.accepted, point.missed.low}, curve));
            series.area.prepend(plotted({0, point.accepted, point.missed.high}, curve));
        }
        plot.series.push_back(series);
    }
    plot.x = curve == Curve::LinearRoc ? Axis{{}, -1, 100} : Axis{{}, finest(chances), 100, Axis::Spacing::Logarithmic};
    const double low = floorBelow(100 - worst);
    const double room = (100 - low) / 50;
    plot.y = curve == Curve::OpenSet ? Axis{{}, -room, 100 - low} : Axis{{}, low, 100 + room};
    if (curve == Curve::Det) {
        plot.x = {{}, finest(chances), 60, Axis::Spacing::Normal};
        plot.y = {{}, finest(mates), worst > 55 ? 92.0 : 60.0, Axis::Spacing::Normal};
    }
    return plot;
}

Plot cmcPlot(const std::vector<Run>& runs, const Style& style)
{
    constexpr std::array shapes{Shape::Dot, Shape::Square, Shape::Triangle, Shape::Diamond, Shape::Cross};
    constexpr int mostMarked = 30;
    Plot plot;
    int ranks = 2;
    double lowest = 100;
    std::set<By> kinds;
    for (int index = 0; index < std::ssize(runs); ++index) {
        const std::optional<Ranking>& ranking = runs[index].summary->ranking;
        if (!ranking) {
            continue;
        }
        Series series = seriesOf(runs[index], index, Curve::Cmc, style);
        for (int rank = 1; rank <= std::ssize(ranking->cmc); ++rank) {
            const Estimate& rate = ranking->atRank(rank);
            series.points << QPointF(rank, 100 * rate.value);
            if (rate.interval) {
                series.area.append(QPointF(rank, 100 * rate.interval->low));
                series.area.prepend(QPointF(rank, 100 * rate.interval->high));
            }
        }
        if (series.points.size() <= mostMarked) {
            series.shape = shapes[index % shapes.size()];
        }
        ranks = std::max(ranks, static_cast<int>(series.points.size()));
        lowest = std::min(lowest, series.points.front().y());
        kinds.insert(ranking->by);
        plot.series.push_back(series);
    }
    const QString label = kinds.size() > 1             ? Text::tr("Rank")
                          : kinds.contains(By::Person) ? Text::tr("Rank, by person")
                                                       : Text::tr("Rank, by image");
    plot.x = ranks <= mostMarked ? Axis{label, 0.6, ranks + 0.4, Axis::Spacing::Whole}
                                 : Axis{label, 1, 1.0 * ranks, Axis::Spacing::Logarithmic};
    for (int rank = 1; rank <= ranks && ranks <= mostMarked; rank += rank == 1 && ranks > 15 ? 4 : ranks > 15 ? 5 : 1) {
        plot.x.ticks[rank] = QLocale().toString(rank);
    }
    plot.y = {{}, floorBelow(lowest), 100 + (100 - floorBelow(lowest)) / 40};
    return plot;
}

Plot histogramPlot(const Histogram& histogram, double sign, const Style& style)
{
    Plot plot;
    const auto edge = [&](std::size_t bin) {
        return sign * (histogram.start + static_cast<double>(bin) * histogram.binWidth);
    };
    double highest = 1;
    for (const auto& [label, counts] : {std::pair(Text::tr("Same person: %L1"), histogram.mated),
                                        {Text::tr("Different people: %L1"), histogram.nonMated}}) {
        const qint64 total = std::reduce(counts.begin(), counts.end());
        Series series{label.arg(total), seriesInk(style, static_cast<int>(plot.series.size())),
                      QList{QPointF(edge(0), 0)}};
        series.ink.width = 1.4;
        for (std::size_t bin = 0; bin < counts.size(); ++bin) {
            const double share =
                100.0 * static_cast<double>(counts[bin]) / static_cast<double>(std::max<qint64>(total, 1));
            series.points << QPointF(edge(bin), share) << QPointF(edge(bin + 1), share);
            highest = std::max(highest, share);
        }
        series.area = series.points << QPointF(edge(counts.size()), 0);
        plot.series.push_back(series);
    }
    const double last = edge(histogram.mated.size());
    plot.x = axisAround({}, std::min(edge(0), last), std::max(edge(0), last));
    plot.y = {{}, 0, 1.08 * highest};
    plot.areaLabel = histogram.openStart || histogram.openEnd ? Text::tr("The end bars hold all beyond") : QString();
    return plot;
}

Plot plotOf(Curve curve, const std::vector<Run>& runs, bool distances, const Style& style)
{
    Plot plot = curve == Curve::Cmc ? cmcPlot(runs, style)
                : curve == Curve::Histogram
                    ? histogramPlot(runs.front().summary->verification->histogram, distances ? -1 : 1, style)
                    : errorPlot(curve, runs, style);
    const CurveText words = wordsFor(curve, distances);
    plot.x.label = curve == Curve::Cmc ? plot.x.label : words.x;
    plot.y.label = words.y;
    const bool banded = curve != Curve::Histogram &&
                        std::ranges::any_of(plot.series, [](const Series& series) { return !series.area.isEmpty(); });
    plot.areaLabel = banded ? Text::tr("95% band") : plot.areaLabel;
    return plot;
}

/// What the mark stands at, or else the first run's main figures.
QString readingOf(Curve curve, const Summary& summary, const CurveMarks& marks)
{
    if (!has(summary, curve)) {
        return {};
    }
    if (curve == Curve::Cmc) {
        return marks.rank ? Text::tr("Rank %1 or better: %2")
                                .arg(*marks.rank)
                                .arg(percentText(summary.ranking->atRank(*marks.rank).value))
                          : Text::tr("Probes: %L1").arg(summary.counts.enrolled);
    }
    const bool open = curve == Curve::OpenSet;
    if (!marks.threshold && !open && summary.verification->eer.value == 0) {
        return Text::tr("One threshold makes no errors");
    }
    if (!marks.threshold) {
        return open ? Text::tr("Enrolled probes: %L1, strangers: %L2")
                          .arg(summary.counts.enrolled)
                          .arg(summary.counts.unenrolled)
                    : Text::tr("AUC %1").arg(QLocale().toString(summary.verification->auc.value, 'f', 4));
    }
    const ErrorCurve& errors = *errorsOf(summary, curve);
    const int index = pointAt(errors, *marks.threshold);
    const OperatingPoint& point = errors.points[index];
    // Where thinning may have left scores out after the point, its rates hold only at its own threshold.
    const OperatingPoint& next = errors.points[std::min<std::size_t>(index + 1, errors.points.size() - 1)];
    const double scoresToNext =
        (next.accepted - point.accepted) *
            static_cast<double>(open ? summary.counts.unenrolled : summary.counts.nonMated) +
        (point.missed - next.missed) * static_cast<double>(open ? summary.counts.enrolled : summary.counts.mated);
    const double threshold = scoresToNext < 1.5 ? *marks.threshold : point.threshold;
    return (open ? Text::tr("At %1: FPIR %2, FNIR %3") : Text::tr("At %1: FMR %2, FNMR %3"))
        .arg(numberText(marks.distances ? -threshold : threshold), percentText(point.accepted),
             percentText(point.missed));
}

void paintMark(Sheet& sheet, const Pane& pane, Curve curve, const Summary& summary, const CurveMarks& marks)
{
    if (!has(summary, curve) || !(curve == Curve::Cmc ? marks.rank.has_value() : marks.threshold.has_value())) {
        return;
    }
    QPointF at;
    if (curve == Curve::Cmc) {
        at = pane.toSheet(QPointF(*marks.rank, 100 * summary.ranking->atRank(*marks.rank).value));
    } else if (curve == Curve::Histogram) {
        at = {pane.toSheet({marks.distances ? -*marks.threshold : *marks.threshold, 0}).x(), pane.rect.top() + 8};
    } else {
        const ErrorCurve& errors = *errorsOf(summary, curve);
        at = pane.toSheet(plotted(errors.points[pointAt(errors, *marks.threshold)], curve));
    }
    const Ink ink{sheet.style().text, 1};
    sheet.setClip(pane.rect);
    sheet.line({at.x(), pane.rect.top()}, {at.x(), pane.rect.bottom()}, ink);
    sheet.mark(at, Shape::Dot, {sheet.style().page, 1}, 6);
    sheet.mark(at, Shape::Ring, {ink.colour, 2}, 6);
    sheet.setClip({});

    // A mark beyond the top or the bottom of the plot is pointed at from the edge.
    const QPointF edge(at.x(), std::clamp(at.y(), pane.rect.top(), pane.rect.bottom()));
    if (std::abs(at.y() - edge.y()) > 0.5 && pane.rect.adjusted(-1, -1, 1, 1).contains(edge)) {
        const double inwards = at.y() > edge.y() ? -12 : 12;
        sheet.fill(QList{edge, edge + QPointF(-6, inwards), edge + QPointF(6, inwards)}, ink.colour);
    }
}

} // namespace

QString labelOf(const Run& run)
{
    return run.state == Run::State::Pinned  ? Text::tr("%1 (pinned)").arg(run.name)
           : run.state == Run::State::Stale ? Text::tr("%1 (stale)").arg(run.name)
                                            : run.name;
}

const ErrorCurve* errorsOf(const Summary& summary, Curve curve)
{
    if (curve == Curve::OpenSet) {
        return summary.openSet ? &*summary.openSet : nullptr;
    }
    return curve != Curve::Cmc && summary.verification ? &summary.verification->curve : nullptr;
}

QPointF plotted(const OperatingPoint& point, Curve curve)
{
    return 100 *
           QPointF(point.accepted, curve == Curve::Roc || curve == Curve::LinearRoc ? 1 - point.missed : point.missed);
}

int pointAt(const ErrorCurve& errors, double threshold)
{
    const auto beyond = std::ranges::partition_point(
        errors.points, [&](const OperatingPoint& point) { return point.threshold >= threshold; });
    return std::max(0, static_cast<int>(beyond - errors.points.begin()) - 1);
}

std::optional<Figure> curveFigure(Curve curve, const std::vector<Run>& runs, const CurveMarks& marks)
{
    const auto last = curve == Curve::Histogram && !runs.empty() ? runs.begin() + 1 : runs.end();
    if (std::none_of(runs.begin(), last, [&](const Run& run) { return has(*run.summary, curve); })) {
        return std::nullopt;
    }
    const CurveText words = wordsFor(curve, marks.distances);
    // Without a mark, a figure of the first run would be taken for one of them all.
    const bool ofAll = runs.size() == 1 || curve == Curve::Cmc || curve == Curve::Histogram || marks.threshold;
    const QString reading = ofAll ? readingOf(curve, *runs.front().summary, marks) : QString();
    const auto draw = [=](Sheet& sheet, QRectF rect) {
        const Run& first = runs.front();
        const Plot plot = plotOf(curve, runs, marks.distances, sheet.style());
        cutTop(rect, captionRoom);
        const bool stale = curve == Curve::Histogram && first.state == Run::State::Stale;
        sheet.caption(rect, stale ? Text::tr("%1 (stale)").arg(words.title) : words.title, reading);
        paintMark(sheet, paintPlot(sheet, rect, plot), curve, *first.summary, marks);
    };
    QStringList arguments;
    if (marks.threshold) {
        arguments << QStringLiteral("--mark-score=%1")
                         .arg(marks.distances ? -*marks.threshold : *marks.threshold, 0, 'g', 17);
    }
    if (marks.rank) {
        arguments << QStringLiteral("--mark-rank=%1").arg(*marks.rank);
    }
    return Figure{QLatin1String(words.name),
                  words.title,
                  [count = static_cast<double>(runs.size())](double width) {
                      return shaped(1.6, 2 + (width < narrowWidth ? 1 : 0.7) * count)(width);
                  },
                  draw,
                  reading,
                  arguments};
}

std::vector<Figure> curveLayouts(const std::vector<Run>& runs, const CurveMarks& marks)
{
    std::vector<Figure> figures;
    const std::optional<Figure> roc = curveFigure(Curve::Roc, runs, marks);
    const std::optional<Figure> cmc = curveFigure(Curve::Cmc, runs, marks);
    if (roc && cmc) {
        const auto draw = [roc, cmc, runs](Sheet& sheet, QRectF rect) {
            if (rect.width() <= rect.height()) {
                roc->draw(sheet, cutTop(rect, (rect.height() - gutter) / 2, gutter));
                cmc->draw(sheet, rect);
                return;
            }
            // The plot with the shorter legend ends early, so that both have the same height.
            const QRectF left = cutLeft(rect, (rect.width() - gutter) / 2, gutter);
            const auto legendHeight = [&](Curve curve) {
                return sheet.heightOf(legendOf(plotOf(curve, runs, true, sheet.style()), sheet.style()), rect.width());
            };
            const double more = legendHeight(Curve::Cmc) - legendHeight(Curve::Roc);
            roc->draw(sheet, left.adjusted(0, 0, 0, std::min(0.0, -more)));
            cmc->draw(sheet, rect.adjusted(0, 0, 0, std::min(0.0, more)));
        };
        const auto height = [roc](double width) {
            return width < narrowWidth ? 2 * roc->height(width) : roc->height(width / 2);
        };
        figures.push_back(
            {QStringLiteral("curves"), Text::tr("ROC and CMC"), height, draw, roc->description, roc->arguments});
    }
    for (const Curve curve : {Curve::Roc, Curve::Cmc, Curve::Det, Curve::Histogram, Curve::OpenSet, Curve::LinearRoc}) {
        if (const std::optional<Figure> figure = curveFigure(curve, runs, marks)) {
            figures.push_back(*figure);
        }
    }
    return figures;
}

} // namespace partface
