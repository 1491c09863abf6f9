#pragma once

#include "core/methods/warp.h"

namespace partface {

/// An image in the gallery image's frame.
struct WarpedImage {
    cv::Mat pixels; ///< Zero outside the mask.
    cv::Mat1b mask; ///< 255 where there is a picture, else 0.
};

/// The probe (grey or colour; an empty mask means all of it) as the warp lays it on a gallery image of that size.
/// Quick enough for every frame of an animation. A collapsed warp leaves the mask empty of pixels.
WarpedImage warpImage(const cv::Mat& probe, const cv::Mat1b& probeMask, const Warp& warp, cv::Size gallery);

/// The absolute difference between a warped grey probe and the gallery image, where both have a picture.
WarpedImage errorImage(const WarpedImage& warped, const cv::Mat1b& gallery, const cv::Mat1b& galleryMask);

} // namespace partface
