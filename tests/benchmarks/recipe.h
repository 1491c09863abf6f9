#pragma once

#include "core/pipeline/results.h"

#include <opencv2/core.hpp>

namespace partface::bench {

/// The usual OpenCV recipe: default SIFT, BFMatcher with a ratio of 0.8, and estimateAffinePartial2D for every image.
class Recipe {
public:
    struct Described {
        std::vector<cv::KeyPoint> keypoints;
        cv::Mat descriptors;
    };

    static Described describe(const cv::Mat& grey);

    explicit Recipe(const Gallery& gallery);

    /// The gallery image with the most inliers.
    int identify(const QString& probeFile) const;

private:
    std::vector<Described> m_images;
};

} // namespace partface::bench
