#include "core/dataset/covers.h"

#include "core/image/landmarks.h"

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

Cover fittedCover(Cover::Shape shape, const Face& framed)
{
    Cover cover = standardCover(shape);
    if (shape != Cover::Shape::Sunglasses && shape != Cover::Shape::Mask) {
        return cover;
    }
    if (const std::optional<Landmarks> marks = framed.landmarks ? framed.landmarks : findLandmarks(framed)) {
        // In units of the distance between the eyes, from the point between them.
        const cv::Rect2d box =
            shape == Cover::Shape::Sunglasses ? cv::Rect2d(-1.05, -0.3, 2.1, 0.68) : cv::Rect2d(-1.02, 0.3, 2.04, 1.5);
        const double unit = cv::norm(marks->rightEye - marks->leftEye);
        const cv::Point2d corner = (marks->leftEye + marks->rightEye + cv::Point2d(1, 1)) / 2 + unit * box.tl();
        const cv::Size2d size = framed.grey.size();
        cover.box = {corner.x / size.width, corner.y / size.height, unit * box.width / size.width,
                     unit * box.height / size.height};
    }
    return cover;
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
