#pragma once

#include "core/metrics/trials.h"
#include "core/pipeline/pipeline.h"

namespace partface {

/// One line of a one-to-one verification test.
struct ImagePair {
    Item probe;
    Item reference;
    bool mated = false;

    bool operator==(const ImagePair&) const = default;
};

struct PairResults {
    Trials trials;                ///< One a pair, in order. A pair with an unreadable file is a failed comparison.
    std::vector<Skipped> skipped; ///< The unreadable files.
};

/// Matches each pair on its own, so nothing is learned from the list's labels.
PairResults verifyPairs(Pipeline& pipeline, const std::vector<ImagePair>& pairs, const Settings& settings,
                        const std::optional<Learned>& pinned = {}, const Progress& progress = {});

} // namespace partface
