#pragma once

#include "core/pipeline/results.h"
#include "widgets/figures/figure.h"

namespace partface {

enum class WarpMode { Swipe, Blend, Blink };

/// The warped probe over the gallery face, beside the warp's grid and its flags. `mix` is the probe's share.
/// The switch, for the screen alone, is one tile a mode.
Figure warpFigure(const ComparisonPtr& comparison, WarpMode mode, double mix, bool withSwitch = false);

} // namespace partface
