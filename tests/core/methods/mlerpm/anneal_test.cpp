#include "core/methods/mlerpm/pair_match.h"
#include "core/methods/mlerpm/set_distance.h"

#include <gtest/gtest.h>

namespace partface {
namespace {

/// Probe point i belongs with gallery point i, and their textures are the most alike.
PointSets plantedSets(const Warp& warp, int count, cv::RNG& random)
{
    PointSets sets{{}, {}, cv::Mat1f(count, count)};
    random.fill(sets.textureCost, cv::RNG::UNIFORM, 150, 600);
    for (int i = 0; i < count; ++i) {
        sets.probe.emplace_back(random.uniform(10.0F, 118.0F), random.uniform(10.0F, 118.0F));
        sets.gallery.emplace_back(warp(sets.probe.back()));
        sets.textureCost(i, i) = 30;
    }
    return sets;
}

TEST(AnnealTest, RecoversABentWarpAndLeavesTheOutliers)
{
    cv::RNG random(2);
    const Warp planted{{1.08, -0.06, 2, 0.04, 0.95, -3}, {{50, 70}}, {{7, -5}}, 1500};
    PointSets sets = plantedSets(planted, 60, random);
    constexpr int outliers = 15;
    for (int i = 0; i < outliers; ++i) {
        sets.gallery[i] += 35 * cv::Point2f(std::cos(float(i)), std::sin(float(i)));
    }
    const Annealed annealed = anneal(sets, PairOptions().annealing, 0);
    const Annealed rigid = anneal(sets, {.anchors = 0}, 0);
    for (int i = outliers; i < 60; ++i) {
        EXPECT_EQ(partnerOf(annealed, i), i);
        EXPECT_LT(cv::norm(annealed.warp(sets.probe[i]) - planted(sets.probe[i])), 2);
    }
    EXPECT_NEAR(annealed.mass, 60 - outliers, 2);
    EXPECT_LT(annealed.geometry, rigid.geometry / 3);
}

TEST(AnnealTest, TheCloserOfTwoRivalsTakesThePoint)
{
    cv::RNG random(3);
    PointSets sets = plantedSets({}, 12, random);
    sets.probe[1] = sets.probe[0];
    sets.gallery[1] = {500, 500};
    sets.textureCost(1, 0) = 90;
    const Annealed annealed = anneal(sets, {}, 0);
    EXPECT_GT(annealed.correspondence(0, 0), 0.9);
    EXPECT_GT(annealed.correspondence(1, 12), 0.9);
}

TEST(AnnealTest, TheTraceFollowsTheScheduleAndChangesNothing)
{
    cv::RNG random(4);
    const PointSets sets = plantedSets({similarity(1.1, 0.1, {64, 64}, {60, 66})}, 20, random);
    const AnnealOptions options{.startTemperature = 160, .endTemperature = 10, .rate = 0.5, .tolerance = 0};
    Trace trace;
    const Annealed traced = anneal(sets, options, 7, &trace);
    EXPECT_EQ(setDistance(traced), setDistance(anneal(sets, options, 7)));
    ASSERT_EQ(trace.frames.size(), 5);
    EXPECT_FALSE(trace.converged);
    EXPECT_EQ(trace.frames.back().temperature, 10);
    EXPECT_DOUBLE_EQ(trace.frames.back().lambda2, std::pow(options.lambda2Rate, 4));
    EXPECT_LT(trace.frames.front().energy.entropy, 0);

    // The geometry term of Eq. 1, worked out again from what the last frame shows.
    const AnnealingFrame& last = trace.frames.back();
    double geometry = 0;
    for (int i = 0; i < 20; ++i) {
        for (int j = 0; j < 20; ++j) {
            geometry += last.correspondence(i, j) *
                        std::pow(cv::norm(last.warp(sets.probe[i]) - cv::Point2d(sets.gallery[j])), 2);
        }
    }
    EXPECT_NEAR(last.energy.geometry, geometry, 0.01);

    Trace early;
    anneal(sets, {.endTemperature = 0.5}, 7, &early);
    EXPECT_TRUE(early.converged);
    EXPECT_GT(early.frames.back().temperature, 1);
}

TEST(AnnealTest, NamesWhatWentWrong)
{
    cv::RNG random(5);
    PointSets mirrored = plantedSets({{-1, 0, 128, 0, 1, 0}}, 20, random);
    mirrored.start = {-1, 0, 128, 0, 1, 0};
    EXPECT_EQ(failureOf(anneal(mirrored, {}, 0), 3), Failure::MirroredWarp);
    const PointSets flattened = plantedSets({{1, 0, 0, 0, 0, 64}}, 20, random);
    EXPECT_EQ(failureOf(anneal(flattened, {.reward = 3000, .pull = 0}, 0), 3), Failure::CollapsedWarp);
    const PointSets faraway = plantedSets({{1, 0, 900, 0, 1, 0}}, 20, random);
    EXPECT_EQ(failureOf(anneal(faraway, {}, 0), 3), Failure::TooFewMatches);
}

TEST(AnnealTest, TheDistanceIsEquations7And8)
{
    EXPECT_NEAR(skewness(similarity(0.3, 2, {}, {})), 0, 1e-9);
    EXPECT_DOUBLE_EQ(skewness({0.5, 0, 0, 0, 1, 0}), 3 * 4);
    EXPECT_DOUBLE_EQ(skewness({0, -2, 0, 4, 0, 0}), 3 * 9);
    EXPECT_DOUBLE_EQ(setDistance({{{0.5, 0, 0, 0, 1, 0}}, {}, 4, 8, 24}), 8.0 * 13 / 4);
}

TEST(AnnealTest, DegenerateSetsAndExtremeOptionsStayFinite)
{
    cv::RNG random(6);
    for (int trial = 0; trial < 300; ++trial) {
        const double squash = trial % 3 == 0 ? 0 : 1;
        PointSets sets = plantedSets({{1, 0, 0, 0, squash, 0}}, random.uniform(1, 14), random);
        for (cv::Point2f& point : sets.probe) {
            point = {trial % 5 == 0 ? 20 : point.x, trial % 2 == 0 ? 20 : point.y};
        }
        Values values;
        for (const Parameter& parameter : parametersOf<AnnealOptions>()) {
            const std::array choices{parameter.range.minimum, parameter.range.maximum,
                                     parameter.defaultValue.toDouble()};
            values[parameter.key] = choices.at(random.uniform(0, 3));
        }
        values["anneal.robust"] = trial % 7 < 4;
        const Annealed annealed = anneal(sets, readOptions<AnnealOptions>(values), trial);
        ASSERT_TRUE(cv::checkRange(annealed.correspondence, true, nullptr, 0, 1.001)) << trial;
        ASSERT_TRUE(cv::checkRange(annealed.warp.affine)) << trial;
        for (int j = 0; j + 1 < annealed.correspondence.cols; ++j) {
            ASSERT_NEAR(cv::sum(annealed.correspondence.col(j))[0], 1, 1e-3);
        }
        if (!failureOf(annealed, 1)) {
            ASSERT_TRUE(std::isfinite(setDistance(annealed)) && setDistance(annealed) >= 0) << trial;
        }
    }
}

} // namespace
} // namespace partface
