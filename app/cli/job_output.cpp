#include "app/cli/job_output.h"

#include "app/cli/figure_of_scores.h"
#include "app/cli/summary_text.h"
#include "core/base/files.h"
#include "core/metrics/ranks.h"
#include "core/metrics/spread.h"
#include "core/storage/curve_file.h"

#include <QDir>

namespace partface::cli {
namespace {

std::vector<NamedSummary> summariesOf(const std::vector<Scored>& runs)
{
    std::vector<NamedSummary> named;
    named.reserve(runs.size());
    for (const Scored& run : runs) {
        named.push_back({run.name, run.summary});
    }
    return named;
}

void writeScoreOutputs(Invocation& call, const std::vector<Scored>& runs)
{
    if (call.has("scores")) {
        const ScoreFormat format = ScoreOutputs(call).format;
        for (const QString& path : scoreFilePaths(call.text("scores"), format)) {
            refuseOverwriting(path, call.inputs());
        }
        writeScoreFile(call.text("scores"), runs.front().trials, format, call.progress());
    }
    if (call.has("curves")) {
        const QDir folder = call.outputFolder("curves");
        folder.mkpath(".");
        for (const auto& [kind, name] :
             {std::pair(CurveKind::Errors, "roc.csv"), std::pair(CurveKind::Cmc, "cmc.csv"),
              std::pair(CurveKind::OpenSet, "open-set.csv"), std::pair(CurveKind::Histogram, "histogram.csv")}) {
            refuseOverwriting(folder.filePath(name), call.inputs() + call.texts("scores"));
            writeFile(folder.filePath(name), curveCsv(kind, summariesOf(runs)));
        }
    }
}

QJsonObject overlayJson(const Scored& first, const Scored& other)
{
    QJsonObject json = summaryJson(other.summary);
    json["name"] = other.name;
    if (const RunDifference difference = compareRuns(first.trials, other.trials); difference.shared > 0) {
        json["against_first"] = QJsonObject{{"shared", difference.shared},
                                            {"fixed", static_cast<int>(difference.fixed.size())},
                                            {"broken", static_cast<int>(difference.broken.size())},
                                            {"p_value", difference.pValue}};
    }
    return json;
}

void printOverlays(const Scored& first, const QJsonArray& overlays)
{
    QList<std::pair<QString, QJsonObject>> rows{{first.name, summaryJson(first.summary)}};
    for (const QJsonValue overlay : overlays) {
        rows.append({overlay["name"].toString(), overlay.toObject()});
    }
    print();
    printHeadlines(Text::tr("Run"), rows);
    for (const auto& [name, json] : std::as_const(rows)) {
        if (const QJsonValue paired = json["against_first"]; paired.isObject()) {
            print(Text::tr("Of %1 probes in common, %2 fixes %3 and breaks %4 (p = %5)")
                      .arg(paired["shared"].toVariant().toString(), name, paired["fixed"].toVariant().toString(),
                           paired["broken"].toVariant().toString(),
                           QString::number(paired["p_value"].toDouble(), 'g', 2)));
        }
    }
}

/// The headline figures become the seeds' means.
QJsonObject seedsJson(const Invocation& call, const JobResults& results, SummaryOptions options)
{
    options.resamples = 0;
    QJsonArray seeds;
    QList<std::pair<QString, QJsonObject>> rows;
    for (const ScoredRun& run : results.runs) {
        QJsonObject json = summaryJson(summarise(run.trials, options, call.progress()));
        json.remove("intervals");
        json["seed"] = qint64(run.seed);
        seeds << json;
        rows.append({QString::number(run.seed), json});
    }
    QJsonObject means;
    QJsonObject deviations;
    for (const QString& key : headlineKeys()) {
        std::vector<double> values;
        for (const QJsonValue seed : std::as_const(seeds)) {
            if (!seed[key].isNull()) {
                values.push_back(seed[key].toDouble());
            }
        }
        const std::optional<Spread> spread = values.empty() ? std::nullopt : std::optional(spreadOf(values));
        means[key] = spread ? spread->mean : QJsonValue();
        deviations[key] = spread && spread->deviation ? *spread->deviation : QJsonValue();
    }
    if (!call.has("json")) {
        rows.append({{Text::tr("Mean"), means}, {Text::tr("Deviation"), deviations}});
        printHeadlines(Text::tr("Seed"), rows);
        print('\n' + Text::tr("All seeds' scores together:"));
    }
    means["deviation"] = deviations;
    means["seeds"] = seeds;
    return means;
}

} // namespace

Options scoreOutputOptions()
{
    return Options{
               {"by",
                Text::tr("person (the default) scores each person by their closest image; image scores every image."),
                "UNIT"},
               {"fmr", Text::tr("The FMRs and FPIRs to report at. The default is 0.1,0.01,0.001."), "RATES"},
               {"resamples",
                Text::tr("The size of the bootstrap over people; 0 gives no intervals. The default is 1000."), "N"},
               outputOption({"scores"}, Text::tr("Writes the scores, as similarities: each is minus the distance.")),
               {"format", Text::tr("Of --scores: csv (bob's, the default), bob2, bob4, bob5 or pyeer."), "NAME"},
               {"curves", Text::tr("Writes the ROC, the CMC, the open-set curve and the histogram as CSV files."),
                "FOLDER"},
               {"overlay", Text::tr("Shows a score file beside these scores, with a paired test; may be repeated."),
                "FILE"},
               {"distances", Text::tr("The score files that are read hold distances: lower is closer.")},
               {"similarities", Text::tr("They hold similarities, even if they look like distances.")},
           } +
           scoreFigureOptions();
}

ScoreOutputs::ScoreOutputs(const Invocation& call, quint32 seed)
    : format(call.choice<ScoreFormat>("format", {"csv", "bob2", "bob4", "bob5", "pyeer"}).value_or(ScoreFormat::Csv)),
      polarity(call.has("distances")      ? Polarity::Distance
               : call.has("similarities") ? Polarity::Similarity
                                          : Polarity::Unstated)
{
    checkScoreFigureOptions(call);
    call.forbidWith("distances", {"similarities"});
    call.forbidWithout("scores", {"format"});
    if (call.has("curves")) {
        call.outputFolder("curves");
    }
    summary.ranks = call.choice<By>("by", {"person", "image"}).value_or(By::Person);
    summary.resamples = call.integer("resamples", 0, 100'000).value_or(summary.resamples);
    summary.targets = call.reals("fmr", 0, 1).value_or(summary.targets);
    summary.seed = seed;
}

Scored scoredFile(Invocation& call, const QString& path, const ScoreOutputs& outputs, const QString& nonMatedPath)
{
    call.protect({path, nonMatedPath});
    try {
        Trials trials = nonMatedPath.isEmpty() ? readScoreFile(path, outputs.polarity, call.progress())
                                               : readScoreFiles(path, nonMatedPath, outputs.polarity, call.progress());
        if (call.has("by") && outputs.summary.ranks == By::Person) {
            trials = bestOfEachPerson(trials);
        }
        Summary summary = summarise(trials, outputs.summary, call.progress());
        return {QFileInfo(path).completeBaseName(), std::move(trials), std::move(summary)};
    } catch (const ReversedScores& error) {
        throw InputError(error.message() + ' ' +
                         Text::tr("Add --distances if lower is closer, or --similarities to take them as they are."));
    }
}

std::vector<Scored> overlaysOf(Invocation& call)
{
    std::vector<Scored> overlays;
    for (const QString& path : call.texts("overlay")) {
        overlays.push_back(scoredFile(call, path, ScoreOutputs(call)));
    }
    return overlays;
}

void presentScores(Invocation& call, const std::vector<Scored>& runs, const QJsonObject& json, bool ours,
                   const EvaluationPtr& evaluation)
{
    writeScoreOutputs(call, runs);
    const QJsonValue settings = json["settings"];
    writeScoreFigures(call, summariesOf(runs), ours,
                      settings.isObject() ? std::optional(Settings::fromJson(settings.toObject())) : std::nullopt,
                      evaluation);
    QJsonArray overlays;
    for (std::size_t i = 1; i < runs.size(); ++i) {
        overlays << overlayJson(runs.front(), runs[i]);
    }
    if (!call.has("json")) {
        printSummary(runs.front().summary, ours);
        if (!overlays.isEmpty()) {
            printOverlays(runs.front(), overlays);
        }
        return;
    }
    QJsonObject all = summaryJson(runs.front().summary);
    for (const QString& key : json.keys()) {
        all[key] = json[key];
    }
    if (!overlays.isEmpty()) {
        all["overlays"] = overlays;
    }
    print(all);
}

void presentEvaluation(Invocation& call, JobResults results, std::vector<Scored> overlays,
                       const EvaluationPtr& evaluation)
{
    SummaryOptions options = ScoreOutputs(call, results.settings.seed).summary;
    options.ranks = results.by;
    QJsonObject json = results.runs.size() > 1 ? seedsJson(call, results, options) : QJsonObject();
    std::vector<Trials> trials;
    QStringList prefixes;
    ScoredRun notes;
    for (ScoredRun& run : results.runs) {
        trials.push_back(std::move(run.trials));
        prefixes << (results.runs.size() > 1 ? QString("seed%1:").arg(run.seed) : QString());
        notes.absorb({.skipped = run.skipped, .duplicates = run.duplicates});
    }
    QJsonArray duplicates;
    for (const auto& [probe, image] : notes.duplicates) {
        duplicates << QJsonObject{{"probe", probe}, {"image", image}};
        warn(Text::tr("The probe %1 is also in the gallery, as %2, and was left out of its own comparison")
                 .arg(QDir::toNativeSeparators(probe), QDir::toNativeSeparators(image)));
    }
    Scored ours{results.settings.method, pooled(std::move(trials), prefixes), {}};
    ours.summary = summarise(ours.trials, options, call.progress());
    overlays.insert(overlays.begin(), std::move(ours));

    json["method"] = results.settings.method;
    json["settings"] = results.settings.toJson();
    json["skipped"] = skippedJson(notes.skipped);
    json["duplicates"] = duplicates;
    presentScores(call, overlays, json, true, evaluation);
}

void presentShard(const Invocation& call, const JobResults& results)
{
    const QString path = call.text("output");
    writeShardFile(path, results);
    if (call.has("json")) {
        print(QJsonObject{{"shard", results.shard.number}, {"shards", results.shard.count}, {"file", path}});
    } else {
        print(Text::tr("Wrote shard %1 to %2").arg(call.text("shard"), QDir::toNativeSeparators(path)));
    }
}

} // namespace partface::cli
