#include "widgets/export/report.h"

#include "core/base/text.h"
#include "core/base/version.h"
#include "core/dataset/item_text.h"
#include "core/methods/table.h"
#include "widgets/figures/face_pair.h"
#include "widgets/figures/layouts.h"
#include "widgets/figures/score_map.h"

#include <QLocale>

namespace partface {
namespace {

using Rows = QList<QStringList>;

constexpr auto reportStyle = R"(
body { font: 15px/1.5 system-ui, sans-serif; color: #141414; background: #fff; max-width: 62em; margin: 2em auto; padding: 0 1em; }
h2 { margin: 1.6em 0 0.5em; font-size: 1.2em; border-bottom: 1px solid #ddd; }
img { width: 100%; max-width: 100%; } img.half { width: 49%; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { text-align: left; vertical-align: top; padding: 0.2em 1.5em 0.2em 0; border-bottom: 1px solid #eee; overflow-wrap: anywhere; }
th { min-width: 6em; } th:first-child { min-width: 10em; }
pre { background: #f4f4f4; padding: 0.8em; white-space: pre-wrap; overflow-wrap: anywhere; }
summary { cursor: pointer; } footer { margin-top: 2em; color: #555; }
)";

/// Text in an element. All text passes through here, so users' names stay text.
QString tagged(const char* name, const QString& text)
{
    return QStringLiteral("<%1>%2</%1>\n").arg(QLatin1String(name), printable(text).toHtmlEscaped());
}

/// The first row is the heading. A long table starts folded.
QString tableOf(const Rows& rows)
{
    QString html = QStringLiteral("<table>\n");
    for (const QStringList& row : rows) {
        html += QStringLiteral("<tr>");
        for (const QString& cell : row) {
            html += tagged(&row == &rows.front() ? "th" : "td", cell);
        }
        html += QStringLiteral("</tr>\n");
    }
    html += QStringLiteral("</table>\n");
    return rows.size() > 50 ? QStringLiteral("<details>%1%2</details>\n")
                                  .arg(tagged("summary", Text::tr("Rows: %L1").arg(rows.size() - 1)), html)
                            : html;
}

QString imageTag(const Figure& figure, bool half = false)
{
    const QByteArray svg = renderFile(figure, {.width = half ? 90.0 : 180.0, .fontPoints = 7.5}, FigureFormat::Svg, {});
    return QStringLiteral("<img%1 alt=\"%2\" src=\"data:image/svg+xml;base64,%3\">\n")
        .arg(half ? QStringLiteral(" class=\"half\"") : QString(), figure.title.toHtmlEscaped(),
             QString::fromLatin1(svg.toBase64()));
}

QString settingsSection(const Settings& settings)
{
    const Method method = methodNamed(settings.method);
    const Values values = settings.values();
    const std::optional<double> threshold = settings.matchThreshold();
    Rows rows{{Text::tr("Setting"), Text::tr("Key"), Text::tr("Value")},
              {Text::tr("Method"), QStringLiteral("--method"), settings.method},
              {Text::tr("Preset"), QStringLiteral("--preset"), settings.preset},
              {Text::tr("Seed"), QStringLiteral("--seed"), QString::number(settings.seed)},
              {Text::tr("Threshold"), QStringLiteral("--threshold"),
               threshold ? QString::number(*threshold) : Text::tr("none")}};
    for (const ParameterGroup& group : method.groups) {
        for (const Parameter& parameter : group.parameters) {
            rows.append({parameter.label, parameter.key, values[parameter.key].toString()});
        }
    }
    return tagged("h2", Text::tr("Settings")) + tableOf(rows);
}

QString inputsTable(const QString& heading, const ImageSet& items, const std::vector<FacePtr>& faces)
{
    Rows rows{{heading, Text::tr("Person"), Text::tr("Edits"), QStringLiteral("SHA-256")}};
    for (std::size_t i = 0; i < items.size(); ++i) {
        rows.append({items[i].path, items[i].person, describeEdits(items[i].edits),
                     faces[i] ? QString::fromLatin1(faces[i]->checksum.toHex()) : Text::tr("unreadable")});
    }
    return tableOf(rows);
}

QString estimateText(const Estimate& estimate)
{
    return estimate.interval ? Text::tr("%1 (%2 to %3)")
                                   .arg(percentText(estimate.value), percentText(estimate.interval->low),
                                        percentText(estimate.interval->high))
                             : percentText(estimate.value);
}

QList<std::pair<QString, QString>> figuresOf(const Summary& summary)
{
    QList<std::pair<QString, QString>> figures;
    for (const int rank : summary.ranking ? QList{1, 10, 20} : QList<int>()) {
        const QString name =
            summary.ranking->by == By::Person ? Text::tr("Rank %1, by person") : Text::tr("Rank %1, by image");
        figures.emplace_back(name.arg(rank), estimateText(summary.ranking->atRank(rank)));
    }
    const auto addTargets = [&](const ErrorCurve& curve, const QString& name) {
        for (const AtTarget& at : curve.targets) {
            figures.emplace_back(name.arg(percentText(at.target)), at.enough
                                                                       ? estimateText({at.reached.missed, at.interval})
                                                                       : Text::tr("too few comparisons"));
        }
    };
    if (const std::optional<Verification>& verification = summary.verification) {
        figures.emplace_back(Text::tr("EER, as bob.measure has it"), estimateText(verification->eer));
        figures.emplace_back(Text::tr("AUC"), estimateText(verification->auc));
        figures.emplace_back(QStringLiteral("d′"),
                             verification->dPrime ? numberText(*verification->dPrime) : QString());
        addTargets(verification->curve, Text::tr("FNMR at an FMR of at most %1"));
    }
    if (summary.openSet) {
        addTargets(*summary.openSet, Text::tr("FNIR at an FPIR of at most %1"));
    }
    figures.emplace_back(Text::tr("Comparisons of the same person"), QLocale().toString(summary.counts.mated));
    figures.emplace_back(Text::tr("Comparisons of different people"), QLocale().toString(summary.counts.nonMated));
    figures.emplace_back(Text::tr("Failed comparisons"), QLocale().toString(summary.counts.failures));
    return figures;
}

QString resultsTable(const std::vector<Run>& runs)
{
    Rows rows{{QString()}};
    for (const Run& run : runs) {
        rows.front() << labelOf(run);
        for (const auto& [name, value] : figuresOf(*run.summary)) {
            const auto found = std::ranges::find(rows, name, [](const QStringList& row) { return row.front(); });
            QStringList& row = found == rows.end() ? rows.emplace_back(QStringList{name}) : *found;
            row.resize(rows.front().size());
            row.back() = value;
        }
    }
    return tableOf(rows) + tagged("p", Text::tr("Ranges are 95% intervals from a bootstrap over people."));
}

QByteArray documentOf(const QString& title, const QString& body, const QString& command)
{
    const QString again =
        command.isEmpty() ? QString() : tagged("h2", Text::tr("To make this report again")) + tagged("pre", command);
    const QString footer =
        Text::tr("Made by partface %1, a research tool. Its scores alone are no ground for a decision about a person.")
            .arg(version());
    return QStringLiteral("<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
                          "content=\"width=device-width\">\n"
                          "%1<style>%2</style>\n</head>\n<body>\n%3</body>\n</html>\n")
        .arg(tagged("title", title), QLatin1String(reportStyle),
             tagged("h1", title) + body + again + tagged("footer", footer))
        .toUtf8();
}

} // namespace

QByteArray matchReport(const ComparisonPtr& comparison, const Settings& settings, const QString& command)
{
    const Score& score = comparison->explanation.score;
    const std::optional<double> threshold = settings.matchThreshold();
    QString result = scoreText(score);
    if (score.distance() && threshold) {
        result = (*score.distance() <= *threshold ? Text::tr("%1: a match, within the threshold of %2")
                                                  : Text::tr("%1: no match, beyond the threshold of %2"))
                     .arg(result, numberText(*threshold));
    }
    QString body = tagged("p", result);
    const std::vector<Figure> figures = pairLayouts(comparison);
    for (const Figure& figure : figures) {
        // The stages hold the keypoints and the bare faces already.
        if (&figure == &figures.front() || (figure.name != u"keypoints" && figure.name != u"faces")) {
            body += tagged("h2", figure.title) + imageTag(figure);
        }
    }
    body += settingsSection(settings) + tagged("h2", Text::tr("Inputs")) +
            inputsTable(Text::tr("File"), {comparison->probeItem, comparison->galleryItem},
                        {comparison->probe, comparison->gallery});
    return documentOf(Text::tr("%1 against %2").arg(nameOf(comparison->probeItem), nameOf(comparison->galleryItem)),
                      body, command);
}

QByteArray evaluationReport(const EvaluationPtr& evaluation, const std::vector<Run>& runs, const QString& command,
                            const ReportSources& sources)
{
    QString body = resultsTable(runs) + tagged("h2", Text::tr("Curves"));
    for (const Curve curve : {Curve::Roc, Curve::Cmc, Curve::Det, Curve::Histogram, Curve::OpenSet}) {
        if (const std::optional<Figure> figure = curveFigure(curve, runs, {.distances = sources.distances})) {
            body += imageTag(*figure, true);
        }
    }
    if (evaluation && !evaluation->scores.cells.empty()) {
        body += imageTag(scoreMapFigure(std::make_shared<ScoreMap>(evaluation)));
    }
    if (evaluation || sources.settings) {
        body += settingsSection(evaluation ? evaluation->settings : *sources.settings);
    }
    if (evaluation) {
        const Gallery& gallery = *evaluation->enrolment->gallery;
        body += tagged("h2", Text::tr("Gallery")) + inputsTable(Text::tr("File"), gallery.items, gallery.faces) +
                tagged("h2", Text::tr("Probes")) +
                inputsTable(Text::tr("File"), evaluation->probes, evaluation->probeFaces);
        for (const auto* skipped : {&gallery.skipped, &evaluation->skipped}) {
            for (const Skipped& file : *skipped) {
                body += tagged("p", file.reason);
            }
        }
    }
    if (!sources.files.isEmpty()) {
        Rows rows{{Text::tr("File"), QStringLiteral("SHA-256")}};
        for (const auto& [path, checksum] : sources.files.asKeyValueRange()) {
            rows.append({path, QString::fromLatin1(checksum.toHex())});
        }
        body += tagged("h2", Text::tr("Inputs")) + tableOf(rows);
    }
    return documentOf(Text::tr("Evaluation of %1").arg(runs.empty() ? QString() : runs.front().name), body, command);
}

} // namespace partface
