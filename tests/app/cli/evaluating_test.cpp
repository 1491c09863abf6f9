#include "tests/app/cli/program.h"

#include <QDir>
#include <QStandardPaths>

namespace partface::test {
namespace {

using testing::HasSubstr;

void expectSameFigures(const QJsonObject& a, const QJsonObject& b)
{
    for (const char* key : {"rank1", "rank10", "rank20", "eer", "auc", "failures"}) {
        EXPECT_TRUE(a[key].isDouble()) << key;
        EXPECT_EQ(a[key].toDouble(), b[key].toDouble()) << key;
    }
}

TEST_F(Program, AScoreFileGivesTheEvaluationsFigures)
{
    for (const QString by : {"", " --by image"}) {
        const QJsonObject evaluated = json("evaluate --gallery g --probes p --method erpm --scores s --curves c" + by);
        EXPECT_GT(evaluated["rank1"].toDouble(), 0.8);
        EXPECT_EQ(evaluated["mated"], by.isEmpty() ? 6 : 18);
        expectSameFigures(evaluated, json("metrics s --scores s4 --format bob4" + by));
        expectSameFigures(evaluated, json("metrics s4" + by));
    }
    EXPECT_TRUE(contents("c/cmc.csv").startsWith("run,rank,rate,low,high\nerpm,1,"));
    EXPECT_EQ(json("metrics s --overlay s4")["overlays"].toArray()[0].toObject()["against_first"].toObject()["shared"],
              6);
}

TEST_F(Program, DistancesGetAMessage)
{
    scratch.put("mated", "0.1\n0.2\n");
    scratch.put("others", "0.8\n0.9\n");
    EXPECT_THAT(run("metrics mated others").err, HasSubstr("--distances"));
    const QJsonObject result = json("metrics mated others --distances");
    EXPECT_EQ(result["auc"], 1);
    EXPECT_TRUE(result["rank1"].isNull());
}

TEST_F(Program, ADuplicateIsLeftOutAndReported)
{
    scratch.put("p/p0/copy.png", contents("g/p0/01.png"));
    const QJsonObject result = json("evaluate --gallery g --probes p --method erpm --by image");
    EXPECT_EQ(result["mated"], 20);
    EXPECT_EQ(result["duplicates"][0]["image"], "g/p0/01.png");
}

TEST_F(Program, UnlabelledProbesCannotBeEvaluated)
{
    scratch.put("loose/IMG_0001.png", contents("p/p0/04.png"));
    const Finished finished = run("evaluate --gallery g --probes loose");
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr("Nothing says who"));
}

TEST_F(Program, AProtocolEqualsItsSplitAndSeedsAreAveraged)
{
    plantPeople(scratch, "orl", 3, 0, 10);
    const QString protocol = " --protocol orl-masked --data orl --method erpm";
    const QJsonObject both = json("evaluate --seeds 2 --seed 4" + protocol);
    json("split -o plain --seed 5" + protocol);
    expectSameFigures(both["seeds"][1].toObject(),
                      json("evaluate --gallery plain/gallery --probes plain/probes --method erpm --seed 5"));
    EXPECT_DOUBLE_EQ(2 * both["auc"].toDouble(),
                     both["seeds"][0]["auc"].toDouble() + both["seeds"][1]["auc"].toDouble());
}

TEST_F(Program, ShardsMergeToTheWholeAndNothingElseDoes)
{
    scratch.put("p/p1/00.png", "");
    scratch.put("pairs.csv", "g/p0/01.png,p/p0/04.png,1\ng/p0/01.png,p/p1/04.png,0\ng/p1/01.png,p/p1/04.png,1\n");
    for (const QString job : {"evaluate --pairs pairs.csv", "sweep --gallery g --probes p --vary match.ratio=0.6:0.9:3",
                              "evaluate --gallery g --probes p"}) {
        json(job + " --method erpm --shard 1/2 -o one");
        json(job + " --method erpm --shard 2/2 -o two");
        EXPECT_EQ(json("merge two one"), json(job + " --method erpm"));
    }
    json("evaluate --gallery g --probes p --method erpm --set match.ratio=0.61 --shard 2/2 -o other");
    EXPECT_THAT(run("merge one").err, HasSubstr("missing: 2/2"));
    EXPECT_THAT(run("merge one two one").err, HasSubstr("the same shard"));
    EXPECT_THAT(run("merge one other").err, HasSubstr("different jobs"));
}

TEST_F(Program, ShardsRunUnderGnuParallel)
{
    const QString parallel = QStandardPaths::findExecutable("parallel");
    if (parallel.isEmpty() || !run("--version", parallel).out.starts_with("GNU parallel")) {
        GTEST_SKIP() << "GNU Parallel is not installed";
    }
    const QString job = "evaluate --protocol orl --data g --seeds 2 --method erpm";
    ASSERT_EQ(run("-q \"" PARTFACE_PROGRAM "\" " + job + " --shard {}/3 -o part{} ::: 1 2 3", parallel).status, 0);
    EXPECT_EQ(json("merge part1 part2 part3 --scores merged"), json(job + " --scores whole"));
    EXPECT_EQ(contents("merged"), contents("whole"));
}

TEST_F(Program, ReproduceResumesAndQuotesThePaper)
{
    plantPeople(scratch, "data/lfw", 3, 0, 10);
    const QString job = "reproduce --data data -o out --method lowe --json --seeds ";
    EXPECT_EQ(run("reproduce --data data -o out --method landmark-graph").status, 2);
    EXPECT_TRUE(run(job + '1').json().value("tables")[0]["rows"][0]["cells"][0]["deviation"].isNull());
    const Finished resumed = run(job + '2');
    EXPECT_THAT(resumed.err, testing::AllOf(HasSubstr("seed 1"), testing::Not(HasSubstr("seed 0"))));
    const QJsonObject result = resumed.json();
    const QJsonValue cells = result["tables"][0]["rows"][0]["cells"];
    EXPECT_DOUBLE_EQ(cells[0]["paper"].toDouble(), 0.2468);
    EXPECT_EQ(cells[0]["ours"], json("evaluate --protocol lfw-patch --data data/lfw --method lowe --preset paper --set "
                                     "features.descriptor=siftsurf --seeds 2")
                                    .value("rank1"));
    EXPECT_EQ(result["not_measured"].toArray().size(), 3);
    EXPECT_TRUE(contents("out/lfw-patch-cmc.csv").contains("Lowe-SIFTSURF,1,"));
    EXPECT_TRUE(contents("out/lfw-patch.pdf").startsWith("%PDF"));
}

TEST_F(Program, AnotherBuildDoesNotResumeFromThisOnesRuns)
{
    plantPeople(scratch, "orl", 2, 0, 4);
    const QString job = "reproduce --orl orl -o out --method crc --seeds 1";
    EXPECT_THAT(run(job).out, testing::AllOf(HasSubstr("crc"), testing::Not(HasSubstr("±"))));
    const QString other = scratch.put("other.exe", contents(PARTFACE_PROGRAM) + "changed");
    ASSERT_TRUE(QFile::setPermissions(other, QFile::permissions(PARTFACE_PROGRAM)));
    EXPECT_THAT(run(job, other).err, HasSubstr("seed 0"));
}

TEST_F(Program, SweepAndOcclusionNameTheProbesThatCannotBeRead)
{
    scratch.put("p/p1/00.png", "");
    for (const QString job : {"sweep --vary match.ratio=0.8", "occlusion --shares 0"}) {
        const Finished finished = run(job + " --gallery g --probes p --method lowe");
        EXPECT_EQ(finished.status, 0);
        EXPECT_THAT(finished.err, HasSubstr("00.png"));
    }
}

TEST_F(Program, AFolderThatCannotBeMadeIsRefusedBeforeTheWork)
{
    scratch.put("file", "text");
    for (const QString job : {"evaluate --gallery none --probes none --curves", "reproduce --orl none -o",
                              "split --protocol orl --data none -o"}) {
        EXPECT_THAT(run(job + " file/out").err, HasSubstr("file is not a folder")) << job.toStdString();
    }
}

#ifdef Q_OS_UNIX
TEST_F(Program, StopsWhenAskedAndLeavesTheOldFile)
{
    scratch.put("scores", "old");
    scratch.put("g/p0/00.png", "");
    QProcess process;
    start(process, PARTFACE_PROGRAM, "evaluate --protocol orl-masked --data g --seeds 1000 --scores scores");
    // The warning about the empty file shows that the work has begun.
    process.setReadChannel(QProcess::StandardError);
    ASSERT_TRUE(process.waitForReadyRead(-1));
    process.terminate();
    ASSERT_TRUE(process.waitForFinished(-1));
    EXPECT_EQ(process.exitCode(), 130);
    EXPECT_EQ(contents("scores"), "old");
}
#endif

} // namespace
} // namespace partface::test
