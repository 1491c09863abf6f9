#include "core/storage/gallery_file.h"
#include "core/storage/model_file.h"
#include "core/storage/project.h"
#include "core/storage/shard_file.h"
#include "tests/support/sample_faces.h"

#include <gmock/gmock.h>

// Users keep files like these, so every later release must open them. They show the bundled people s05 and s06.
namespace partface {
namespace {

QString versionOne(const char* name)
{
    return QString("core/storage/version-1/") + name;
}

QString closestPerson(Pipeline& pipeline, const EnrolmentPtr& enrolment, const Item& probe)
{
    return enrolment->gallery->people[pipeline.identify(*enrolment, probe, enrolment->settings).candidates[0].person];
}

TEST(VersionOne, GalleryOpens)
{
    for (const char* name : {"two.pfgallery", "two-dense.pfgallery"}) {
        Pipeline pipeline;
        const EnrolmentPtr enrolment = openGalleryFile(pipeline, versionOne(name));
        EXPECT_EQ(closestPerson(pipeline, enrolment, {test::samplePath(0, 2)}), "s05");
        EXPECT_EQ(closestPerson(pipeline, enrolment, {test::samplePath(1, 2)}), "s06");
    }
}

TEST(VersionOne, ProjectOpensWithItsModel)
{
    const Project project = readProject(versionOne("two.partface"));
    EXPECT_EQ(project.learned->key, readModelFile(versionOne("two.pfmodel")).key);
    EXPECT_TRUE(project.learned->fits(project.settings));
    EXPECT_EQ(project.probes.at(0).edits.covers.at(0).shape, Cover::Shape::Sunglasses);
    Pipeline pipeline;
    const EnrolmentPtr enrolment = pipeline.enrol(pipeline.load(project.gallery), project.settings, project.learned);
    EXPECT_EQ(closestPerson(pipeline, enrolment, project.probes.at(0)), "s05");
}

TEST(VersionOne, ShardOpens)
{
    const Trials trials = mergeShardFiles({versionOne("two.pfshard")}).runs.at(0).trials;
    EXPECT_EQ(trials.all.size(), 4U);
    EXPECT_EQ(trials.probes.at(1).person, "s06");
}

TEST(VersionTwo, GalleryAndModelOpen)
{
    const QString folder = "core/storage/version-2/";
    Pipeline pipeline;
    const EnrolmentPtr enrolment = openGalleryFile(pipeline, folder + "two-dense.pfgallery");
    EXPECT_EQ(closestPerson(pipeline, enrolment, {test::samplePath(0, 2)}), "s05");
    EXPECT_EQ(closestPerson(pipeline, enrolment, {test::samplePath(1, 2)}), "s06");
    EXPECT_EQ(readModelFile(folder + "two-dense.pfmodel").key, enrolment->learned->key);
}

} // namespace
} // namespace partface
