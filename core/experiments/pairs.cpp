#include "core/experiments/pairs.h"

#include "core/base/parallel.h"
#include "core/base/text.h"

#include <QHash>

#include <atomic>

namespace partface {
namespace {

/// One reference image, and the pairs that it is in.
struct Reference {
    FacePtr face;
    std::vector<Trial*> trials;
};

} // namespace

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
    const auto read = [&](const Item& item) -> FacePtr {
        try {
            return pipeline.face(item);
        } catch (const InputError& error) {
            const std::scoped_lock lock(mutex);
            unreadable.skipped.push_back({item.path, error.message()});
            return nullptr;
        }
    };
    const int count = static_cast<int>(run.trials.all.size());
    QHash<Key, Reference> byFace;
    parallelFor(count, progress, Text::tr("Reading images"), [&](int i) {
        Trial& trial = run.trials.all[i];
        const FacePtr probe = read(pairs[trial.probe].probe);
        if (const FacePtr face = read(pairs[trial.probe].reference); face && probe) {
            const std::scoped_lock lock(mutex);
            byFace[face->key].face = face;
            byFace[face->key].trials.push_back(&trial);
        }
    });

    const QList<Reference> references = byFace.values();
    const Progress quiet = progress.quiet();
    std::atomic<int> done = 0;
    parallelFor(static_cast<int>(references.size()), progress, [&](int i) {
        const Reference& reference = references[i];
        // A gallery of one can take megabytes, and is of no use once its pairs are scored, so it is kept from the
        // cache.
        const EnrolmentPtr enrolment = Pipeline().enrol(
            makeGallery({{.path = {}, .person = "reference"}}, {reference.face}), settings, pinned, quiet);
        parallelFor(static_cast<int>(reference.trials.size()), progress, [&](int j) {
            Trial& trial = *reference.trials[j];
            const Score score =
                pipeline.identify(*enrolment, pairs[trial.probe].probe, settings, SelfMatch::Compare, quiet)
                    .scores.front();
            trial.similarity = score.distance() ? 0.0 - *score.distance() : failedSimilarity;
            progress.report(Text::tr("Matching pairs"), ++done, count);
        });
    });
    run.absorb(unreadable);
    return run;
}

} // namespace partface
