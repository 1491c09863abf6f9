#include "core/base/files.h"
#include "core/dataset/covers.h"
#include "core/dataset/image_set.h"
#include "core/storage/gallery_file.h"
#include "core/storage/model_file.h"
#include "core/storage/project.h"
#include "tests/support/sample_folders.h"

#include <gmock/gmock.h>

namespace partface {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::ThrowsMessage;

class StoredFiles : public testing::Test {
protected:
    std::vector<Score> scoresIn(const EnrolmentPtr& some)
    {
        return Pipeline().identify(*some, sampleItems(2, 5, 6).back(), some->settings).scores;
    }

    ScratchFolder scratch;
    QString path = scratch.filePath("file");
    Pipeline pipeline;
    EnrolmentPtr enrolment = pipeline.enrol(pipeline.load(sampleItems(2, 0, 3)), {.method = "mlerpm", .seed = 7});
};

TEST_F(StoredFiles, AGalleryGivesTheSameScoresAndIsPrivate)
{
    writeGalleryFile(path, *enrolment);
    EXPECT_TRUE(isGalleryFile(path));
    EXPECT_FALSE(QFile::permissions(path) & (QFile::ReadGroup | QFile::ReadOther));
    Pipeline fresh;
    const EnrolmentPtr opened = openGalleryFile(fresh, path);
    EXPECT_EQ(opened->key, enrolment->key);
    EXPECT_EQ(opened->settings, enrolment->settings);
    EXPECT_EQ(opened->gallery->items, enrolment->gallery->items);
    EXPECT_EQ(scoresIn(opened), scoresIn(enrolment));
}

TEST_F(StoredFiles, ADamagedOrNewerGalleryIsRefused)
{
    writeGalleryFile(path, *enrolment);
    const QByteArray whole = readFile(path, 1 << 26);
    for (qsizetype at = 0; at < whole.size(); at += 1 + at / 3) {
        QByteArray flipped = whole;
        flipped[at] = static_cast<char>(flipped[at] ^ 0x10);
        EXPECT_THROW(readGalleryFile(scratch.put("flipped", flipped)), InputError) << at;
        EXPECT_THROW(readGalleryFile(scratch.put("cut", whole.left(at))), InputError) << at;
    }
    QByteArray newer = whole;
    newer[15] = 3;
    EXPECT_THAT([&] { readGalleryFile(scratch.put("newer", newer)); }, ThrowsMessage<InputError>(HasSubstr("a newer")));
    EXPECT_THAT([&] { readModelFile(path); }, ThrowsMessage<InputError>(HasSubstr("not a model file")));
}

TEST_F(StoredFiles, AGalleryTakesAndDropsPeopleWithoutRedoingTheOthers)
{
    writeGalleryFile(path, *enrolment);
    StoredGallery stored = readGalleryFile(path);
    // Features that redoing would not give show that they were kept.
    std::swap(stored.features[3], stored.features[4]);
    ImageSet added = sampleItems(3, 0, 1);
    added.erase(added.begin());
    GalleryChange change{pipeline.load(added), {"p0"}};
    const EnrolmentPtr amended = amendGallery(pipeline, stored, change);
    EXPECT_EQ(amended->gallery->people, (QStringList{"p1", "p2"}));
    EXPECT_EQ(amended->gallery->items.size(), 4U);
    EXPECT_EQ(amended->features[0], enrolment->features[4]);
    EXPECT_TRUE(amended->learned->isStale(*amended->gallery, amended->settings));

    change.relearn = true;
    const EnrolmentPtr relearned = amendGallery(pipeline, stored, change);
    EXPECT_FALSE(relearned->learned->isStale(*relearned->gallery, relearned->settings));
    EXPECT_THROW(amendGallery(pipeline, stored, {.dropped = {"nobody"}}), InputError);
}

TEST_F(StoredFiles, AModelKeepsWhatItWasLearnedFrom)
{
    writeModelFile(path, *enrolment->learned);
    const Learned read = readModelFile(path);
    EXPECT_EQ(read.faces, enrolment->learned->faces);
    EXPECT_FALSE(read.isStale(*enrolment->gallery, enrolment->settings));
    EXPECT_EQ(scoresIn(Pipeline().enrol(enrolment->gallery, enrolment->settings, read)), scoresIn(enrolment));
}

TEST_F(StoredFiles, AProjectMovesWithItsImages)
{
    Project project{enrolment->settings,
                    readImageSet(plantPeople(scratch, "old/faces", 2, 0, 2)).items,
                    {},
                    sampleItems(1, 5, 6),
                    enrolment->learned,
                    {{"page", 2}}};
    project.probes[0].edits.covers = {standardCover(Cover::Shape::Mask)};
    writeProject(scratch.filePath("old/a.partface"), project);
    ASSERT_TRUE(QDir(scratch.path()).rename("old", "new"));

    const Project read = readProject(scratch.filePath("new/a.partface"));
    EXPECT_EQ(read.gallery[0].path, scratch.filePath("new/faces/p0/01.png"));
    EXPECT_EQ(read.probes, project.probes);
    EXPECT_EQ(read.settings, project.settings);
    EXPECT_EQ(read.learned->key, project.learned->key);
    EXPECT_EQ(read.view, project.view);
    EXPECT_TRUE(missingFiles(read).isEmpty());
    EXPECT_THROW(writeProject(read.gallery[0].path, read), InputError);

    EXPECT_EQ(missingFiles(project).size(), 4);
    EXPECT_EQ(relocated(project, scratch.filePath("new")).gallery, read.gallery);
    // The other person's 01.png and 02.png are not to be found in this person's folder.
    EXPECT_EQ(missingFiles(relocated(project, scratch.filePath("new/faces/p0"))).size(), 2);
}

TEST(ProjectFile, PastTheLimitIsNeitherWrittenNorRead)
{
    constexpr qsizetype limit = qsizetype(512) << 20;
    const auto refused = ThrowsMessage<InputError>(HasSubstr("the limit is 512"));
    const ScratchFolder scratch;
    const QString path = scratch.put("a.partface", "the old project");
    Project project;
    project.view["runs"] = QLatin1StringView(QByteArray(limit, 'x'));
    EXPECT_THAT([&] { writeProject(path, project); }, refused);
    EXPECT_EQ(readFile(path, limit), "the old project");

    ASSERT_TRUE(QFile::resize(path, limit + 1));
    EXPECT_THAT([&] { readProject(path); }, refused);
}

TEST(ProjectFile, IsRefusedWhenDamagedOrNewer)
{
    const auto refuses = [](const char* text, const char* cause) {
        EXPECT_THAT([&] { parseProject(text, "a.partface"); }, ThrowsMessage<InputError>(HasSubstr(cause)));
    };
    refuses(R"({"format": "partface-project", "version": 2})", "a newer partface");
    refuses("{\"format\": \"partface-project\",\n\"version\" 1}", "damaged at line 2");
    refuses(R"({"format": "partface-project", "version": 1})", "a.partface: The setting");
    refuses("[]", "not a project file");
}

} // namespace
} // namespace partface
