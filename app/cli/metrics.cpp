#include "app/cli/command.h"
#include "app/cli/job_output.h"

namespace partface::cli {
namespace {

void runMetrics(Invocation& call)
{
    const QStringList files = call.operands(1, 2);
    const ScoreOutputs outputs(call, call.settings().seed);
    std::vector<Scored> runs = overlaysOf(call);
    runs.insert(runs.begin(), scoredFile(call, files.front(), outputs, files.value(1)));
    presentScores(call, runs, {}, outputs.polarity == Polarity::Distance);
}

} // namespace

Command metricsCommand()
{
    return {Text::tr("Computes the figures and curves of a score file."),
            {"SCORE_FILE", "MATED_FILE NON_MATED_FILE"},
            scoreOutputOptions(),
            Text::tr("It reads bob's CSV, bob's 2, 4 and 5 columns, and PyEER's two files; --scores converts them.\n"
                     "As in bob, every line counts in the EER and ranks are by person, unless --by is given."),
            runMetrics};
}

} // namespace partface::cli
