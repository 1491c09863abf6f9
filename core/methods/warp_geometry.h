#pragma once

#include "core/methods/warp.h"

#include <optional>

namespace partface {

/// The affine map that agrees with the warp to first order at a probe point.
Affine tangentOf(const Warp& warp, cv::Point2d point);

/// The probe point that the warp takes to `target`, by Newton's method. Empty where the warp folds or has collapsed.
std::optional<cv::Point2d> unwarp(const Warp& warp, cv::Point2d target);

/// Points spread evenly over an image, from edge to edge.
std::vector<cv::Point2d> samplePoints(cv::Size image);

/// The affine map nearest to the whole warp, by least squares over a probe of this size.
Affine bestAffine(const Warp& warp, cv::Size probe);

} // namespace partface
