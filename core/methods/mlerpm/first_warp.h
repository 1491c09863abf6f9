#pragma once

#include "core/base/geometry.h"
#include "core/features/keypoint.h"

#include <span>

namespace partface {

struct KeypointPair {
    Keypoint probe;
    Keypoint gallery;
};

/// Where annealing starts, which the paper leaves open. The sizes, orientations and places of a pair of keypoints
/// give a turn, a scale and a shift; this is the one that most pairs agree with, refitted to those. `pairs` is not
/// empty, and the earlier of two equals wins.
Affine votedSimilarity(std::span<const KeypointPair> pairs);

} // namespace partface
