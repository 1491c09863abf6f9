#pragma once

#include <opencv2/core.hpp>

#include <vector>

// Finds a face by its forehead, brows and eyes alone, so that a mask or a scarf makes no difference. A window's score
// is w . h + b, with h its histograms of oriented gradients and w and b those of a linear support vector machine.
namespace partface {

/// A window shows a face whose box is as wide as it is, from the hairline to just below the eyes.
inline const cv::Size upperFaceWindow{40, 24};
/// The middle of that face's box, in the window.
inline const cv::Point2d upperFaceMiddle{19.5, 22.5};

struct UpperFace {
    cv::Point2d centre; ///< Of the whole face's box.
    double side = 0;
    double score = 0; ///< Above 1 for most faces, and below -1 for most other things.
};

struct UpperFaceSweep {
    double smallestSide = 0;
    double largestSide = 0;
    double step = 1.15; ///< From one size of window to the next.
    int stride = 4;     ///< In the window's pixels: 4, 2 or 1.
    double leastScore = 0;
};

/// h, for an image of the window's size with a margin of one pixel.
std::vector<float> describeUpperFace(const cv::Mat1b& window);

/// w and then b, as the build embeds them: see resources/models.
const std::vector<float>& upperFaceWeights();

/// The best of each group of overlapping windows, best first. Safe from any thread.
std::vector<UpperFace> findUpperFaces(const cv::Mat1b& grey, const UpperFaceSweep& sweep,
                                      const std::vector<float>& weights = upperFaceWeights());

} // namespace partface
