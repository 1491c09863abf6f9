#pragma once

#include "core/experiments/shard.h"
#include "core/metrics/trials.h"
#include "core/pipeline/pipeline.h"

namespace partface {

/// A probe's file, and the gallery file that is the same photograph.
using DuplicateFiles = std::pair<QString, QString>;

/// What one evaluation leaves behind, or one shard of it.
struct ScoredRun {
    quint32 seed = 0;
    Trials trials{}; ///< A shard has every label and some of the trials.
    std::vector<Skipped> skipped{};
    std::vector<DuplicateFiles> duplicates{};

    /// Takes in another shard of the same run. The result does not depend on the order in which shards come.
    void absorb(const ScoredRun& shard);
};

/// The probes that belong to a shard.
ImageSet probesIn(const Shard& shard, const ImageSet& probes);

/// `evaluation` is of the probes that `shard` holds among `probes`.
ScoredRun runOf(const Evaluation& evaluation, By by, const ImageSet& probes, const Shard& shard = {});

} // namespace partface
