#include "tests/app/cli/program.h"

#include <QCryptographicHash>
#include <QImage>

#include <gmock/gmock.h>

namespace partface::test {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(Program, AFigureRecordsTheCommandThatMakesItAgain)
{
    for (const char* command : {"sample --method erpm --layout iterations --frame=1,3 --trace other",
                                "sample --method erpm --layout warp --blend 0.3 --zoom 2 --no-overlays",
                                "evaluate --gallery g --probes p --method lowe --mark-score 0.1 --scores other",
                                "occlusion --gallery g --probes p --method lowe --shares 0,0.5 --csv other"}) {
        const Finished first = run(QString(command) + " --dpi 50 --figure f.png");
        ASSERT_EQ(first.status, 0) << first.err;
        const QImage made(scratch.filePath("f.png"));
        const QString again = made.text("Comment");
        EXPECT_FALSE(again.contains("other")) << qPrintable(again);
        ASSERT_TRUE(QFile::remove(scratch.filePath("f.png")));
        ASSERT_EQ(run(again.section(' ', 1)).status, 0) << qPrintable(again);
        EXPECT_EQ(QImage(scratch.filePath("f.png")), made) << command;
    }
}

TEST_F(Program, AMistakeInAFigureIsRefusedBeforeAnyWork)
{
    for (const char* options : {"--figure f.jpg", "--figure f.png --layout roc", "--layout warp", "--animation a.avi",
                                "--figure f.png --width 5", "--figure f.png --zoom 2,1", "--figure f.png --hide all"}) {
        EXPECT_EQ(run(QString("match missing.png missing.png ") + options).status, 2) << options;
    }
}

TEST_F(Program, AFailureToMatchStillGetsItsFigureAndReport)
{
    const QByteArray flat = encoded(qtImageOf(cv::Mat1b(64, 64, 99)), "PNG");
    scratch.put("flat.png", flat);
    const Finished finished = run("match flat.png flat.png --layout iterations --figure f.svg --report r.html");
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_THAT(contents("f.svg").toStdString(), HasSubstr("No distance"));
    const std::string checksum = QCryptographicHash::hash(flat, QCryptographicHash::Sha256).toHex().toStdString();
    EXPECT_THAT(contents("r.html").toStdString(), AllOf(HasSubstr(checksum), HasSubstr("flat.png --report r.html")));
    EXPECT_EQ(run("match flat.png flat.png --figure flat.png").status, 1);
    EXPECT_EQ(contents("flat.png"), flat);
}

} // namespace partface::test
