#include "core/features/instruction_set.h"
#include "core/features/nearest.h"

#include <gtest/gtest.h>

namespace partface {
namespace {

class NearestTest : public testing::TestWithParam<InstructionSet> {
protected:
    void SetUp() override { setInstructionSet(GetParam()); }
    void TearDown() override { setInstructionSet(availableInstructionSets().back()); }
};

/// A third of the values are clipped to the ends of the range, where a 16-bit sum would overflow first.
Descriptors randomDescriptors(int count, int dimensions, cv::RNG& random)
{
    cv::Mat1f rows(count, dimensions);
    random.fill(rows, cv::RNG::UNIFORM, -95, 95);
    return Descriptors(rows, 1);
}

TEST_P(NearestTest, AgreesWithAPlainSearchAtEverySize)
{
    cv::RNG random(1);
    for (int trial = 0; trial < 60; ++trial) {
        const int dimensions = 4 * random.uniform(1, 49);
        const Descriptors queries = randomDescriptors(trial + 1, dimensions, random);
        const Descriptors among = randomDescriptors(random.uniform(2, 30), dimensions, random);
        const std::vector<Neighbours> found = Queries(queries).twoNearest(among);
        ASSERT_EQ(found.size(), queries.count());
        const cv::Mat1f left = queries.values();
        const cv::Mat1f right = among.values();
        for (int i = 0; i < queries.count(); ++i) {
            std::vector<std::pair<double, int>> plain(among.count());
            for (int j = 0; j < among.count(); ++j) {
                plain[j] = {cv::norm(left.row(i), right.row(j), cv::NORM_L2SQR), j};
            }
            std::ranges::sort(plain);
            EXPECT_EQ(found[i].index, plain[0].second);
            EXPECT_EQ(found[i].nearest, plain[0].first);
            EXPECT_EQ(found[i].second, plain[1].first);
            const std::array rows{i};
            const std::array columns{plain[1].second};
            EXPECT_EQ(squaredDistances(queries, rows, among, columns, 0.5F)(0, 0), plain[1].first / 2);
        }
    }
}

TEST_P(NearestTest, TwinsAndALoneDescriptorFailTheRatioTest)
{
    const Queries queries(Descriptors(cv::Mat1f(1, 8, 3.0F), 1));
    for (const int count : {1, 9}) {
        const Neighbours found = queries.twoNearest(Descriptors(cv::Mat1f(count, 8, 5.0F), 1)).at(0);
        EXPECT_EQ(found.index, 0);
        EXPECT_EQ(found.nearest, 32);
        EXPECT_FALSE(found.passes(1));
    }
    EXPECT_TRUE(queries.twoNearest({}).empty());
}

INSTANTIATE_TEST_SUITE_P(EveryInstructionSet, NearestTest, testing::ValuesIn(availableInstructionSets()));

TEST(RatioTest, IsOnDistancesThatAreNotSquared)
{
    const Neighbours found{.nearest = 49, .second = 100};
    EXPECT_TRUE(found.passes(0.71));
    EXPECT_FALSE(found.passes(0.69));
}

} // namespace
} // namespace partface
