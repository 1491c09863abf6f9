#include "core/features/instruction_set.h"
#include "core/methods/dense/byte_product.h"
#include "core/methods/dense/discriminant.h"

#include <gtest/gtest.h>

namespace partface {
namespace {

TEST(ByteProduct, EveryInstructionSetGivesTheExactProductOfAnyShape)
{
    cv::RNG random(1);
    for (const InstructionSet set : availableInstructionSets()) {
        setInstructionSet(set);
        for (int trial = 0; trial < 30; ++trial) {
            cv::Mat1b rows(random.uniform(1, 25), 4 * random.uniform(1, 12));
            cv::Mat_<std::int8_t> columns(random.uniform(1, 70), rows.cols);
            random.fill(rows, cv::RNG::UNIFORM, 0, 128);
            random.fill(columns, cv::RNG::UNIFORM, -128, 128);
            const cv::Mat1d expected = (cv::Mat1d(rows) - rowZero) * cv::Mat1d(columns).t();
            const ByteColumns packed(columns);
            EXPECT_EQ(cv::norm(cv::Mat1d(packed.multiply(rows).colRange(0, columns.rows)), expected), 0);
            EXPECT_EQ(cv::norm(packed.unpacked().rowRange(0, columns.rows), columns), 0);
        }
    }
}

TEST(Discriminant, FindsTheQuietAxisAlongWhichPeopleDiffer)
{
    constexpr int planted = 5;
    cv::RNG random(2);
    cv::Mat1b samples(400, 8);
    random.fill(samples, cv::RNG::NORMAL, rowZero, 15);
    std::vector<int> personOf;
    for (int i = 0; i < samples.rows; ++i) {
        personOf.push_back(i % 10);
        samples(i, planted) = rowByte(static_cast<float>(i % 10 - 4.5 + random.gaussian(1)));
    }
    const Scatter scatter = scatterOf(samples, personOf);
    ASSERT_EQ(scatter.freedom, 390);
    const Discriminant found = discriminantOf(scatter.within / 390, scatter.means / std::sqrt(10), 0, 2);
    EXPECT_GT(std::abs(found.directions(0, planted)), 0.99 * cv::norm(found.directions.row(0)));
    EXPECT_NEAR(found.ratios[0], 8.25 / (1 + 1.0 / 12), 1.5);
    EXPECT_LT(found.ratios[1], 0.2);
}

} // namespace
} // namespace partface
