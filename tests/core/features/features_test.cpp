#include "core/base/error.h"
#include "core/features/features.h"
#include "core/features/nearest.h"
#include "core/features/surf.h"
#include "tests/support/sample_faces.h"

#include <gtest/gtest.h>
#include <opencv2/imgproc.hpp>

namespace partface {
namespace {

using test::faceOf;
using test::samplePixels;

TEST(FeaturesTest, FindsABlobAtItsCentre)
{
    cv::Mat1b pixels(80, 80, uchar(40));
    cv::circle(pixels, {30, 44}, 5, 220, cv::FILLED);
    for (const auto& [side, upright] : {std::pair(80, false), {80, true}, {60, false}}) {
        const Keypoint strongest =
            findFeatures(*faceOf(pixels(cv::Rect(0, 0, side, side))), {.upright = upright}).keypoints.at(0);
        EXPECT_LT(cv::norm(strongest.position - cv::Point2f(30, 44)), 0.15);
        EXPECT_NEAR(strongest.size, 10 / std::sqrt(2), 1);
    }
}

TEST(FeaturesTest, EveryDescriptorSurvivesAQuarterTurnUnlessUpright)
{
    const cv::Mat1b pixels = samplePixels(0, 0);
    cv::Mat1b turned;
    cv::rotate(pixels, turned, cv::ROTATE_90_CLOCKWISE);
    const auto shareFoundAgain = [&](const FeatureOptions& options) {
        const Features before = findFeatures(*faceOf(pixels), options);
        const Features after = findFeatures(*faceOf(turned), options);
        EXPECT_EQ(before.descriptors.dimensions(), dimensionsOf(options.descriptor));
        const std::vector<Neighbours> found = Queries(before.descriptors).twoNearest(after.descriptors);
        double right = 0;
        for (std::size_t i = 0; i < found.size(); ++i) {
            const cv::Point2f at = before.keypoints[i].position;
            right +=
                cv::norm(after.keypoints[found[i].index].position - cv::Point2f(pixels.rows - 1 - at.y, at.x)) < 1.5;
        }
        return right / double(found.size());
    };
    using enum DescriptorKind;
    for (const DescriptorKind kind : {RootSift, Sift, Surf, SiftSurf}) {
        EXPECT_GT(shareFoundAgain({.descriptor = kind}), 0.75);
        EXPECT_LT(shareFoundAgain({.descriptor = kind, .upright = true}), 0.2);
    }
}

TEST(FeaturesTest, SurfSeesARampAlongItsOwnAxes)
{
    cv::Mat1b ramp(100, 100);
    ramp.forEach([](uchar& value, const int* at) { value = static_cast<uchar>(2 * at[1]); });
    const cv::Mat1f sums = surfSums(ramp, {{{50, 50}, 4, 0}, {{50, 50}, 4, 90}});
    for (int cell = 0; cell < surfDimensions; cell += 4) {
        const float slope = sums(0, cell);
        EXPECT_GT(slope, 0);
        EXPECT_LT(cv::norm(sums.row(0).colRange(cell, cell + 4), cv::Matx14f(slope, 0, slope, 0)), 1e-4);
        EXPECT_LT(cv::norm(sums.row(1).colRange(cell, cell + 4), cv::Matx14f(0, -slope, 0, slope)), 1e-4);
    }
    EXPECT_GT(sums(0, 4 * 5), 10 * sums(0, 0));
}

TEST(FeaturesTest, TheLimitKeepsTheStrongestOutsideTheMask)
{
    Face face = *faceOf(samplePixels(1, 0));
    face.mask = cv::Mat1b(face.grey.size(), 255);
    face.mask.rowRange(0, 70) = 0;
    const Features all = findFeatures(face, {});
    const Features few = findFeatures(face, {.limit = 10});
    ASSERT_EQ(few.keypoints.size(), 10);
    EXPECT_EQ(few.descriptors.count(), 10);
    EXPECT_EQ(few.keypoints.back().response, all.keypoints.at(9).response);
    for (const Keypoint& keypoint : all.keypoints) {
        EXPECT_GT(keypoint.position.y, 69);
    }
}

TEST(FeaturesTest, FlatAndTinyImagesHaveNone)
{
    for (const cv::Size size : {cv::Size(1, 1), cv::Size(200, 2), cv::Size(8, 8), cv::Size(64, 64)}) {
        const Features features = findFeatures(*faceOf(cv::Mat1b(size, 90)), {});
        EXPECT_TRUE(Features::fromBytes(features.bytes()).keypoints.empty());
    }
}

TEST(FeaturesTest, ReadsTheFirstLayoutAndRefusesDamage)
{
    const QByteArray stored =
        QByteArray::fromHex("01fe033f 0000803f 00000040 00004040 00008040 0000a040 01000000 04000000 01000000");
    const Features features = Features::fromBytes(stored);
    EXPECT_EQ(features.keypoints.at(0).position, cv::Point2f(1, 2));
    EXPECT_EQ(features.keypoints[0].degrees, 4);
    EXPECT_EQ(features.descriptors.row(0)[1], -2);
    EXPECT_EQ(features.bytes(), stored);

    for (qsizetype length = 0; length < stored.size(); ++length) {
        EXPECT_THROW(Features::fromBytes(stored.left(length)), InputError);
    }
    EXPECT_THROW(Features::fromBytes(QByteArray(stored).replace(4, 4, QByteArray(4, '\xff'))), InputError);
}

} // namespace
} // namespace partface
