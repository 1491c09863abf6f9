#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/figure_of_scores.h"
#include "app/cli/job_output.h"

namespace partface::cli {
namespace {

void runMerge(Invocation& call)
{
    const QStringList files = call.operands(1);
    call.protect(files);
    JobResults results = mergeShardFiles(files, call.progress());
    const QStringList unfit =
        results.sweep ? QStringList{"by", "scores", "curves", "overlay", "report"} : QStringList{"by", "csv", "goal"};
    for (const QString& option : unfit + QStringList{"method", "preset", "set", "seed"}) {
        if (call.has(option)) {
            throw UsageError(Text::tr("--%1 does not apply to these shards").arg(option));
        }
    }
    if (results.sweep) {
        checkSweepFigureOptions(call);
        presentSweep(call, results);
        return;
    }
    for (const ScoredRun& run : results.runs) {
        warn(run.skipped);
    }
    presentEvaluation(call, std::move(results), overlaysOf(call));
}

} // namespace

Command mergeCommand()
{
    return {Text::tr("Joins the shards of an evaluation or a sweep into the unsharded result."),
            {"SHARD_FILE..."},
            scoreOutputOptions() + sweepOutputOptions(),
            Text::tr("Example:") +
                "\n  parallel partface evaluate --gallery G --probes P --shard {}/4 -o part{} ::: 1 2 3 4"
                "\n  partface merge part1 part2 part3 part4",
            runMerge};
}

} // namespace partface::cli
