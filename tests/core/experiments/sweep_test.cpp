#include "core/experiments/occlusion.h"
#include "core/experiments/pairs.h"
#include "core/metrics/summary.h"
#include "tests/support/sample_faces.h"
#include "tests/support/sample_folders.h"

#include <gmock/gmock.h>

namespace partface {
namespace {

using namespace test;

TEST(SweepAxis, FollowsTheParametersScaleAndKind)
{
    const About about{"a.b", {}, {}};
    EXPECT_EQ(axisOver({about, Parameter::Kind::Real, {1, 100, Scale::Logarithmic}}, 3).values,
              (QVariantList{1, 10, 100}));
    EXPECT_EQ(axisOver({about, Parameter::Kind::Integer, {1, 3}}, 9).values, (QVariantList{1, 2, 3}));
    EXPECT_EQ(axisOver({about, Parameter::Kind::Flag}, 9).values, (QVariantList{false, true}));
}

TEST(Sweep, ChoosesOnSomePeopleAndScoresOnTheOthers)
{
    Pipeline pipeline;
    const Settings settings{.method = "erpm"};
    const Parameter ratio = parameterNamed(settings, "match.ratio");
    const SweepRequest request{pipeline.load(sampleItems(6, 0, 3)),
                               sampleItems(6, 3, 5),
                               settings,
                               {{ratio.key, {ratio.range.minimum, settings.values()[ratio.key]}}}};
    const Sweep sweep = runSweep(pipeline, request);
    ASSERT_EQ(sweep.heldOutPeople.size(), 2);
    const SweepPoint& best = sweep.best(Goal::Rank1);
    EXPECT_EQ(best.index, 1);
    EXPECT_EQ(best.heldOut, sweep.unchanged);

    ImageSet swept = request.probes;
    std::erase_if(swept, [&](const Item& probe) { return sweep.heldOutPeople.contains(probe.person); });
    EXPECT_EQ(best.swept,
              accuracyOf(pipeline.evaluate(pipeline.enrol(request.gallery, settings), swept, settings)->scores));
    EXPECT_THROW(runSweep(pipeline, {request.gallery, request.probes, settings, {{"no.such", {1}}}}), UsageError);
}

TEST(Sweep, KeepsThePresentValueOnAFlatCurve)
{
    for (const QVariantList& values : {QVariantList{0, 10, 20}, QVariantList{"sift", "surf", "siftsurf"}}) {
        Sweep sweep{.axes = {{"a.b", values}}, .start = {{"a.b", values[1]}}};
        for (int index = 0; index < 3; ++index) {
            sweep.points.push_back({index, sweep.valuesAt(index), {0.9, 0.1}, {}});
        }
        EXPECT_EQ(sweep.best(Goal::Rank1).index, 1);
        sweep.points[2].swept.eer = 0.09;
        EXPECT_EQ(sweep.best(Goal::Rank1).index, 2);
    }
}

TEST(Sweep, UsesAGalleryThatIsAlreadyEnrolled)
{
    Pipeline pipeline;
    const Settings settings{.method = "lowe"};
    SweepRequest request{pipeline.load(sampleItems(3, 0, 2)), sampleItems(3, 2, 4), settings, {{"match.ratio", {0.8}}}};
    const Accuracy afresh = runSweep(pipeline, request).points.front().swept;
    request.enrolled = pipeline.enrol(request.gallery, settings);
    // Enrolling again would read these faces.
    const FacePtr blank = faceOf(cv::Mat1b(90, 90, 128));
    request.gallery = makeGallery(request.gallery->items, std::vector(request.gallery->items.size(), blank));
    EXPECT_GT(afresh.rank1, 0);
    EXPECT_EQ(runSweep(pipeline, request).points.front().swept, afresh);
}

TEST(Occlusion, FallsToNothingUnderAWholeCover)
{
    Pipeline pipeline;
    const Settings settings{.method = "erpm"};
    const EnrolmentPtr enrolment = pipeline.enrol(pipeline.load(sampleItems(3, 0, 4)), settings);
    const auto points = occlusionCurve(pipeline, enrolment, sampleItems(3, 4, 6), settings, {{0, 1}, {}});
    EXPECT_GT(points[0].accuracy.rank1, 0.8);
    EXPECT_EQ(points[1].accuracy.rank1, 0);
}

TEST(Pairs, ScoreAsEachPairDoesAlone)
{
    const std::vector<ImagePair> pairs{{{samplePath(0, 0)}, {samplePath(0, 1)}, true},
                                       {{samplePath(1, 0)}, {samplePath(1, 1)}, true},
                                       {{samplePath(1, 0)}, {samplePath(0, 1)}, false}};
    for (const Settings& settings : {Settings{}, Settings{.method = "hausdorff"}}) {
        Pipeline pipeline;
        const ScoredRun run = verifyPairs(pipeline, pairs, settings);
        for (const Trial& trial : run.trials.all) {
            const ImagePair& pair = pairs[trial.probe];
            EXPECT_EQ(-trial.similarity,
                      Pipeline().match(pair.probe, pair.reference, settings)->explanation.score.distance());
        }
    }
}

TEST(Pairs, CountAnUnreadableFileAsAFailure)
{
    Pipeline pipeline;
    const ScoredRun run = verifyPairs(pipeline,
                                      {{{samplePath(0, 0)}, {samplePath(0, 1)}, true},
                                       {{samplePath(0, 0)}, {samplePath(1, 0)}, false},
                                       {{samplePath(0, 0)}, {":/missing.png"}, false}},
                                      {.method = "erpm"});
    EXPECT_TRUE(run.trials.all[2].failed());
    EXPECT_EQ(run.skipped.size(), 1U);
    EXPECT_EQ(summarise(run.trials).verification->auc.value, 1);
    EXPECT_FALSE(summarise(run.trials).ranking);
}

} // namespace
} // namespace partface
