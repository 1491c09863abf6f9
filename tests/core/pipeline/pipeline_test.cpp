#include "core/base/files.h"
#include "core/pipeline/pipeline.h"
#include "tests/support/sample_faces.h"
#include "tests/support/scratch_folder.h"

#include <gtest/gtest.h>

namespace partface {
namespace {

ImageSet firstShots(int people, int shots)
{
    ImageSet items;
    for (int i = 0; i < people * shots; ++i) {
        items.push_back({test::samplePath(i / shots, i % shots), QString("person %1").arg(i / shots)});
    }
    return items;
}

TEST(Settings, AChangeBeatsThePresetAndSurvivesJson)
{
    Settings settings{.method = "erpm", .preset = "paper", .seed = 7, .threshold = 12.5};
    EXPECT_EQ(settings.values()["anneal.rate"].toDouble(), 0.93);
    settings.set("anneal.rate", "0.5");
    EXPECT_EQ(settings.values()["anneal.rate"].toDouble(), 0.5);
    EXPECT_EQ(Settings::fromJson(settings.toJson()), settings);
    EXPECT_THROW(settings.set("anneal.speed", 1), UsageError);
    EXPECT_THROW(Settings::fromJson({{"method", "erpm"}}), UsageError);
}

TEST(Pipeline, AMatchingSliderKeepsTheEnrolmentAndAFeatureSliderIsReported)
{
    Pipeline pipeline;
    const GalleryPtr gallery = pipeline.load(firstShots(2, 2));
    Settings settings{.method = "erpm"};
    const EnrolmentPtr first = pipeline.enrol(gallery, settings);
    settings.set("anneal.rate", 0.5);
    EXPECT_EQ(pipeline.enrol(gallery, settings)->matcher, first->matcher);

    settings.set("features.descriptor", "sift");
    const Item probe{test::samplePath(1, 5)};
    EXPECT_THROW(pipeline.identify(*first, probe, settings), InputError);
    const EnrolmentPtr second = pipeline.enrol(gallery, settings);
    EXPECT_NE(second->matcher, first->matcher);
    EXPECT_EQ(pipeline.preview(*first, probe, 3, settings)->explanation.score,
              pipeline.identify(*second, probe, settings).scores[3]);
}

TEST(Pipeline, CopiesAndUnreadableFilesAreListedAndTheRestGoOn)
{
    const test::ScratchFolder folder;
    ImageSet items = firstShots(2, 1);
    items.push_back({folder.put("copy.png", readFile(items[0].path, 1 << 20)), items[0].person});
    items.push_back({folder.put("notes.png", "not a picture"), items[0].person});
    const GalleryPtr gallery = Pipeline().load(items);
    EXPECT_EQ(gallery->items, firstShots(2, 1));
    ASSERT_EQ(gallery->skipped.size(), 2U);
    EXPECT_TRUE(gallery->skipped[0].reason.contains("is a copy of"));
}

TEST(Pipeline, AProbeThatIsEnrolledLendsItselfNoEvidence)
{
    // The stranger's only tie to "person 0" is a wrong label on this very image.
    ImageSet items = firstShots(3, 2);
    const Item planted{test::samplePath(1, 7), "person 0"};
    items.push_back(planted);
    Pipeline pipeline;
    const Settings settings;
    const EnrolmentPtr enrolment = pipeline.enrol(pipeline.load(items), settings);
    EXPECT_EQ(pipeline.identify(*enrolment, planted, settings).candidates.front().image, 6);
    const Identification blind = pipeline.identify(*enrolment, planted, settings, SelfMatch::LeaveOut);
    EXPECT_EQ(blind.candidates.front().person, 1);

    const EvaluationPtr evaluation = pipeline.evaluate(enrolment, {planted}, settings);
    EXPECT_FALSE(evaluation->scores.at(0, 6));
    EXPECT_EQ(evaluation->scores.at(0, 2), blind.scores[2]);
    EXPECT_EQ(pipeline.explain(*enrolment, planted, 2, settings, SelfMatch::LeaveOut)->explanation.score,
              blind.scores[2]);
}

} // namespace
} // namespace partface
