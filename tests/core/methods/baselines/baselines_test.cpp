#include "core/features/features.h"
#include "core/methods/baselines/dictionary.h"
#include "tests/support/method_run.h"
#include "tests/support/sample_faces.h"

#include <gtest/gtest.h>

namespace partface {
namespace {

using test::faceOf;
using test::MethodRun;
using test::samplePixels;

std::ptrdiff_t closestOf(const std::vector<Score>& scores)
{
    return std::min_element(scores.begin(), scores.end()) - scores.begin();
}

class EveryBaseline : public testing::TestWithParam<const char*> {};

TEST_P(EveryBaseline, FindsAGalleryImageAndExplainsItsScore)
{
    const LabelledFaces gallery = test::sampleGallery(3, 2);
    for (const char* preset : {"default", "paper"}) {
        const MethodRun run({.method = GetParam(), .preset = preset}, gallery);
        const std::vector<Score> scores = run.score(*gallery.faces[3]);
        EXPECT_EQ(closestOf(scores), 3);
        const Explanation explanation = run.explain(*gallery.faces[3], 2);
        EXPECT_EQ(explanation.score, scores[2]);
        double sum = 0;
        for (const Term& term : explanation.terms.value().terms) {
            sum += term.value;
        }
        EXPECT_FLOAT_EQ(sum, scores[2].distance().value());
    }
}

TEST_P(EveryBaseline, AFlatImageOnEitherSideIsFeatureless)
{
    const FacePtr flat = faceOf(cv::Mat1b(30, 30, 80));
    const FacePtr face = faceOf(samplePixels(0, 0));
    const MethodRun run({.method = GetParam()}, test::strangers({flat, face}));
    EXPECT_EQ(run.score(*face).at(0), Score(Failure::Featureless));
    EXPECT_EQ(run.score(*flat).at(1), Score(Failure::Featureless));
}

TEST_P(EveryBaseline, EveryParameterIsSafeAtBothEnds)
{
    test::expectSafeAtBothEnds(GetParam());
}

INSTANTIATE_TEST_SUITE_P(Baselines, EveryBaseline, testing::Values("lowe", "hausdorff", "emd", "src", "crc"));

TEST(BaselinesTest, SetDistancesAgreeWithTheirDefinitions)
{
    const LabelledFaces gallery = test::sampleGallery(1, 1);
    const FacePtr probe = faceOf(samplePixels(0, 3));
    const cv::Mat1f ours = findFeatures(*probe, {}).descriptors.values() / Descriptors::unit;
    const cv::Mat1f theirs = findFeatures(*gallery.faces[0], {}).descriptors.values() / Descriptors::unit;
    cv::Mat1f distances;
    cv::batchDistance(ours, theirs, distances, CV_32F, cv::noArray());
    cv::Mat1f rows;
    cv::Mat1f columns;
    cv::sort(distances, rows, cv::SORT_EVERY_ROW);
    cv::sort(distances, columns, cv::SORT_EVERY_COLUMN);
    cv::Mat1f ourMean;
    cv::Mat1f theirMean;
    cv::reduce(ours, ourMean, 0, cv::REDUCE_AVG);
    cv::reduce(theirs, theirMean, 0, cv::REDUCE_AVG);

    const auto distanceBy = [&](const Settings& settings) {
        return MethodRun(settings, gallery).score(*probe).at(0).distance().value();
    };
    EXPECT_FLOAT_EQ(distanceBy({.method = "lowe"}), 1.0F / cv::countNonZero(rows.col(0) < 0.8 * rows.col(1)));
    EXPECT_NEAR(distanceBy({.method = "hausdorff"}),
                std::max(cv::norm(rows.col(0), cv::NORM_INF), cv::norm(columns.row(0), cv::NORM_INF)), 1e-5);
    EXPECT_NEAR(distanceBy({.method = "emd", .changes = {{"emd.clusters", 1}}}), cv::norm(ourMean, theirMean), 0.015);
}

TEST(BaselinesTest, CodesRecoverAPlantedMixtureAndCover)
{
    Eigen::MatrixXf images(200, 40);
    cv::RNG(1).fill(cv::Mat(40, 200, CV_32F, images.data()), cv::RNG::NORMAL, 0, 1);
    images.colwise().normalize();
    Code planted{Eigen::VectorXf::Zero(40), Eigen::VectorXf::Zero(200)};
    planted.mixture(5) = 0.7F;
    planted.mixture(31) = 0.4F;
    planted.cover.head(30).setConstant(0.1F);

    const Code sparse = Dictionary(images, 1).sparseCode(images * planted.mixture + planted.cover, 200, {});
    EXPECT_LT((sparse.mixture - planted.mixture).norm(), 0.01);
    EXPECT_LT((sparse.cover - planted.cover).norm(), 0.01);
    EXPECT_LT((Dictionary(images, 1e-3).collaborativeCode(images * planted.mixture).mixture - planted.mixture).norm(),
              0.01);
}

TEST(BaselinesTest, AnImageLeftOutLendsNoEvidence)
{
    const LabelledFaces gallery = test::sampleGallery(3, 2);
    LabelledFaces without = gallery;
    without.faces.pop_back();
    without.personOf.pop_back();
    for (const char* method : {"src", "crc"}) {
        const std::vector<Score> blind = MethodRun({.method = method}, gallery).score(*gallery.faces[5], {5});
        const std::vector<Score> absent = MethodRun({.method = method}, without).score(*gallery.faces[5]);
        EXPECT_NEAR(blind[4].distance().value(), absent[4].distance().value(), 1e-3);
    }
}

} // namespace
} // namespace partface
