#include "app/document/assessment.h"

#include "app/document/changes.h"
#include "core/metrics/ranks.h"

namespace partface {

Assessment assess(const QString& name, Trials trials, const SummaryOptions& options, const Progress& progress)
{
    auto summary = std::make_shared<const Summary>(summarise(trials, options, progress));
    return {name,
            std::make_shared<const Trials>(std::move(trials)),
            std::move(summary),
            options.ranks,
            options.resamples > 0,
            options.seed};
}

Assessment assess(const EvaluationPtr& evaluation, const SummaryOptions& options, const Progress& progress)
{
    Assessment assessment =
        assess(describeSettings(evaluation->settings), trialsOf(evaluation->scores, options.ranks), options, progress);
    assessment.evaluation = evaluation;
    assessment.ranks.resize(evaluation->probes.size());
    for (const Outcome& outcome : outcomesOf(*assessment.trials, options.ranks)) {
        assessment.ranks[outcome.probe] = outcome.rank;
    }
    return assessment;
}

AssessmentPtr withIntervals(const Assessment& quick, const Progress& progress)
{
    Assessment whole = quick;
    whole.hasIntervals = true;
    whole.summary =
        std::make_shared<const Summary>(summarise(*quick.trials, {.ranks = quick.by, .seed = quick.seed}, progress));
    return std::make_shared<const Assessment>(std::move(whole));
}

} // namespace partface
