#include "core/features/surf.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace partface {
namespace {

constexpr int samplesAcross = 20;
constexpr int samplesInCell = 5;
constexpr int cellsAcross = samplesAcross / samplesInCell;
constexpr double middleSample = (samplesAcross - 1) / 2.0;
constexpr double weightSigma = 3.3;

/// The responses along x and y of the wavelets of side 2s round `centre`, whose origin is the image's corner.
cv::Point2d haarResponse(const cv::Mat1d& integral, cv::Point2d centre, double s)
{
    if (centre.x < s || centre.y < s || centre.x + s >= integral.cols - 1 || centre.y + s >= integral.rows - 1) {
        return {};
    }
    const auto sumUpTo = [&](int across, int down) {
        const double x = centre.x + across * s;
        const double y = centre.y + down * s;
        const int column = static_cast<int>(x);
        const int row = static_cast<int>(y);
        const double* above = &integral(row, column);
        const double* below = &integral(row + 1, column);
        const double top = above[0] + (x - column) * (above[1] - above[0]);
        const double bottom = below[0] + (x - column) * (below[1] - below[0]);
        return top + (y - row) * (bottom - top);
    };
    const double topLeft = sumUpTo(-1, -1);
    const double whole = sumUpTo(1, 1) - sumUpTo(1, -1) - sumUpTo(-1, 1) + topLeft;
    const double left = sumUpTo(0, 1) - sumUpTo(0, -1) - sumUpTo(-1, 1) + topLeft;
    const double upper = sumUpTo(1, 0) - sumUpTo(1, -1) - sumUpTo(-1, 0) + topLeft;
    return {whole - 2 * left, whole - 2 * upper};
}

} // namespace

cv::Mat1f surfSums(const cv::Mat1b& grey, const std::vector<Keypoint>& keypoints)
{
    cv::Mat1d integral;
    cv::integral(grey, integral, CV_64F);
    const cv::Mat1d weights = cv::getGaussianKernel(samplesAcross, weightSigma);
    cv::Mat1f sums(static_cast<int>(keypoints.size()), surfDimensions, 0.0F);
    for (int k = 0; k < sums.rows; ++k) {
        const Keypoint& keypoint = keypoints[k];
        const double s = keypoint.size / 2;
        const double radians = keypoint.degrees * std::numbers::pi / 180;
        const cv::Point2d along(std::cos(radians), std::sin(radians));
        const cv::Point2d across(-along.y, along.x);
        const cv::Point2d centre = cv::Point2d(keypoint.position) + cv::Point2d(0.5, 0.5);
        for (int row = 0; row < samplesAcross; ++row) {
            for (int column = 0; column < samplesAcross; ++column) {
                const cv::Point2d place =
                    centre + s * ((column - middleSample) * along + (row - middleSample) * across);
                const cv::Point2d response = weights(row) * weights(column) * haarResponse(integral, place, s);
                const auto dx = static_cast<float>(response.dot(along));
                const auto dy = static_cast<float>(response.dot(across));
                float* cell = &sums(k, 4 * (row / samplesInCell * cellsAcross + column / samplesInCell));
                cell[0] += dx;
                cell[1] += dy;
                cell[2] += std::abs(dx);
                cell[3] += std::abs(dy);
            }
        }
    }
    return sums;
}

} // namespace partface
