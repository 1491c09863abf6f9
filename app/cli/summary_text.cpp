#include "app/cli/summary_text.h"

#include "core/base/text.h"

#include <array>

namespace partface::cli {
namespace {

constexpr std::array reportedRanks{1, 5, 10, 20};

QJsonValue intervalJson(const std::optional<Interval>& interval)
{
    return interval ? QJsonArray{interval->low, interval->high} : QJsonValue();
}

QJsonArray targetsJson(const ErrorCurve& curve, const QString& accepted, const QString& missed)
{
    QJsonArray targets;
    for (const AtTarget& at : curve.targets) {
        targets << QJsonObject{{"target", at.target},
                               {accepted, at.reached.accepted},
                               {missed, at.reached.missed},
                               {"threshold", at.reached.threshold},
                               {"interval", intervalJson(at.interval)},
                               {"enough_scores", at.enough}};
    }
    return targets;
}

QString fourDecimals(double number)
{
    return QString::number(number, 'f', 4);
}

QStringList estimateRow(const QString& name, const Estimate& estimate, QString (*format)(double),
                        const QString& note = {})
{
    const std::optional<Interval>& interval = estimate.interval;
    return {name, format(estimate.value),
            interval ? Text::tr("%1 to %2").arg(format(interval->low), format(interval->high)) : QString(), note};
}

} // namespace

QJsonObject summaryJson(const Summary& summary)
{
    const Counts& counts = summary.counts;
    QJsonObject json{{"failures", counts.failures},
                     {"failed_probes", counts.failedProbes},
                     {"mated", counts.mated},
                     {"non_mated", counts.nonMated},
                     {"enrolled_probes", counts.enrolled},
                     {"unenrolled_probes", counts.unenrolled}};
    for (const QString& key : headlineKeys()) {
        json[key] = QJsonValue();
    }
    QJsonObject intervals;
    const auto add = [&](const QString& key, const Estimate& estimate) {
        json[key] = estimate.value;
        intervals[key] = intervalJson(estimate.interval);
    };
    if (summary.ranking) {
        json["ranks_by"] = summary.ranking->by == By::Person ? "person" : "image";
        for (const int rank : reportedRanks) {
            add("rank" + QString::number(rank), summary.ranking->atRank(rank));
        }
    }
    if (const std::optional<Verification>& verification = summary.verification) {
        add("eer", verification->eer);
        add("auc", verification->auc);
        json["eer_threshold"] = verification->equalError.threshold;
        json["d_prime"] = verification->dPrime ? QJsonValue(*verification->dPrime) : QJsonValue();
        json["best_accuracy"] = verification->bestAccuracy;
        json["fnmr_at_fmr"] = targetsJson(verification->curve, "fmr", "fnmr");
    }
    if (summary.openSet) {
        json["fnir_at_fpir"] = targetsJson(*summary.openSet, "fpir", "fnir");
    }
    json["intervals"] = intervals;
    return json;
}

void printSummary(const Summary& summary, bool asDistances)
{
    const auto threshold = [&](const OperatingPoint& point) {
        return asDistances ? Text::tr("at distance %1").arg(decimal(0 - point.threshold))
                           : Text::tr("at similarity %1").arg(decimal(point.threshold));
    };
    Table table{{Text::tr("Figure"), Text::tr("Value"), Text::tr("95% interval")}};
    const auto addTargets = [&](const ErrorCurve& curve, const QString& name, const QString& reached,
                                const QString& few) {
        for (const AtTarget& at : curve.targets) {
            const QString label = name.arg(decimal(100 * at.target));
            table << (at.enough ? estimateRow(label, {at.reached.missed, at.interval}, percent,
                                              reached.arg(percent(at.reached.accepted), threshold(at.reached)))
                                : QStringList{label, "-", {}, few.arg(std::ceil(1 / at.target))});
        }
    };
    if (const std::optional<Ranking>& ranking = summary.ranking) {
        const QString name = ranking->by == By::Person ? Text::tr("Rank %1, by person") : Text::tr("Rank %1, by image");
        for (const int rank : reportedRanks) {
            table << estimateRow(name.arg(rank), ranking->atRank(rank), percent);
        }
    }
    if (const std::optional<Verification>& verification = summary.verification) {
        table << estimateRow(Text::tr("EER (as bob.measure)"), verification->eer, percent,
                             threshold(verification->equalError));
        table << estimateRow(Text::tr("AUC"), verification->auc, fourDecimals);
        table.append({"d'", verification->dPrime ? QString::number(*verification->dPrime, 'f', 2) : "-"});
        addTargets(verification->curve, Text::tr("FNMR at FMR %1%"), Text::tr("FMR %1 %2"),
                   Text::tr("needs %1 non-mated scores"));
    }
    if (summary.openSet) {
        addTargets(*summary.openSet, Text::tr("FNIR at FPIR %1%"), Text::tr("FPIR %1 %2"),
                   Text::tr("needs %1 unenrolled probes"));
    }
    print(table);
    const Counts& counts = summary.counts;
    print('\n' + Text::tr("Comparisons: %1 mated, %2 non-mated; %3 failed")
                     .arg(counts.mated)
                     .arg(counts.nonMated)
                     .arg(counts.failures));
    if (counts.enrolled + counts.unenrolled > 0) {
        print(Text::tr("Probes: %1 enrolled, %2 not enrolled; %3 failed against everyone")
                  .arg(counts.enrolled)
                  .arg(counts.unenrolled)
                  .arg(counts.failedProbes));
    }
    if (!summary.verification) {
        warn(Text::tr("EER and AUC need both mated and non-mated comparisons"));
    }
}

QStringList headlineKeys()
{
    return {"rank1", "rank10", "rank20", "eer", "auc"};
}

void printHeadlines(const QString& heading, const QList<std::pair<QString, QJsonObject>>& rows)
{
    Table table{{heading, Text::tr("Rank 1"), Text::tr("Rank 10"), Text::tr("Rank 20"), Text::tr("EER"),
                 Text::tr("AUC"), Text::tr("Failures")}};
    for (const auto& [name, json] : rows) {
        QStringList row{name};
        for (const QString& key : headlineKeys()) {
            row << (json[key].isNull() ? "-" : (key == "auc" ? fourDecimals : percent)(json[key].toDouble()));
        }
        table << (row << json["failures"].toVariant().toString());
    }
    print(table);
}

} // namespace partface::cli
