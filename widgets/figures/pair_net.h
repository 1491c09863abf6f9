#pragma once

#include "core/methods/explanation.h"

#include <set>

namespace partface {

/// How to draw the kept pairs. A few are each joined across the faces. Many would hide both faces that way, and
/// those of a lattice one another, so they become the same net on each face, and only some that lie far apart are
/// joined. It points into `matches`.
struct PairNet {
    explicit PairNet(const Matches& matches);

    std::set<const KeypointMatch*> joined;
    /// Pairs whose points lie next to each other on the probe; empty when all are joined.
    std::vector<std::pair<const KeypointMatch*, const KeypointMatch*>> neighbours;
};

} // namespace partface
