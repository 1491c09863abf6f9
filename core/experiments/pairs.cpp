#include "core/experiments/pairs.h"

#include "core/base/parallel.h"
#include "core/base/text.h"

namespace partface {

ScoredRun verifyPairs(Pipeline& pipeline, const std::vector<ImagePair>& pairs, const Settings& settings,
                      const std::optional<Learned>& pinned, const Progress& progress, const Shard& shard)
{
    ScoredRun run{settings.seed, {.design = Trials::Design::Pairs}};
    for (int i = 0; i < std::ssize(pairs); ++i) {
        // Score files tell mated from non-mated by the people's names, so an unnamed person takes the file's.
        const auto& [probe, reference, mated] = pairs[i];
        const QString person = probe.person.isEmpty() ? probe.path : probe.person;
        const QString other = reference.person.isEmpty() ? reference.path : reference.person;
        run.trials.probes.push_back({probe.path, person});
        run.trials.gallery.push_back({reference.path, mated ? person : other == person ? other + '\'' : other});
        if (shard.holds(i)) {
            run.trials.all.push_back({failedSimilarity, i, i, mated});
        }
    }
    std::mutex mutex;
    ScoredRun unreadable;
    const auto readable = [&](const Item& item) {
        try {
            pipeline.face(item);
            return true;
        } catch (const InputError& error) {
            const std::scoped_lock lock(mutex);
            unreadable.skipped.push_back({item.path, error.message()});
            return false;
        }
    };
    parallelFor(static_cast<int>(run.trials.all.size()), progress, Text::tr("Matching pairs"), [&](int i) {
        Trial& trial = run.trials.all[i];
        const ImagePair& pair = pairs[trial.probe];
        const bool probeRead = readable(pair.probe);
        if (readable(pair.reference) && probeRead) {
            const Score score =
                pipeline.match(pair.probe, pair.reference, settings, pinned, progress.quiet())->explanation.score;
            trial.similarity = score.distance() ? 0.0 - *score.distance() : failedSimilarity;
        }
    });
    run.absorb(unreadable);
    return run;
}

} // namespace partface
