#include "core/methods/warp_health.h"

#include "core/base/text.h"
#include "core/methods/warp_geometry.h"

#include <QLocale>

#include <opencv2/imgproc.hpp>

namespace partface {

Stretches stretchesOf(const Affine& affine)
{
    const double turning = cv::norm(cv::Point2d(affine(0, 0) + affine(1, 1), affine(1, 0) - affine(0, 1))) / 2;
    const double mirroring = cv::norm(cv::Point2d(affine(0, 0) - affine(1, 1), affine(1, 0) + affine(0, 1))) / 2;
    return {std::abs(turning - mirroring), turning + mirroring};
}

QStringList WarpHealth::warnings() const
{
    QStringList sentences;
    if (folds()) {
        sentences << Text::tr("The warp folds %1% of the probe over itself.").arg(std::ceil(100 * folded));
    }
    if (isSkewed()) {
        sentences << Text::tr("The warp stretches the probe %1 times as much one way as the other.")
                         .arg(QLocale().toString(skew, 'f', 1));
    }
    if (isThin()) {
        sentences << Text::tr("Little holds the warp: its pairs number %1 and span %2% of the probe.")
                         .arg(pairs)
                         .arg(qRound(100 * support));
    }
    return sentences;
}

WarpHealth healthOf(const Alignment& alignment, cv::Size probe)
{
    constexpr double mostSkew = 100;
    WarpHealth health;
    const std::vector<cv::Point2d> samples = samplePoints(probe);
    const auto isFolded = [&](cv::Point2d point) { return determinantOf(tangentOf(alignment.warp, point)) <= 0; };
    health.folded = double(std::ranges::count_if(samples, isFolded)) / double(samples.size());

    const auto [least, most] = stretchesOf(bestAffine(alignment.warp, probe));
    health.skew = most < mostSkew * least ? most / least : mostSkew;

    std::vector<cv::Point2f> places;
    for (const PointPair& pair : alignment.pairs) {
        if (std::ranges::find(places, cv::Point2f(pair.probe)) == places.end()) {
            places.emplace_back(pair.probe);
        }
    }
    health.pairs = static_cast<int>(places.size());
    if (!places.empty()) {
        std::vector<cv::Point2f> hull;
        cv::convexHull(places, hull);
        health.support = cv::contourArea(hull) / probe.area();
    }
    return health;
}

} // namespace partface
