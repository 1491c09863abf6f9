#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/figure_of_scores.h"
#include "app/cli/workload.h"
#include "core/base/files.h"
#include "core/storage/curve_file.h"

namespace partface::cli {
namespace {

void runOcclusion(Invocation& call)
{
    call.forbidWith("picture", {"flat"});
    checkCoverageFigureOptions(call);
    OcclusionOptions options;
    options.shares = call.reals("shares", 0, 1).value_or(options.shares);
    if (call.has("flat")) {
        options.look.fill = Cover::Fill::Flat;
    }
    if (call.has("picture")) {
        options.look = {.fill = Cover::Fill::Picture, .picture = call.text("picture")};
        call.protect({options.look.picture});
        // An unreadable picture would otherwise show only as every probe failing.
        call.pipeline().face({.path = options.look.picture, .edits = {.search = false}});
    }
    const Workload work = labelledWorkload(call);
    work.reportUnreadableProbes(call);
    const std::vector<OcclusionPoint> points =
        occlusionCurve(call.pipeline(), work.enrol(call), work.probes, work.settings, options, call.progress());
    if (call.has("csv")) {
        writeFile(call.text("csv"), occlusionCsv(points));
    }
    writeCoverageFigure(call, points);
    QJsonArray json;
    Table table{{Text::tr("Covered"), Text::tr("Rank 1"), Text::tr("EER")}};
    for (const auto& [covered, accuracy] : points) {
        json << QJsonObject{{"covered", covered}, {"rank1", accuracy.rank1}, {"eer", accuracy.eer}};
        table.append({decimal(100 * covered) + '%', percent(accuracy.rank1), percent(accuracy.eer)});
    }
    call.has("json") ? print(QJsonObject{{"points", json}}) : print(table);
}

} // namespace

Command occlusionCommand()
{
    return {Text::tr("Measures accuracy against the share of each probe that is covered."),
            {"--gallery G --probes P [--shares LIST]", "--protocol NAME --data FOLDER"},
            Options{{"shares", Text::tr("The shares to cover. The default is 0,0.1 and so on to 0.7."), "LIST"},
                    {"flat", Text::tr("Covers with a flat block, not a textured one.")},
                    {"picture", Text::tr("Covers with this picture."), "FILE"},
                    outputOption({"csv"}, Text::tr("Writes the points as CSV."))} +
                coverageFigureOptions() + workloadOptions(),
            Text::tr("Each probe gains one square block at a random place, over any cover that it already has."),
            runOcclusion};
}

} // namespace partface::cli
