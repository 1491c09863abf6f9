#pragma once

#include "core/features/keypoint.h"

#include <opencv2/core.hpp>

#include <vector>

namespace partface {

inline constexpr int surfDimensions = 64;

/// The SURF descriptor (Bay, Tuytelaars and Van Gool, 2006) at SIFT keypoints, a row each, before it is given unit
/// length. With s half the keypoint's size: Haar wavelets of side 2s at 20 x 20 places a step s apart, turned with the
/// keypoint and weighted by a Gaussian of 3.3s; then the sums of dx, dy, |dx| and |dy| in each of 4 x 4 cells.
/// Wavelets lie between pixels where they need to, and those that leave the image count for nothing.
cv::Mat1f surfSums(const cv::Mat1b& grey, const std::vector<Keypoint>& keypoints);

} // namespace partface
