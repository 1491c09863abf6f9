#include "core/dataset/image_set.h"
#include "core/storage/project.h"
#include "tests/app/cli/program.h"
#include "tests/support/sample_faces.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

#include <opencv2/imgproc.hpp>

namespace partface::test {
namespace {

using testing::HasSubstr;

TEST_F(Program, MatchRecoversAPlantedWarpInTheFilesOwnPixels)
{
    const Affine planted = similarity(1 / 3.0, 0.6, {120, 120}, {46, 60});
    cv::Mat1b probe;
    cv::warpAffine(samplePixels(0, 0), probe, planted, {240, 240}, cv::WARP_INVERSE_MAP | cv::INTER_CUBIC,
                   cv::BORDER_REPLICATE);
    scratch.put("turned.png", encoded(qtImageOf(probe), "png"));
    for (const QString method : {"", " --method mlerpm"}) {
        const QJsonObject result = json("match turned.png g/p0/01.png --trace trace.json" + method);
        EXPECT_TRUE(result["failure"].isNull());
        EXPECT_GE(result["distance"].toDouble(-1), 0);
        Affine found;
        for (int i = 0; i < 6; ++i) {
            found.val[i] = result["affine"][i / 3][i % 3].toDouble();
        }
        for (const cv::Point2d point : {cv::Point2d(60, 60), {180, 60}, {120, 190}}) {
            EXPECT_LT(cv::norm(mapPoint(found, point) - mapPoint(planted, point)), 2);
        }
        const QJsonValue pair = result["pairs"][0];
        EXPECT_LT(cv::norm(mapPoint(planted, {pair[0].toDouble(), pair[1].toDouble()}) -
                           cv::Point2d(pair[2].toDouble(), pair[3].toDouble())),
                  5);
        EXPECT_GT(result["iterations"].toInt(), 0);
        EXPECT_EQ(QJsonDocument::fromJson(contents("trace.json"))["distance"], result["distance"]);
    }
}

TEST_F(Program, AFailureToMatchIsAResult)
{
    scratch.put("flat.png", encoded(qtImageOf(cv::Mat1b(90, 90, 128)), "png"));
    const QJsonObject result = json("match flat.png g/p0/01.png");
    EXPECT_TRUE(result["distance"].isNull());
    EXPECT_TRUE(result["failure"].isString());
    EXPECT_THAT(run("identify --gallery g flat.png").out, HasSubstr("no match"));
}

TEST_F(Program, BadUsageIsTwoAndBadInputIsOne)
{
    for (const char* arguments :
         {"", "dance", "match a", "match a b c", "match a b --wat", "match a b --set no.such=1", "match a b --set x",
          "match a b --method x", "match a b --preset x", "match a b --threads 0", "match a b --seed -1", "identify p",
          "identify --gallery g --top 0 p", "enroll g", "evaluate --gallery g", "evaluate --protocol x --data g",
          "evaluate --protocol orl --data g --covered 0.3", "evaluate --sample --shard 0/2 -o x",
          "metrics none --set no.such=1"}) {
        const Finished finished = run(arguments);
        EXPECT_EQ(finished.status, 2) << arguments;
        EXPECT_EQ(finished.out, "") << arguments;
    }
    scratch.put("none.png", "text");
    for (const char* arguments : {"match none.png g/p0/01.png", "identify --gallery none p", "metrics none.png",
                                  "identify --gallery g none.png --method erpm", "enroll g -o none/x", "merge none.png",
                                  "evaluate --protocol orl --data none"}) {
        const Finished finished = run(arguments);
        EXPECT_EQ(finished.status, 1) << arguments;
        EXPECT_THAT(finished.err, HasSubstr("none")) << arguments;
    }
    EXPECT_THAT(run("identify --help").out, HasSubstr("--gallery G [--top K] PROBE..."));
}

TEST_F(Program, IdentifyGivesALineAProbeAndGoesOnPastABadFile)
{
    scratch.put("p/p0/00.png", "");
    const Finished finished = run("identify --gallery g --top 2 --json --threshold 1e9 p");
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.err, HasSubstr("00.png"));
    EXPECT_EQ(std::ranges::count(finished.out, '\n'), 7);
    EXPECT_EQ(finished.json(0)["failure"], "unreadable");
    const QJsonObject last = finished.json(6);
    EXPECT_EQ(last["probe"], "p/p2/05.png");
    EXPECT_EQ(last["match"], "p2");
    EXPECT_EQ(last["candidates"].toArray().size(), 2);
    EXPECT_THAT(last["candidates"][0]["image"].toString().toStdString(), HasSubstr("g/p2/"));
    EXPECT_EQ(run("identify --gallery g --top 2 --json --threshold 1e9 p --threads 1").out, finished.out);

    const QJsonObject strict = json("identify --gallery g --threshold 0 --method erpm p/p2/05.png");
    EXPECT_TRUE(strict["match"].isNull());
    EXPECT_EQ(strict["candidates"][0]["subject"], "p2");
    EXPECT_EQ(strict["accepted"], false);
    EXPECT_EQ(last["accepted"], true);
    const QJsonObject undecided = json("identify --gallery g --method crc p/p2/05.png");
    EXPECT_TRUE(undecided["accepted"].isNull() && undecided["threshold"].isNull());
}

TEST_F(Program, AnEnrolledFileBringsItsSettingsAndRefusesOthers)
{
    const QString settings = " --method erpm --set features.descriptor=surf";
    EXPECT_EQ(json("enroll g -o file" + settings)["images"], 9);
    const auto distance = [&](const QString& gallery) {
        return json("identify p/p1/04.png --gallery " + gallery)["candidates"].toArray()[0].toObject().value(
            "distance");
    };
    EXPECT_EQ(distance("file"), distance("g" + settings));
    const Finished other = run("identify p --gallery file --set features.descriptor=sift");
    EXPECT_EQ(other.status, 1);
    EXPECT_THAT(other.err, HasSubstr("features.descriptor = surf, not sift"));

    plantPeople(scratch, "more", 5, 0, 1);
    EXPECT_THAT(run("enroll --update file more --seed 3").err, HasSubstr("the seed 0"));
    const QJsonObject amended = json("enroll --update file more --drop p1");
    EXPECT_EQ(amended["people"], 5);
    EXPECT_EQ(amended["images"], 9);
}

TEST_F(Program, NoOutputOverwritesAnInput)
{
    const QByteArray before = contents("g/p0/01.png");
    for (const char* arguments :
         {"enroll g -o", "evaluate --gallery g --probes p --scores", "match p/p0/04.png g/p0/01.png --trace"}) {
        EXPECT_EQ(run(arguments + QString(" p/../g/p0/01.png")).status, 1) << arguments;
    }
    EXPECT_EQ(contents("g/p0/01.png"), before);
}

TEST_F(Program, RunsAProject)
{
    writeProject(scratch.filePath("a.partface"), {.settings = {.method = "erpm", .preset = "paper"},
                                                  .gallery = readImageSet(scratch.filePath("g")).items,
                                                  .probes = readImageSet(scratch.filePath("p")).items});
    EXPECT_EQ(json("evaluate --project a.partface"),
              json("evaluate --gallery g --probes p --method erpm --preset paper"));
    ASSERT_TRUE(QFile::remove(scratch.filePath("p/p1/04.png")));
    EXPECT_THAT(run("identify --project a.partface").err, HasSubstr("04.png"));
}

TEST_F(Program, TheManualsNameEveryCommandAndOnlyRealOptions)
{
    const auto allOf = [](const char* pattern, const QString& text) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
            found << match.captured(1);
        }
        return found;
    };
    const QString option = "(--[a-z][a-z-]*)";
    const QStringList commands = allOf("\n  ([a-z]+)  ", run("--help").out.c_str());
    ASSERT_TRUE(commands.contains("match"));
    QStringList options{"--version", "--array", "--wrap"}; // The last two are Slurm's.
    for (const QString& command : commands) {
        options << allOf(qPrintable(option), run(command + " --help").out.c_str());
    }
    const QString manPage = QString(contents(PARTFACE_SOURCE "/resources/install/partface.1.in")).replace("\\-", "-");
    const QString page = contents(PARTFACE_SOURCE "/docs/command-line.md");
    for (const QString& command : commands) {
        EXPECT_TRUE(manPage.contains(QRegularExpression("\n.TP\n.BI? \"?" + command))) << qPrintable(command);
        EXPECT_TRUE(page.contains("\n| `" + command)) << qPrintable(command);
    }
    for (const QString& named :
         allOf(qPrintable(option), manPage + page + contents(PARTFACE_SOURCE "/docs/evaluation.md"))) {
        EXPECT_TRUE(options.contains(named)) << qPrintable(named);
    }
}

TEST_F(Program, ATableLinesUpRoundWideCharacters)
{
    ASSERT_TRUE(QDir(scratch.filePath("g")).rename("p0", "王小明"));
    QString table = run("identify --gallery g --method crc p/p0/04.png").out.c_str();
    QSet<qsizetype> columns;
    for (const QString& row : table.replace("王小明", "......").split('\n').filter(" g/")) {
        columns << row.indexOf(" g/");
    }
    EXPECT_EQ(columns.size(), 1);
}

TEST_F(Program, TheManualsParametersAreCurrent)
{
    EXPECT_EQ(run("parameters --markdown").out, contents(PARTFACE_SOURCE "/docs/parameters.md").toStdString())
        << "Run: build/bin/partface parameters --markdown > docs/parameters.md";
}

} // namespace
} // namespace partface::test
