#pragma once

#include "core/methods/explanation.h"

#include <span>

// Dempster-Shafer fusion on the two hypotheses "same person" and "different people".
namespace partface {

/// With u = score / (score + evenScore): m(same) = r u, m(different) = r (1 - u), m(either) = 1 - r.
/// The paper gives no masses. The reliability r is below 1, so that no region can veto the others.
Masses massesOf(double score, double evenScore, double reliability);

struct Fusion {
    Masses masses;
    double conflict = 0; ///< K: the share of the joint mass on which the regions contradict one another.
};

/// Dempster's rule.
Fusion fuse(std::span<const Masses> sources);

/// The plausibility of "different" over that of "same". Under Dempster's rule that of a fusion is the product of its
/// sources', and that of a source that abstains is 1.
double oddsAgainst(const Masses& masses);

} // namespace partface
