#include "core/dataset/covers.h"

#include <algorithm>

namespace partface {

Cover standardCover(Cover::Shape shape)
{
    switch (shape) {
    case Cover::Shape::Sunglasses:
        return {.shape = shape, .box = {0.1, 0.365, 0.8, 0.21}};
    case Cover::Shape::Mask:
        return {.shape = shape, .box = {0.12, 0.56, 0.76, 0.43}, .shade = 205};
    case Cover::Shape::Block:
        return {.shape = shape, .box = {0.5, 0.3, 0.42, 0.42}};
    case Cover::Shape::Stroke:
        break;
    }
    return {.shape = shape};
}

Cover randomBlock(double share, cv::Size frame, cv::RNG& random)
{
    share = std::clamp(share, 0.0, 1.0);
    const double width = std::clamp(std::sqrt(share / frame.aspectRatio()), share, 1.0);
    const double height = share > 0 ? share / width : 0;
    return {.fill = Cover::Fill::Texture,
            .box = {random.uniform(0.0, 1 - width), random.uniform(0.0, 1 - height), width, height},
            .seed = random.next()};
}

Cover lowerBlock(double share, cv::RNG& random)
{
    return {.fill = random.uniform(0, 2) == 0 ? Cover::Fill::Flat : Cover::Fill::Texture,
            .box = {0, 1 - share, 1, share},
            .shade = random.uniform(0, 256),
            .seed = random.next()};
}

Crop randomCrop(const CropRanges& ranges, cv::RNG& random)
{
    Crop crop;
    crop.degrees = random.uniform(-ranges.mostDegrees, ranges.mostDegrees);
    crop.scale = random.uniform(ranges.leastScale, ranges.mostScale);
    const auto side = [&] { return std::min(1.0, random.uniform(ranges.smallestSide, 1.0) / crop.scale); };
    crop.size = {side(), side()};
    const auto place = [&](double length) { return random.uniform(length / 2, 1 - length / 2); };
    crop.centre = {place(crop.size.width), place(crop.size.height)};
    return crop;
}

} // namespace partface
