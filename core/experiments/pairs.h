#pragma once

#include "core/experiments/scored_run.h"

namespace partface {

/// One line of a one-to-one verification test.
struct ImagePair {
    Item probe;
    Item reference;
    bool mated = false;

    bool operator==(const ImagePair&) const = default;
};

/// Matches each pair on its own, so nothing is learned from the list's labels. There is a trial for each pair, in
/// order; one with an unreadable file is a failed comparison.
ScoredRun verifyPairs(Pipeline& pipeline, const std::vector<ImagePair>& pairs, const Settings& settings,
                      const std::optional<Learned>& pinned = {}, const Progress& progress = {},
                      const Shard& shard = {});

} // namespace partface
