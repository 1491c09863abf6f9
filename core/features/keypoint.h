#pragma once

#include <opencv2/core/types.hpp>

namespace partface {

/// A point of interest in the working frame.
struct Keypoint {
    cv::Point2f position;
    float size = 0;    ///< The diameter, 2 sigma.
    float degrees = 0; ///< The orientation, clockwise on screen from the x axis.
    float response = 0;
};

} // namespace partface
