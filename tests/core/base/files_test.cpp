#include "core/base/error.h"
#include "core/base/files.h"
#include "tests/support/scratch_folder.h"

#include <QFileInfo>

#include <gtest/gtest.h>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace partface {
namespace {

TEST(Files, AFailedWriteLeavesTheOldFileWholeAndNothingElse)
{
    const test::ScratchFolder folder;
    const QString path = folder.put("kept", "old");
    const auto failing = [](QIODevice& device) {
        device.write("half of the new");
        throw Cancelled();
    };
    EXPECT_THROW(writeFile(path, failing), Cancelled);
    EXPECT_EQ(readFile(path, 3), "old");
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"kept"});
    EXPECT_THROW(readFile(path, 2), InputError);
}

#ifdef Q_OS_UNIX
TEST(Files, APrivateFileIsPrivateEvenOverAPublicOne)
{
    const test::ScratchFolder folder;
    const QString path = folder.put("faces", "old");
    writeFile(path, "new", Access::OwnerOnly);
    EXPECT_FALSE(QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
}

TEST(Files, APipeIsNeverReplacedAndAnInputIsKnownThroughALink)
{
    const test::ScratchFolder folder;
    const QString pipe = folder.filePath("pipe");
    ASSERT_EQ(mkfifo(qPrintable(pipe), 0600), 0);
    EXPECT_THROW(writeFile(pipe, "text"), InputError);
    EXPECT_FALSE(QFileInfo(pipe).isFile());

    const QString input = folder.put("input", "old");
    ASSERT_TRUE(QFile::link(input, folder.filePath("alias")));
    EXPECT_THROW(refuseOverwriting(folder.filePath("alias"), {input}), InputError);
    EXPECT_NO_THROW(refuseOverwriting(folder.put("other", "old"), {input}));
}
#endif

} // namespace
} // namespace partface
