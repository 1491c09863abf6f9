#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace partface {

/// Weng's Eq. 3 and 4: f(g) = A g + b + sum over k of Q_k exp(-|g - anchor_k|^2 / sigma), from the probe's working
/// frame to the gallery image's.
struct Warp {
    Affine affine = Affine::eye();
    std::vector<cv::Point2d> anchors{};
    std::vector<cv::Point2d> weights{}; ///< The columns of Q, one an anchor, in pixels.
    double sigma = 1000;                ///< In square pixels.

    cv::Point2d operator()(cv::Point2d point) const
    {
        cv::Point2d mapped = mapPoint(affine, point);
        for (std::size_t k = 0; k < anchors.size(); ++k) {
            const cv::Point2d offset = point - anchors[k];
            mapped += weights[k] * std::exp(-offset.dot(offset) / sigma);
        }
        return mapped;
    }
};

} // namespace partface
