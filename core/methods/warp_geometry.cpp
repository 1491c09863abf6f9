#include "core/methods/warp_geometry.h"

namespace partface {

Affine tangentOf(const Warp& warp, cv::Point2d point)
{
    Affine tangent = warp.affine;
    for (std::size_t k = 0; k < warp.anchors.size(); ++k) {
        const cv::Point2d offset = point - warp.anchors[k];
        const double height = std::exp(-offset.dot(offset) / warp.sigma);
        const cv::Point2d slope = offset * (-2 * height / warp.sigma);
        tangent += cv::Matx21d(warp.weights[k].x, warp.weights[k].y) *
                   cv::Matx13d(slope.x, slope.y, height - slope.dot(point));
    }
    return tangent;
}

std::optional<cv::Point2d> unwarp(const Warp& warp, cv::Point2d target)
{
    constexpr int mostSteps = 20;
    constexpr double closeEnough = 0.01;
    constexpr double flat = 1e-9;
    Affine tangent = warp.affine;
    for (int step = 0; step < mostSteps && std::abs(determinantOf(tangent)) > flat; ++step) {
        const cv::Point2d point = mapPoint(inverted(tangent), target);
        tangent = tangentOf(warp, point);
        if (cv::norm(mapPoint(tangent, point) - target) < closeEnough) {
            return point;
        }
    }
    return std::nullopt;
}

std::vector<cv::Point2d> samplePoints(cv::Size image)
{
    constexpr int steps = 16;
    std::vector<cv::Point2d> points;
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column) {
            points.emplace_back(double(column) * image.width / steps - 0.5, double(row) * image.height / steps - 0.5);
        }
    }
    return points;
}

Affine bestAffine(const Warp& warp, cv::Size probe)
{
    cv::Matx33d moments;
    cv::Matx32d targets;
    for (const cv::Point2d point : samplePoints(probe)) {
        const cv::Matx31d from(point.x, point.y, 1);
        const cv::Point2d to = warp(point);
        moments += from * from.t();
        targets += from * cv::Matx12d(to.x, to.y);
    }
    return moments.solve(targets, cv::DECOMP_CHOLESKY).t();
}

} // namespace partface
