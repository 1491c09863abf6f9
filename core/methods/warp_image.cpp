#include "core/methods/warp_image.h"

#include "core/methods/warp_geometry.h"

#include <opencv2/imgproc.hpp>

namespace partface {
namespace {

/// For each gallery pixel, the probe position that lands on it: solved on a coarse grid and interpolated.
/// Where there is no solution the position is far outside any image.
cv::Mat2f inverseMap(const Warp& warp, cv::Size gallery)
{
    constexpr int step = 4;
    constexpr double outside = -1e6;
    cv::Mat2f coarse(gallery.height / step + 3, gallery.width / step + 3);
    for (int row = 0; row < coarse.rows; ++row) {
        for (int column = 0; column < coarse.cols; ++column) {
            const cv::Point2d target((column - 0.5) * step - 0.5, (row - 0.5) * step - 0.5);
            coarse(row, column) = cv::Point2f(unwarp(warp, target).value_or(cv::Point2d(outside, outside)));
        }
    }
    cv::Mat2f fine;
    cv::resize(coarse, fine, {}, step, step, cv::INTER_LINEAR);
    return fine(cv::Rect({step, step}, gallery));
}

} // namespace

WarpedImage warpImage(const cv::Mat& probe, const cv::Mat1b& probeMask, const Warp& warp, cv::Size gallery)
{
    const cv::Mat2f map = inverseMap(warp, gallery);
    const cv::Mat1b present = probeMask.empty() ? cv::Mat1b(probe.size(), 255) : cv::Mat1b(probeMask != 0);
    WarpedImage warped;
    cv::remap(probe, warped.pixels, map, cv::noArray(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    cv::remap(present, warped.mask, map, cv::noArray(), cv::INTER_NEAREST, cv::BORDER_CONSTANT);
    warped.pixels.setTo(0, warped.mask == 0);
    return warped;
}

WarpedImage errorImage(const WarpedImage& warped, const cv::Mat1b& gallery, const cv::Mat1b& galleryMask)
{
    WarpedImage error{{}, warped.mask.clone()};
    if (!galleryMask.empty()) {
        error.mask.setTo(0, galleryMask == 0);
    }
    cv::absdiff(warped.pixels, gallery, error.pixels);
    error.pixels.setTo(0, error.mask == 0);
    return error;
}

} // namespace partface
