#include "app/cli/figure_of_scores.h"

#include "app/cli/figure_output.h"
#include "core/base/files.h"
#include "core/methods/table.h"
#include "widgets/export/report.h"
#include "widgets/figures/experiment_figures.h"
#include "widgets/figures/score_map.h"

#include <QFileInfo>

namespace partface::cli {
namespace {

QStringList scoreLayoutNames()
{
    return {"curves", "roc", "cmc", "det", "histogram", "open-set", "roc-linear", "matrix"};
}

std::vector<Run> runsOf(const std::vector<NamedSummary>& summaries)
{
    std::vector<Run> runs;
    runs.reserve(summaries.size());
    for (const NamedSummary& each : summaries) {
        runs.push_back({each.name, std::make_shared<Summary>(each.summary)});
    }
    return runs;
}

CurveMarks marksOf(const Invocation& call, bool distances)
{
    CurveMarks marks{call.real("mark-score", -1e300, 1e300), call.integer("mark-rank", 1, 100'000'000), distances};
    if (marks.threshold && distances) {
        marks.threshold = -*marks.threshold;
    }
    return marks;
}

/// Drawing again must not write the command's other files again.
Origin scoresOrigin(const Invocation& call)
{
    Options outputs = scoreFigureOptions();
    for (const char* name : {"scores", "format", "curves", "csv"}) {
        outputs << outputOption({name}, {});
    }
    return originOf(call, outputs);
}

QMap<QString, Key> checksumsOf(const QStringList& paths, const Progress& progress)
{
    QMap<QString, Key> checksums;
    for (const QString& path : paths) {
        progress.check();
        QCryptographicHash hash(QCryptographicHash::Sha256);
        if (QFile file(path); !checksums.contains(path) && QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
                              hash.addData(&file)) {
            checksums[path] = hash.result();
        }
    }
    return checksums;
}

} // namespace

Options scoreFigureOptions()
{
    return figureOptions(scoreLayoutNames()) +
           Options{{"mark-score",
                    Text::tr("Marks a threshold on the figure: a distance, or a score file's similarity."), "SCORE"},
                   {"mark-rank", Text::tr("Marks a rank on the figure's CMC."), "K"},
                   outputOption({"report"}, Text::tr("Writes one HTML file with figures, settings and checksums."))};
}

Options sweepFigureOptions()
{
    return figureOptions({"sweep"});
}

Options coverageFigureOptions()
{
    return figureOptions({"coverage"});
}

void checkScoreFigureOptions(const Invocation& call)
{
    checkFigureOptions(call, scoreLayoutNames());
    call.forbidWithout("figure", {"mark-score", "mark-rank"});
    call.forbidWith("shard", {"figure", "report"});
    marksOf(call, true);
}

void checkSweepFigureOptions(const Invocation& call)
{
    checkFigureOptions(call, {"sweep"});
    call.forbidWith("shard", {"figure"});
}

void checkCoverageFigureOptions(const Invocation& call)
{
    checkFigureOptions(call, {"coverage"});
}

void writeScoreFigures(const Invocation& call, const std::vector<NamedSummary>& runs, bool distances,
                       const std::optional<Settings>& settings, const EvaluationPtr& evaluation)
{
    if (call.has("figure")) {
        std::vector<Figure> figures = curveLayouts(runsOf(runs), marksOf(call, distances));
        if (evaluation && call.text("layout") == "matrix") {
            figures.push_back(scoreMapFigure(std::make_shared<ScoreMap>(evaluation)));
        }
        writeFigure(call, figures, scoresOrigin(call));
    }
    if (call.has("report")) {
        const ReportSources sources{distances, settings,
                                    checksumsOf(evaluation ? call.texts("overlay") : call.inputs(), call.progress())};
        writeFile(call.text("report"),
                  evaluationReport(evaluation, runsOf(runs), reportCommand(call, scoresOrigin(call)), sources));
    }
}

void writeSweepFigure(const Invocation& call, const Sweep& sweep, Goal goal, const Settings& settings)
{
    std::vector<Parameter> parameters;
    for (const ParameterGroup& group : methodNamed(settings.method).groups) {
        parameters.insert(parameters.end(), group.parameters.begin(), group.parameters.end());
    }
    writeFigure(call, {sweepFigure(sweep, goal, parameters)}, scoresOrigin(call));
}

void writeCoverageFigure(const Invocation& call, const std::vector<OcclusionPoint>& points)
{
    writeFigure(call, {coverageFigure(points)}, scoresOrigin(call));
}

void writeCurves(const Invocation& call, const std::vector<NamedSummary>& runs, const QString& path)
{
    if (const std::vector<Figure> figures = curveLayouts(runsOf(runs)); !figures.empty()) {
        refuseOverwriting(path, call.inputs());
        writeFile(path, renderFile(figures.front(), {}, figureFormatOf(path), shellCommand(call.commandLine())));
    }
}

} // namespace partface::cli
