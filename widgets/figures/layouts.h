#pragma once

#include "core/pipeline/results.h"
#include "widgets/figures/figure.h"

#include <set>

namespace partface {

/// What a user has chosen in the views, or on the command line. Indices count from zero.
struct PairChoices {
    std::vector<int> frames{}; ///< Layouts that show one frame take the last. Those beyond the end mean the end.
    std::optional<int> keypoint{};
    std::set<Fate> hidden{};
    bool blend = false; ///< The warp layout blends, rather than swipes.
    double mix = 0.5;
};

/// Every ready layout that the comparison has the parts for, the most telling first: the paper's Figures 2 and 3,
/// the landmark graphs, the evidence map and the views' own. Never empty.
std::vector<Figure> pairLayouts(const ComparisonPtr& comparison, const PairChoices& choices = {});

} // namespace partface
