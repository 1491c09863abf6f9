#include "core/dataset/sample.h"
#include "core/features/instruction_set.h"
#include "core/methods/table.h"
#include "core/methods/warp_geometry.h"
#include "core/methods/warp_health.h"
#include "core/pipeline/pipeline.h"
#include "tests/support/method_run.h"
#include "tests/support/sample_faces.h"

#include <gtest/gtest.h>
#include <opencv2/imgproc.hpp>

#include <numbers>

namespace partface {
namespace {

using test::faceOf;
using test::MethodRun;
using test::samplePixels;

TEST(MlerpmTest, RecoversAPlantedWarpAtAnyTurnAndScaleUnderACover)
{
    cv::RNG random(1);
    for (int trial = 0; trial < 24; ++trial) {
        const cv::Mat1b gallery = samplePixels(trial % test::samplePeople, trial % test::sampleShots);
        const double scale = std::array{0.5, 1.0, 2.0, 4.0}.at(trial % 4);
        const int side = cvRound(100 * scale);
        const Affine planted =
            similarity(scale, random.uniform(0.0, 2 * std::numbers::pi), {45.5, 55.5}, {side / 2.0, side / 2.0});
        cv::Mat1b probe;
        cv::GaussianBlur(gallery, probe, {}, 0.4 / scale);
        cv::warpAffine(probe.clone(), probe, planted, {side, side}, cv::INTER_CUBIC);
        const cv::Rect cover(random.uniform(0, 2) * side / 2, random.uniform(0, 2) * side / 2, side / 2, side / 2);
        cv::Mat1b pattern(8, 8);
        random.fill(pattern, cv::RNG::UNIFORM, 0, 256);
        cv::resize(pattern, probe(cover), cover.size());

        const Explanation explanation =
            MethodRun({.method = "mlerpm"}, test::strangers({faceOf(gallery)})).explain(*faceOf(probe), 0);
        ASSERT_TRUE(explanation.score.distance()) << trial;
        double worst = 0;
        for (const cv::Point2d point : samplePoints({52, 62})) {
            const cv::Point2d onFace = point + cv::Point2d(20, 25);
            worst = std::max(worst, cv::norm(explanation.alignment->warp(mapPoint(planted, onFace)) - onFace));
        }
        EXPECT_LT(worst, 2) << "trial " << trial << ", scale " << scale;
    }
}

TEST(MlerpmTest, TheExplanationAgreesWithTheScore)
{
    const MethodRun run({.method = "erpm"}, test::sampleGallery(2, 1));
    const FacePtr probe = faceOf(samplePixels(0, 5));
    const Explanation explanation = run.explain(*probe, 0);
    EXPECT_EQ(explanation.score, run.score(*probe).at(0));
    double product = 1;
    for (const Term& term : explanation.terms.value().terms) {
        product *= term.value;
    }
    EXPECT_FLOAT_EQ(product, explanation.score.distance().value());

    const Matches& matches = explanation.matches.value();
    const Trace& trace = explanation.trace.value();
    EXPECT_EQ(std::ranges::count(matches.pairs, Fate::Kept, &KeypointMatch::fate), explanation.alignment->pairs.size());
    for (const KeypointMatch& pair : matches.pairs) {
        EXPECT_EQ(pair.fate != Fate::Rejected, pair.nearest < matches.ratio * pair.second);
        EXPECT_EQ(pair.fate != Fate::Rejected, std::ranges::count(trace.probePoints, pair.probe) == 1);
    }
    EXPECT_EQ(trace.frames.size(), explanation.alignment->iterations);
    EXPECT_EQ(trace.frames.back().warp.affine, explanation.alignment->warp.affine);
    EXPECT_EQ(trace.frames.back().correspondence.size(),
              cv::Size(trace.galleryPoints.size() + 1, trace.probePoints.size() + 1));
}

TEST(MlerpmTest, EveryInstructionSetGivesTheSameScores)
{
    std::vector<std::vector<Score>> scores;
    for (const InstructionSet set : availableInstructionSets()) {
        setInstructionSet(set);
        scores.push_back(MethodRun({.method = "mlerpm"}, test::sampleGallery(3, 4)).score(*faceOf(samplePixels(0, 7))));
        EXPECT_EQ(scores.back(), scores.front());
    }
    EXPECT_LT(std::min_element(scores[0].begin(), scores[0].end()) - scores[0].begin(), 4);
}

TEST(MlerpmTest, AnImageWithNothingInCommonIsANamedFailure)
{
    const MethodRun run({.method = "mlerpm"}, test::sampleGallery(1, 1));
    cv::Mat1b disc(64, 64, uchar(0));
    cv::circle(disc, {32, 32}, 6, 255, cv::FILLED);
    EXPECT_EQ(run.score(*faceOf(disc)).at(0), Score(Failure::TooFewMatches));
    EXPECT_EQ(run.score(*faceOf(cv::Mat1b(1, 1, 7))).at(0), Score(Failure::Featureless));
}

TEST(MlerpmTest, InTheDemonstrationThePointsContractThenExpandAndLockOn)
{
    Pipeline pipeline;
    const Split sample = sampleSplit();
    const Settings settings{.method = "mlerpm", .preset = "demonstration"};
    const EnrolmentPtr enrolment = pipeline.enrol(pipeline.load(sample.gallery), settings);
    const Candidate best = pipeline.identify(*enrolment, sample.probes[0], settings).candidates.at(0);
    EXPECT_EQ(enrolment->gallery->people[best.person], sample.probes[0].person);

    const Explanation explanation = pipeline.explain(*enrolment, sample.probes[0], best.image, settings)->explanation;
    const std::vector<AnnealingFrame>& frames = explanation.trace.value().frames;
    double smallest = 1;
    for (const AnnealingFrame& frame : frames) {
        smallest = std::min(smallest, stretchesOf(frame.warp.affine).most);
    }
    EXPECT_GT(frames.size(), 70);
    EXPECT_LT(smallest, 0.4);
    EXPECT_NEAR(scaleOf(frames.back().warp.affine), 1, 0.1);
    EXPECT_GT(std::ranges::count(explanation.matches->pairs, Fate::Outlier, &KeypointMatch::fate), 0);
}

TEST(MlerpmTest, EveryParameterIsSafeAtBothEnds)
{
    test::expectSafeAtBothEnds("mlerpm");
}

} // namespace
} // namespace partface
