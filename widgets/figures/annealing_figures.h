#pragma once

#include "widgets/figures/annealing.h"

// Frames count from zero here, and from one wherever a user sees them.
namespace partface {

using AnnealingPtr = std::shared_ptr<const Annealing>;

/// Point sets, warped probe, error image, correspondence matrix and energy at one frame.
Figure annealingFigure(const AnnealingPtr& annealing, int frame, const Spotlight& spotlight = {});

/// The same without the plot, and with a bar for the progress: one frame of an animation.
Figure annealingStill(const AnnealingPtr& annealing, int frame);

/// Weng's Figure 2: keypoints, selection, alignment and result.
Figure stagesFigure(const AnnealingPtr& annealing);

/// Weng's Figure 3: the images, and chosen frames with their warped probes and parameters. With none chosen, five are
/// spread over the change in the warp.
Figure iterationsFigure(const AnnealingPtr& annealing, std::vector<int> frames = {});

} // namespace partface
