#include "app/cli/pair_output.h"

#include "app/cli/figure_of_pair.h"
#include "core/base/files.h"
#include "core/storage/comparison_json.h"

#include <algorithm>

namespace partface::cli {

Options pairOutputOptions()
{
    return pairFigureOptions() << outputOption({"trace"}, Text::tr("Writes every iteration of the alignment as JSON."));
}

bool wantsPairOutputs(const Invocation& call)
{
    return std::ranges::any_of(pairOutputOptions(),
                               [&](const QCommandLineOption& option) { return call.has(option.names().front()); });
}

void writePairOutputs(Invocation& call, const ComparisonPtr& comparison, const Settings& settings,
                      const Enrolment* enrolment)
{
    if (call.has("trace")) {
        writeFile(call.text("trace"), traceJson(*comparison, settings));
    }
    writePairFigures(call, comparison, settings, enrolment);
}

} // namespace partface::cli
