#pragma once

#include "core/pipeline/results.h"
#include "widgets/figures/figure.h"

namespace partface {

/// The loss, and Weng's Figure 4 for one of the report's neighbourhoods, which is a tile. The gallery may be null.
/// A report of patches gives patchesFigure() instead.
Figure learningFigure(const LearningReport& report, const GalleryPtr& gallery, int example = 0);

} // namespace partface
