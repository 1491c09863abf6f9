#pragma once

#include "core/pipeline/results.h"
#include "widgets/figures/figure.h"

namespace partface {

/// The gallery's mean face, beside the same under a map of how well each learned patch tells its people apart.
/// The report must have patches, and the gallery images.
Figure patchesFigure(const LearningReport& report, const Gallery& gallery);

} // namespace partface
