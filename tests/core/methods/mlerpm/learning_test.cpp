#include "core/methods/mlerpm/learn_metric.h"
#include "core/methods/mlerpm/metric_loss.h"
#include "tests/support/method_run.h"
#include "tests/support/sample_faces.h"

#include <gmock/gmock.h>

namespace partface {
namespace {

using testing::HasSubstr;

Metric learnedFrom(const LabelledFaces& gallery, const Progress& progress = {})
{
    Cache cache;
    return learnMetric(gallery, {{}, 0, cache, progress});
}

TrainingPair pairDifferingBy(const cv::Matx14f& spread, cv::RNG& random)
{
    cv::Mat1f differences(20, 4);
    random.fill(differences, cv::RNG::NORMAL, 0, 1);
    return {eigenRows(differences * cv::Mat1f(cv::Matx44f::diag(spread.t()))), 1, 0};
}

TEST(LearningTest, TheLossIsEquation11)
{
    const auto pairAt = [](float difference, double offset) {
        return TrainingPair{FloatRows::Constant(1, 2, difference), 3, offset};
    };
    // Under the identity the distances are 3 d^2 + offset: 4 for the mate, and 3.5 and 12 for the rivals.
    const TrainingExample example{{pairAt(1, 1)}, {pairAt(1, 0.5), pairAt(2, 0)}};
    EXPECT_NEAR(metricLoss({example}, 5 * FloatRows::Identity(2, 2), 10), 4 + 10 * 1.5, 1e-5);
}

TEST(LearningTest, WeightMovesToThePlantedDirection)
{
    // Mates differ most along the first axis, and only rivals differ along the last.
    cv::RNG random(1);
    std::vector<TrainingExample> examples(30);
    for (TrainingExample& example : examples) {
        example = {{pairDifferingBy({3, 1, 1, 0.3F}, random)}, {pairDifferingBy({1, 1, 1, 2}, random)}};
    }
    FloatRows factor = FloatRows::Identity(4, 4);
    const double before = metricLoss(examples, factor, 10);
    for (int step = 0; step < 20; ++step) {
        factor = descend(examples, factor, 10, 0.1);
    }
    EXPECT_LT(metricLoss(examples, factor, 10), before / 10);
    EXPECT_GT(factor.col(3).norm(), 3 * factor.col(0).norm());

    const FloatRows kept = whiteningFactor(examples, pairDifferingBy({3, 3, 3, 3}, random).differences, 1);
    EXPECT_GT(std::abs(kept(0, 3)), 3 * std::abs(kept(0, 0)));
}

TEST(LearningTest, LowersTheLossAndSurvivesItsBytes)
{
    const Metric metric = learnedFrom(test::sampleGallery(6, 4));
    const LearningReport report = metric.report();
    ASSERT_GT(report.loss.size(), 5);
    EXPECT_LT(report.loss.back(), report.loss.front());
    EXPECT_TRUE(report.neighbourhoods.at(0).neighbours.at(0).samePerson);
    EXPECT_FALSE(metric.fits({{"features.descriptor", "surf"}}));

    const QByteArray bytes = metric.bytes();
    const Metric read = Metric::fromBytes(bytes);
    const Features features = findFeatures(*test::faceOf(test::samplePixels(9, 0)), {});
    EXPECT_EQ(read.apply(features).descriptors.dimensions(), 64);
    EXPECT_EQ(read.apply(features).bytes(), metric.apply(features).bytes());
    EXPECT_EQ(read.bytes(), bytes);
    EXPECT_THROW(Metric::fromBytes(bytes.chopped(1)), InputError);
    EXPECT_THROW(Metric::fromBytes({}), InputError);
}

TEST(LearningTest, WithNothingToLearnFromItSaysThatItUsesTheIdentity)
{
    LabelledFaces twins = test::sampleGallery(1, 2);
    twins.faces[1] = twins.faces[0];
    LabelledFaces flat = twins;
    flat.faces.assign(2, test::faceOf(cv::Mat1b(40, 40, 9)));
    const Features features = findFeatures(*twins.faces[0], {});
    for (const LabelledFaces& gallery : {test::sampleGallery(3, 1), twins, flat}) {
        const Metric metric = Metric::fromBytes(learnedFrom(gallery).bytes());
        EXPECT_THAT(metric.report().summary.toStdString(), HasSubstr("identity"));
        EXPECT_EQ(metric.apply(features).bytes(), features.bytes());
    }
}

TEST(LearningTest, ReportsProgressAndStops)
{
    std::stop_source stop;
    const Progress progress{stop.get_token(), [&](const QString& task, int, int) {
                                if (task.contains("round 2")) {
                                    stop.request_stop();
                                }
                            }};
    EXPECT_THROW(learnedFrom(test::sampleGallery(3, 4), progress), Cancelled);
}

} // namespace
} // namespace partface
