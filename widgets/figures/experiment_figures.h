#pragma once

#include "core/experiments/occlusion.h"
#include "widgets/figures/figure.h"

namespace partface {

/// A sweep's point by its place on each axis; null when it has not been run yet.
const SweepPoint* sweepPointAt(const Sweep& sweep, QPoint cell);

/// A curve for one axis and a heat map for two. The plot's coordinates are places on the axes.
Figure sweepFigure(const Sweep& sweep, Goal goal, const std::vector<Parameter>& parameters,
                   std::optional<QPoint> cell = {});

Figure coverageFigure(const std::vector<OcclusionPoint>& points, bool stale = false);

} // namespace partface
