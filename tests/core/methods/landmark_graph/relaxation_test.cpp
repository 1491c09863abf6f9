#include "core/methods/landmark_graph/belief.h"
#include "core/methods/landmark_graph/relaxation.h"

#include <gtest/gtest.h>

namespace partface {
namespace {

/// The gallery holds the probe's nodes, turned, and then decoys at random places whose texture fits better.
GraphPair graphsWithDecoys(int nodes, cv::RNG& random)
{
    const auto anywhere = [&] { return cv::Point2f(random.uniform(-0.5F, 0.5F), random.uniform(-0.5F, 0.5F)); };
    GraphPair graphs{{}, {}, cv::Mat1f(nodes, 2 * nodes, 1.0F)};
    for (int i = 0; i < nodes; ++i) {
        graphs.probe.push_back(anywhere());
        graphs.gallery.emplace_back(-graphs.probe[i].y, graphs.probe[i].x);
        graphs.squaredDistances(i, i) = 0.1F;
        graphs.squaredDistances(i, nodes + i) = 0.08F;
    }
    std::generate_n(std::back_inserter(graphs.gallery), nodes, anywhere);
    return graphs;
}

TEST(Relaxation, EdgesOverruleTextureAndRecoverThePlantedLabels)
{
    cv::RNG random(1);
    for (const int nodes : {12, 40, 100}) {
        RelaxationRounds rounds;
        const double score = relax(graphsWithDecoys(nodes, random), {}, &rounds);
        for (int i = 0; i < nodes; ++i) {
            EXPECT_LT(rounds.probabilities.front()(i, i), rounds.probabilities.front()(i, nodes + i));
            EXPECT_GT(rounds.probabilities.back()(i, i), 0.5) << i << " of " << nodes;
            EXPECT_NEAR(cv::sum(rounds.probabilities.back().row(i))[0], 1, 1e-5);
        }
        EXPECT_LT(rounds.changes.back(), RelaxationOptions().stop);
        EXPECT_NEAR(score, std::exp(-0.1 / (2 * 0.25 * 0.25)) / std::sqrt(2), 1e-5);
    }
}

TEST(Relaxation, OneRoundIsEquationsThreeAndFour)
{
    // Two nodes, each with one label of similarity 1, joined by edges of equal length.
    const GraphPair graphs{{{0, 0}, {1, 0}}, {{0, 0}, {0, 1}}, (cv::Mat1f(2, 2) << 0, 4, 4, 0)};
    RelaxationRounds rounds;
    relax(graphs, {.none = 0.25, .rounds = 1}, &rounds);
    const double label = 0.8 * 1 * (1 * 0.8 + 0.3 * 0.2);
    const double none = 0.2 * 0.25 * 0.3;
    ASSERT_EQ(rounds.probabilities.size(), 2);
    EXPECT_NEAR(rounds.probabilities[1](0, 0), label / (label + none), 1e-5);
}

TEST(Relaxation, UnlikeGraphsScoreNothing)
{
    EXPECT_EQ(relax({{{0, 0}}, {{0, 0}}, cv::Mat1f(1, 1, 2.0F)}, {}), 0);
}

TEST(Belief, DempstersRuleGivesTheWorkedAnswer)
{
    const Fusion fusion = fuse(std::array{Masses{0.6, 0.1, 0.3}, Masses{0.2, 0.5, 0.3}});
    EXPECT_NEAR(fusion.conflict, 0.32, 1e-12);
    EXPECT_NEAR(fusion.masses.same, 0.36 / 0.68, 1e-12);
    EXPECT_NEAR(fusion.masses.different, 0.23 / 0.68, 1e-12);
}

TEST(Belief, OddsMultiplyAndAHiddenRegionChangesNothing)
{
    cv::RNG random(2);
    for (int round = 0; round < 50; ++round) {
        const Masses a = massesOf(random.uniform(0.0, 0.3), 0.05, random.uniform(0.0, 0.99));
        const Masses b = massesOf(random.uniform(0.0, 0.3), 0.05, random.uniform(0.0, 0.99));
        const Masses fused = fuse(std::array{a, massesOf(0, 0.05, 0), b}).masses;
        EXPECT_NEAR(oddsAgainst(fused), oddsAgainst(a) * oddsAgainst(b), 1e-9);
    }
}

} // namespace
} // namespace partface
