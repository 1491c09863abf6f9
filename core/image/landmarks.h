#pragma once

#include "core/image/cascade.h"
#include "core/image/face.h"

namespace partface {

/// Where eyes usually are in the cascade's box, as shares of its side: apart, and above its centre.
inline constexpr double usualEyeDistance = 0.37;
inline constexpr double usualEyeHeight = 0.1;

struct Eyes {
    cv::Point2d left;
    cv::Point2d right;
};

/// The pair of eyes that best suits an upright face found by the cascade, if there is a plausible one.
std::optional<Eyes> findEyes(const Face& image, const Detection& face);

/// A copy in which all below `top`, the middle of the cheeks, is redrawn as plain skin with the shadows of a nose and
/// a mouth. The cascade then judges a masked face by its upper half.
cv::Mat1b withPlainLowerFace(const cv::Mat1b& grey, cv::Point2d top, double eyeDistance);

/// The eyes of a framed face, with the nose and mouth placed from them. Where the face is seen but its eyes are not,
/// they are put where eyes usually are.
std::optional<Landmarks> findLandmarks(const Face& framed);

} // namespace partface
