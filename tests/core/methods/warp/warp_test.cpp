#include "core/methods/warp_geometry.h"
#include "core/methods/warp_health.h"
#include "core/methods/warp_image.h"

#include <gtest/gtest.h>

namespace partface {
namespace {

const cv::Size probeSize(80, 80);

Warp bentWarp(cv::Point2d bend)
{
    return {similarity(1.2, 0.5, {40, 40}, {64, 64}), {{30, 50}}, {bend}, 400};
}

Alignment heldAtGrid(const Warp& warp)
{
    Alignment alignment{warp, {}};
    for (const cv::Point2d point : samplePoints(probeSize)) {
        alignment.pairs.push_back({point, warp(point), 1});
    }
    return alignment;
}

TEST(WarpTest, UnwarpUndoesTheWarp)
{
    const Warp warp = bentWarp({9, -6});
    for (const cv::Point2d point : samplePoints(probeSize)) {
        EXPECT_LT(cv::norm(unwarp(warp, warp(point)).value() - point), 0.05);
    }
}

TEST(WarpTest, TheBestAffineTakesInWhatTheAnchorsDo)
{
    const Warp wide{Affine::eye(), {{40, 40}}, {{5, -3}}, 1e9};
    EXPECT_LT(cv::norm(bestAffine(wide, probeSize) - Affine(1, 0, 5, 0, 1, -3)), 1e-3);
}

TEST(WarpTest, EachPixelLandsWhereTheWarpSendsIt)
{
    cv::Mat2f places(probeSize);
    places.forEach([](cv::Vec2f& place, const int* at) { place = cv::Vec2f(at[1], at[0]); });
    cv::Mat1b present(probeSize, uchar(0));
    present(cv::Rect(1, 1, 78, 39)) = 1;
    const Warp warp = bentWarp({9, -6});
    const WarpedImage warped = warpImage(places, present, warp, {127, 129});
    ASSERT_EQ(warped.pixels.size(), cv::Size(127, 129));
    std::vector<cv::Point> covered;
    cv::findNonZero(warped.mask, covered);
    double area = 0;
    for (const cv::Point2d point : samplePoints({78, 39})) {
        area += determinantOf(tangentOf(warp, point + cv::Point2d(1, 1))) * 78 * 39 / (17 * 17);
    }
    EXPECT_NEAR(covered.size(), area, area / 50);
    for (const cv::Point pixel : covered) {
        ASSERT_LT(cv::norm(warp(cv::Point2f(warped.pixels.at<cv::Vec2f>(pixel))) - cv::Point2d(pixel)), 0.3);
    }
}

TEST(WarpTest, TheErrorCountsOnlyTheOverlap)
{
    const WarpedImage warped = warpImage(cv::Mat1b(10, 10, 100), {}, {{1, 0, 5, 0, 1, 0}}, {20, 20});
    cv::Mat1b present(20, 20, 255);
    present.rowRange(0, 4) = 0;
    const WarpedImage error = errorImage(warped, cv::Mat1b(20, 20, 130), present);
    EXPECT_EQ(cv::countNonZero(error.mask), 60);
    EXPECT_EQ(cv::sum(error.pixels)[0], 60 * 30);
}

TEST(WarpTest, ACollapsedWarpDrawsNothing)
{
    EXPECT_EQ(cv::countNonZero(warpImage(cv::Mat1b(probeSize, 9), {}, {Affine::zeros()}, probeSize).mask), 0);
}

TEST(WarpTest, EachFaultIsFlaggedAlone)
{
    const auto flags = [](const Alignment& alignment) {
        const WarpHealth health = healthOf(alignment, probeSize);
        return std::tuple(health.folds(), health.isSkewed(), health.isThin(), health.warnings().size());
    };
    EXPECT_EQ(flags(heldAtGrid(bentWarp({9, -6}))), std::tuple(false, false, false, 0));
    EXPECT_EQ(flags(heldAtGrid(bentWarp({40, 0}))), std::tuple(true, false, false, 1));
    EXPECT_EQ(flags(heldAtGrid({{1.6, 0, 0, 0, 1, 0}})), std::tuple(false, true, false, 1));
    Alignment inALine = heldAtGrid({});
    inALine.pairs.resize(10);
    EXPECT_EQ(flags(inALine), std::tuple(false, false, true, 1));
}

} // namespace
} // namespace partface
