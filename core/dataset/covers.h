#pragma once

#include "core/dataset/item.h"

// Ready-made covers and crops. Change the fill or the picture of the result as needed.
namespace partface {

/// Dark sunglasses, a pale mask or a block where they belong on a tightly framed face, or a stroke with no path yet.
Cover standardCover(Cover::Shape shape);

/// A textured block over `share` (0 to 1) of the area, at a random place inside an image of size `frame`. It is
/// square as far as the image allows.
Cover randomBlock(double share, cv::Size frame, cv::RNG& random);

/// A block over the lowest `share` of the image, at random flat (of any shade) or textured.
Cover lowerBlock(double share, cv::RNG& random);

struct CropRanges {
    double smallestSide = 0.5; ///< Of the patch, as a fraction of the image's width and height; the largest is 1.
    double mostDegrees = 10;   ///< Either way.
    double leastScale = 0.8;
    double mostScale = 1.2;
};

/// A patch as in Weng's LFW experiment: the image is turned and scaled, and a box of random size and place is cut.
Crop randomCrop(const CropRanges& ranges, cv::RNG& random);

} // namespace partface
