#include "core/storage/curve_file.h"

#include "core/base/csv.h"

#include <QLocale>

#include <array>

namespace partface {
namespace {

/// The numbers that end a row; one that is missing leaves its field empty.
QByteArray numberFields(std::initializer_list<std::optional<double>> numbers)
{
    QByteArrayList fields;
    for (const std::optional<double>& number : numbers) {
        fields << (number ? QByteArray::number(*number, 'g', QLocale::FloatingPointShortest) : QByteArray());
    }
    return fields.join(',') + '\n';
}

QByteArrayList errorRows(const ErrorCurve& curve)
{
    QByteArrayList rows;
    for (const OperatingPoint& point : curve.points) {
        rows << numberFields({point.threshold, point.accepted, point.missed});
    }
    return rows;
}

QByteArrayList cmcRows(const Ranking& ranking)
{
    QByteArrayList rows;
    for (const auto& [rate, interval] : ranking.cmc) {
        rows << QByteArray::number(rows.size() + 1) + ',' +
                    (interval ? numberFields({rate, interval->low, interval->high}) : numberFields({rate, {}, {}}));
    }
    return rows;
}

QByteArrayList histogramRows(const Histogram& histogram)
{
    QByteArrayList rows;
    for (int bin = 0; bin < std::ssize(histogram.mated); ++bin) {
        constexpr double beyond = std::numeric_limits<double>::infinity();
        const bool isLast = bin + 1 == std::ssize(histogram.mated);
        const double from = bin == 0 && histogram.openStart ? -beyond : histogram.start + bin * histogram.binWidth;
        const double to = isLast && histogram.openEnd ? beyond : histogram.start + (bin + 1) * histogram.binWidth;
        rows << numberFields({from, to}).chopped(1) + ',' + QByteArray::number(histogram.mated[bin]) + ',' +
                    QByteArray::number(histogram.nonMated[bin]) + '\n';
    }
    return rows;
}

QByteArrayList curveRows(CurveKind kind, const Summary& summary)
{
    switch (kind) {
    case CurveKind::Errors:
        return summary.verification ? errorRows(summary.verification->curve) : QByteArrayList();
    case CurveKind::Cmc:
        return summary.ranking ? cmcRows(*summary.ranking) : QByteArrayList();
    case CurveKind::OpenSet:
        return summary.openSet ? errorRows(*summary.openSet) : QByteArrayList();
    case CurveKind::Histogram:
        return summary.verification ? histogramRows(summary.verification->histogram) : QByteArrayList();
    }
    return {};
}

} // namespace

QByteArray curveCsv(CurveKind kind, const std::vector<NamedSummary>& runs)
{
    constexpr std::array headers{"run,threshold,fmr,fnmr\n", "run,rank,rate,low,high\n", "run,threshold,fpir,fnir\n",
                                 "run,from,to,mated,non_mated\n"};
    QByteArray text = headers.at(static_cast<std::size_t>(kind));
    for (const NamedSummary& run : runs) {
        for (const QByteArray& row : curveRows(kind, run.summary)) {
            text += csvField(run.name) + ',' + row;
        }
    }
    return text;
}

QByteArray sweepCsv(const Sweep& sweep)
{
    QByteArray text;
    for (const SweepAxis& axis : sweep.axes) {
        text += csvField(axis.key) + ',';
    }
    text += "rank1,eer\n";
    for (const SweepPoint& point : sweep.points) {
        for (const SweepAxis& axis : sweep.axes) {
            text += point.values[axis.key].toString().toUtf8() + ',';
        }
        text += numberFields({point.swept.rank1, point.swept.eer});
    }
    return text;
}

QByteArray occlusionCsv(const std::vector<OcclusionPoint>& points)
{
    QByteArray text = "covered,rank1,eer\n";
    for (const OcclusionPoint& point : points) {
        text += numberFields({point.covered, point.accuracy.rank1, point.accuracy.eer});
    }
    return text;
}

} // namespace partface
