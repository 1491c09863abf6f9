#pragma once

#include "widgets/figures/face_pair.h"

namespace partface {

/// The probe's four landmarks and then the gallery image's, each in the order of the fields of Landmarks.
using Handles = std::array<cv::Point2d, 8>;

/// Where the comparison has them. Without regions they are where a tightly framed face has them, to be dragged from.
Handles handlesOf(const Comparison& comparison);

/// Whether the comparison has regions, or failed for want of landmarks.
bool usesLandmarks(const Explanation& explanation);

/// The most rounds that any region took; zero without regions.
int roundCount(const Explanation& explanation);

/// The regions and their graphs at one round, counted from zero, with the masses, the conflict and the belief.
Figure regionsFigure(const ComparisonPtr& comparison, int round, const Handles& handles,
                     std::optional<int> chosen = {});

} // namespace partface
