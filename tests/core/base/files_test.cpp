#include "core/base/error.h"
#include "core/base/files.h"
#include "tests/support/scratch_folder.h"

#include <QFileInfo>

#include <gtest/gtest.h>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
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

TEST(Files, ADiskThatFillsAtAnyPointLeavesTheOldFileWhole)
{
    const test::ScratchFolder folder;
    const QString path = folder.put("kept", "old");
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    // Qt buffers the small pieces and passes on the large ones.
    for (const int piece : {100, 20'000, 100'000}) {
        for (const rlim_t room : {0, 5000, 50'000, 99'999}) {
            const rlimit tight{room, usual.rlim_max};
            const auto write = [piece](QIODevice& device) {
                for (int done = 0; done < 100'000; done += piece) {
                    device.write(QByteArray(piece, 'x'));
                }
            };
            setrlimit(RLIMIT_FSIZE, &tight);
            EXPECT_THROW(writeFile(path, write), InputError) << piece << ' ' << room;
            setrlimit(RLIMIT_FSIZE, &usual);
            EXPECT_EQ(readFile(path, 1 << 20).left(9), "old") << piece << ' ' << room;
        }
    }
    std::signal(SIGXFSZ, handler);
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"kept"});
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
