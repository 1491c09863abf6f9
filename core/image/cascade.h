#pragma once

#include <opencv2/core.hpp>

#include <vector>

namespace partface {

/// OpenCV's Haar cascades, which the build embeds.
enum class Cascade { Face, Eye };

struct Detection {
    cv::Point2d centre;
    double side = 0;
    int votes = 0; ///< How many windows agreed.
};

struct Sweep {
    double smallestSide = 0;
    double largestSide = 0;
    double step = 1.1; ///< From one size of window to the next.
    int leastVotes = 2;
};

/// Most votes first. Safe from any thread.
std::vector<Detection> detect(Cascade cascade, const cv::Mat1b& grey, const Sweep& sweep);

} // namespace partface
