#pragma once

#include "core/methods/mlerpm/anneal.h"

namespace partface {

/// Weng's Eq. 8: d_A = (k2 / k1 - 1) max(1 / k1, (k1 - 1)^2), with k1 <= k2 the eigenvalues of A'A. Zero for a
/// similarity. The paper's epsilon is left out, since it makes d_A negative; A must not have collapsed.
double skewness(const Affine& affine);

/// Why an alignment is worthless, if it is: under `leastPairs` pairs hold it, or A is collapsed or mirrored.
std::optional<Failure> failureOf(const Annealed& annealed, int leastPairs);

/// Weng's Eq. 7: S = d_f (1 + d_A) / sum(m), with d_f the mean cost of a pair. The alignment has no failure.
double setDistance(const Annealed& annealed);

/// The three factors of setDistance().
Terms setDistanceTerms(const Annealed& annealed);

/// The gallery point that holds most of a probe point's mass, unless that is under a half.
std::optional<int> partnerOf(const Annealed& annealed, int probePoint);

/// The warp, with each probe point that has a partner.
Alignment alignmentOf(const Annealed& annealed, const PointSets& sets);

} // namespace partface
