#pragma once

#include "core/image/cascade.h"
#include "core/image/face.h"

namespace partface {

struct Eyes {
    cv::Point2d left;
    cv::Point2d right;
};

/// The pair of eyes that best suits an upright face found by the cascade, if there is a plausible one.
std::optional<Eyes> findEyes(const Face& image, const Detection& face);

/// The eyes of a framed face, with the nose and mouth placed from them. Where the face is seen but its eyes are not,
/// they are put where eyes usually are.
std::optional<Landmarks> findLandmarks(const Face& framed);

} // namespace partface
