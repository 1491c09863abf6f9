#include "core/image/resample.h"

#include <opencv2/imgproc.hpp>

namespace partface {
namespace {

cv::Size scaledSize(cv::Size size, double x, double y)
{
    return {std::max(1, cvRound(size.width * x)), std::max(1, cvRound(size.height * y))};
}

/// The part of an image that a view can touch; never empty.
cv::Rect touchedPart(cv::Size image, const Affine& toSource, cv::Size view)
{
    constexpr double margin = 3;
    const cv::Point2d middle = mapPoint(toSource, middleOf(view));
    const auto span = [&](int axis, double centre, int length) {
        const double reach = std::abs(toSource(axis, 0)) * (view.width / 2.0 + margin) +
                             std::abs(toSource(axis, 1)) * (view.height / 2.0 + margin) + margin;
        return cv::Range(cvFloor(std::clamp(centre - reach, 0.0, length - 1.0)),
                         cvCeil(std::clamp(centre + reach, 0.0, length - 1.0)) + 1);
    };
    const cv::Range x = span(0, middle.x, image.width);
    const cv::Range y = span(1, middle.y, image.height);
    return {x.start, y.start, x.size(), y.size()};
}

bool isThinned(const Face& face)
{
    return !face.colour.empty() && face.colour.size() != face.grey.size();
}

} // namespace

Affine stretch(cv::Size2d from, cv::Size2d to)
{
    const double x = to.width / from.width;
    const double y = to.height / from.height;
    return {x, 0, (x - 1) / 2, 0, y, (y - 1) / 2};
}

Face resample(const Face& source, const Affine& toSource, cv::Size size)
{
    // Interpolation alone serves down to about three quarters; past that the part is averaged down first.
    const auto reduction = [&](int axis) {
        const double step = std::hypot(toSource(axis, 0), toSource(axis, 1));
        return step > 1.3 ? 1 / step : 1.0;
    };
    const cv::Rect part = touchedPart(source.grey.size(), toSource, size);
    const cv::Size reduced = scaledSize(part.size(), reduction(0), reduction(1));
    const Affine toPart = compose({1, 0, -1.0 * part.x, 0, 1, -1.0 * part.y}, toSource);
    const Affine toReduced = compose(stretch(part.size(), reduced), toPart);
    const auto warp = [&](const cv::Mat& pixels, int interpolation, int border) {
        cv::Mat small;
        cv::resize(pixels, small, reduced, 0, 0, cv::INTER_AREA);
        cv::Mat view;
        cv::warpAffine(small, view, toReduced, size, interpolation | cv::WARP_INVERSE_MAP, border);
        return view;
    };

    Face view;
    view.toFile = compose(source.toFile, toSource);
    view.grey = warp(source.grey(part), cv::INTER_CUBIC, cv::BORDER_REPLICATE);
    if (!source.colour.empty()) {
        view.colour =
            warp((isThinned(source) ? colourOf(source) : source.colour)(part), cv::INTER_CUBIC, cv::BORDER_REPLICATE);
    }
    const cv::Mat1b present = source.mask.empty() ? cv::Mat1b(reduced, 255) : source.mask(part);
    applyMask(view, warp(present, cv::INTER_NEAREST, cv::BORDER_CONSTANT) > 127);
    return view;
}

Face resized(const Face& source, cv::Size size)
{
    if (size == source.grey.size()) {
        return source;
    }
    return resample(source, stretch(size, source.grey.size()), size);
}

Face reducedTo(const Face& source, int side)
{
    const double scale = std::min(1.0, 1.0 * side / std::max(source.grey.cols, source.grey.rows));
    return resized(source, scaledSize(source.grey.size(), scale, scale));
}

void thinColour(Face& face)
{
    if (!face.colour.empty()) {
        cv::resize(face.colour, face.colour, scaledSize(face.grey.size(), 0.5, 0.5), 0, 0, cv::INTER_AREA);
    }
}

cv::Mat3b colourOf(const Face& face)
{
    if (!isThinned(face)) {
        return face.colour.clone();
    }
    cv::Mat3b colour;
    cv::resize(face.colour, colour, face.grey.size());
    cv::cvtColor(colour, colour, cv::COLOR_RGB2YCrCb);
    cv::insertChannel(face.grey, colour, 0);
    cv::cvtColor(colour, colour, cv::COLOR_YCrCb2RGB);
    return colour;
}

void applyMask(Face& face, const cv::Mat1b& visible)
{
    const cv::Mat1b hidden = visible == 0;
    if (cv::countNonZero(hidden) == 0) {
        return;
    }
    face.mask = visible;
    face.grey.setTo(cv::mean(face.grey, visible), hidden);
    if (!face.colour.empty()) {
        face.colour.setTo(cv::mean(face.colour, visible), hidden);
    }
}

} // namespace partface
