#include "core/methods/dense/log_image.h"

#include <algorithm>

namespace partface {

LogImage::LogImage(const Face& face) : mask(face.mask)
{
    // The floor keeps the sensor's noise in black areas from passing for texture.
    const float floor = 3;
    cv::Mat1f logarithms(1, 256);
    for (int level = 0; level < logarithms.cols; ++level) {
        logarithms(level) = std::log(static_cast<float>(level) + floor);
    }
    cv::LUT(face.grey, logarithms, values);
}

bool LogImage::isFlat() const
{
    constexpr int leastSide = 12;
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(values, mean, deviation, mask);
    return std::min(values.cols, values.rows) < leastSide || deviation[0] < 0.002;
}

bool LogImage::shows(cv::Point2d point, double margin) const
{
    const cv::Point2d nearest(std::clamp(point.x, 0.0, values.cols - 1.0), std::clamp(point.y, 0.0, values.rows - 1.0));
    return std::abs(point.x - nearest.x) <= margin && std::abs(point.y - nearest.y) <= margin &&
           (mask.empty() || mask(cv::Point(nearest)) != 0);
}

} // namespace partface
