#pragma once

#include "core/pipeline/results.h"
#include "widgets/figures/figure.h"

namespace partface {

/// Every ready layout that the comparison has the parts for, the most telling first: the paper's Figures 2 and 3,
/// the landmark graphs, the evidence map and the views' own. Never empty.
std::vector<Figure> pairLayouts(const ComparisonPtr& comparison);

} // namespace partface
