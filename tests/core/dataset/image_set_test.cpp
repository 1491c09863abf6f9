#include "core/base/files.h"
#include "core/dataset/image_set.h"
#include "core/dataset/labels.h"
#include "tests/support/sample_faces.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace partface {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class ImageSets : public testing::Test {
protected:
    void plant(const QStringList& names) const
    {
        for (const QString& name : names) {
            folder.put(name, readFile(test::samplePath(0, 0), 1 << 20));
        }
    }

    /// Each item as "path=person".
    std::vector<std::string> shown(const Listing& listing) const
    {
        std::vector<std::string> lines;
        for (const Item& item : listing.items) {
            lines.push_back((QDir(folder.path()).relativeFilePath(item.path) + '=' + item.person).toStdString());
        }
        return lines;
    }

    test::ScratchFolder folder;
};

TEST_F(ImageSets, AFolderAPersonInNaturalOrderWithStrayFilesPassedOver)
{
    plant({"s10/1.png", "s2/10.png", "s2/9", "s2/2020/a.txt", "s2/.hidden.png", "s2/._9", "__MACOSX/s2/9", "logo.png"});
    folder.put("s2/Thumbs.db", "x");
    folder.put("s2/notes.txt", "x");
    const Listing listing = labelledOnly(readImageSet(folder.path() + '/'));
    EXPECT_THAT(shown(listing), ElementsAre("s2/9=s2", "s2/10.png=s2", "s2/2020/a.txt=s2", "s10/1.png=s10"));
    ASSERT_EQ(listing.skipped.size(), 2);
    EXPECT_THAT(listing.skipped[0].reason.toStdString(), HasSubstr("notes.txt is not an image"));
    EXPECT_THAT(listing.skipped[1].reason.toStdString(), HasSubstr("logo.png"));
}

#ifdef Q_OS_UNIX
TEST_F(ImageSets, LinksAddNothingTwiceAndNeverLoop)
{
    plant({"set/zoe/1.png", "elsewhere/bob/1.png"});
    for (const auto& [target, link] : {std::pair("set", "set/zoe/loop"),
                                       {".", "set/zoe/up"},
                                       {"set/zoe", "set/alias"},
                                       {"set/zoe/1.png", "set/zoe/2.png"},
                                       {"elsewhere/bob", "set/bob"}}) {
        ASSERT_TRUE(QFile::link(folder.filePath(target), folder.filePath(link)));
    }
    EXPECT_THAT(shown(readImageSet(folder.filePath("set"))), ElementsAre("set/bob/1.png=bob", "set/zoe/1.png=zoe"));
}
#endif

TEST_F(ImageSets, FileNamesGiveThePerson)
{
    for (const auto& [name, person] : {std::pair("Ann_Lee_0001.jpg", "Ann_Lee"),
                                       {"subject01.glasses", "subject01"},
                                       {"subject01.sad.GIF", "subject01"},
                                       {"ann.png", "ann"},
                                       {"s2.pgm", "s2"},
                                       {"Ann Lee (2).jpeg", "Ann Lee"},
                                       {"m-001-14.bmp", "m-001"},
                                       {"J. Doe.png", "J. Doe"},
                                       {"007_1.png", "007"},
                                       {"Zoe\u0308_1.png", "Zo\u00eb"}}) {
        EXPECT_EQ(personInFileName(name).toStdString(), person);
    }
    plant({"Ann_1.png", "Bob_1.png", "IMG_2041.jpg"});
    EXPECT_THAT(shown(readImageSet(folder.path())), ElementsAre("Ann_1.png=Ann", "Bob_1.png=Bob", "IMG_2041.jpg="));
    EXPECT_EQ(personAmong(folder.filePath("Bob_1.png"), {"Ann", "Bob"}), "Bob");
    EXPECT_EQ(personAmong("Ann/7.png", {"Ann", "Bob"}), "Ann");
    EXPECT_EQ(personAmong("Cy/7.png", {"Ann", "Bob"}), "");
}

TEST_F(ImageSets, NumberedPicturesHaveNoPersonUnlessAsked)
{
    plant({"1.png", "2.png", "20240105_120000.jpg"});
    EXPECT_THAT([&] { labelledOnly(readImageSet(folder.path())); },
                ThrowsMessage<InputError>(HasSubstr("Give each person a folder")));
    EXPECT_EQ(readImageSet(folder.path(), Labelling::FileNames).items[1].person, "2");
}

TEST_F(ImageSets, ListsAsPeopleSaveThemGiveTheCleanResult)
{
    plant({"a/1.png", "b 2"});
    for (const char* text :
         {"a/1.png,Ann\nb 2,Bob", "Ann,a/1.png\nBob,b 2\n", "a\\1.png\tAnn\n./b 2\tBob\na/1.png\tAnn\n",
          "\xef\xbb\xbfMy faces;;\r\n;;\r\nAge;Subject ID;File name\r\n3,5;Ann ;a/1.png\r\n;Bob;b 2\r\n",
          "Datei,Wer\na/1.png,Ann\nb 2,Bob", "name,person\na/1.png,Ann\nb 2,Bob"}) {
        EXPECT_THAT(shown(readImageSet(folder.put("list.CSV", text))), ElementsAre("a/1.png=Ann", "b 2=Bob")) << text;
    }
}

TEST_F(ImageSets, UnseenCharactersMakeNoSecondPerson)
{
    plant({"1.png", "2.png"});
    EXPECT_THAT(shown(readImageSet(folder.put("list.csv", "1.png,Ann\u00a0Lee\n2.png,Ann \u200bLee"))),
                ElementsAre("1.png=Ann Lee", "2.png=Ann Lee"));
}

TEST_F(ImageSets, FaultsAreNamed)
{
    const auto expectFault = [](const QString& path, const char* cause) {
        EXPECT_THAT([&] { readImageSet(path); }, ThrowsMessage<InputError>(HasSubstr(cause)));
    };
    expectFault(folder.path(), "no images");
    expectFault(folder.filePath("absent"), "no such file");
    expectFault(folder.put("a.csv", "1.png,Lee,Ann\n"), "line 1: with more than two columns");
    expectFault(folder.put("b.csv", "path,person\n,Ann\n"), "line 2: the path is missing");
    expectFault(folder.put("c.csv", "path,person\n1.png,Lee, Ann\n"), "line 2: there are more columns");
}

TEST_F(ImageSets, OneBadPathAmongManyIsListed)
{
    plant({"a.png"});
    const Listing listing = readImageSets({folder.filePath("absent.png"), folder.filePath("a.png")});
    EXPECT_THAT(shown(listing), ElementsAre("a.png="));
    EXPECT_EQ(listing.skipped.size(), 1);
    EXPECT_THROW(readImageSets({folder.filePath("absent.png")}), InputError);
}

TEST_F(ImageSets, ListingStopsWhenAsked)
{
    plant({"a.png"});
    std::stop_source source;
    source.request_stop();
    EXPECT_THROW(readImageSet(folder.path(), Labelling::Automatic, {.stop = source.get_token()}), Cancelled);
}

} // namespace
} // namespace partface
