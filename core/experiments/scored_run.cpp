#include "core/experiments/scored_run.h"

#include <algorithm>

namespace partface {

void ScoredRun::absorb(const ScoredRun& shard)
{
    trials.all.reserve(trials.all.size() + shard.trials.all.size());
    const auto middle = trials.all.insert(trials.all.end(), shard.trials.all.begin(), shard.trials.all.end());
    std::ranges::inplace_merge(trials.all, middle, std::less<>(), &Trial::probe);

    skipped.insert(skipped.end(), shard.skipped.begin(), shard.skipped.end());
    std::ranges::sort(skipped, std::less<>(), &Skipped::path);
    skipped.erase(std::ranges::unique(skipped, std::equal_to<>(), &Skipped::path).begin(), skipped.end());

    duplicates.insert(duplicates.end(), shard.duplicates.begin(), shard.duplicates.end());
    std::ranges::sort(duplicates);
}

ImageSet probesIn(const Shard& shard, const ImageSet& probes)
{
    ImageSet held;
    for (std::size_t i = 0; i < probes.size(); ++i) {
        if (shard.holds(i)) {
            held.push_back(probes[i]);
        }
    }
    return held;
}

ScoredRun runOf(const Evaluation& evaluation, By by, const ImageSet& probes, const Shard& shard)
{
    const Gallery& gallery = *evaluation.enrolment->gallery;
    ScoredRun run{evaluation.settings.seed, trialsOf(evaluation.scores, by), gallery.skipped};
    for (Trial& trial : run.trials.all) {
        trial.probe = trial.probe * shard.count + shard.number - 1;
    }
    run.trials.probes.clear();
    for (const Item& probe : probes) {
        run.trials.probes.push_back({probe.path, probe.person});
    }
    for (const Duplicate& duplicate : evaluation.duplicates) {
        run.duplicates.emplace_back(evaluation.probes[duplicate.probe].path, gallery.items[duplicate.image].path);
    }
    run.absorb({.skipped = evaluation.skipped});
    return run;
}

} // namespace partface
