#pragma once

#include <opencv2/core.hpp>

#include <cmath>

namespace partface {

/// [a b tx; c d ty], taking (x, y) to (a x + b y + tx, c x + d y + ty). Pixel centres are whole numbers; y points down.
using Affine = cv::Matx23d;

inline cv::Point2d mapPoint(const Affine& map, cv::Point2d point)
{
    return {map(0, 0) * point.x + map(0, 1) * point.y + map(0, 2),
            map(1, 0) * point.x + map(1, 1) * point.y + map(1, 2)};
}

inline double determinantOf(const Affine& map)
{
    return map(0, 0) * map(1, 1) - map(0, 1) * map(1, 0);
}

/// By how much the map stretches lengths, on average.
inline double scaleOf(const Affine& map)
{
    return std::sqrt(std::abs(determinantOf(map)));
}

/// The map that applies `first` and then `second`.
inline Affine compose(const Affine& second, const Affine& first)
{
    return second * cv::Matx33d(first(0, 0), first(0, 1), first(0, 2), first(1, 0), first(1, 1), first(1, 2), 0, 0, 1);
}

inline Affine inverted(const Affine& map)
{
    const Affine linear = Affine(map(1, 1), -map(0, 1), 0, -map(1, 0), map(0, 0), 0) * (1 / determinantOf(map));
    return compose(linear, {1, 0, -map(0, 2), 0, 1, -map(1, 2)});
}

/// Scales and turns (clockwise on screen) about `from`, and moves that point to `to`.
inline Affine similarity(double scale, double radians, cv::Point2d from, cv::Point2d to)
{
    const double c = scale * std::cos(radians);
    const double s = scale * std::sin(radians);
    return {c, -s, to.x - c * from.x + s * from.y, s, c, to.y - s * from.x - c * from.y};
}

} // namespace partface
