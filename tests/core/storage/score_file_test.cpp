#include "core/base/files.h"
#include "core/storage/pair_list.h"
#include "core/storage/score_file.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace partface {
namespace {

using testing::HasSubstr;

std::string refusalOfScores(const QByteArray& text)
{
    try {
        parseScores(text, "s.csv");
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(ScoreFile, KeepsAwkwardNamesAndEveryDigitInEachFormat)
{
    const test::ScratchFolder scratch;
    const Trials trials{.probes = {{"a b.png", "=1+1"}, {"#50%;\"x\",y", "<b> Zoë"}},
                        .gallery = {{"g 1", "=1+1"}, {"-g\n2", "<b> Zoë"}},
                        .all = {{-0.1, 0, 0, true}, {failedSimilarity, 0, 1}, {-1e9 / 3, 1, 0}, {1e-9, 1, 1, true}}};
    const QString path = scratch.filePath("s.txt");
    for (const ScoreFormat format : {ScoreFormat::FiveColumns, ScoreFormat::Csv}) {
        writeScoreFile(path, trials, format);
        EXPECT_EQ(readScoreFile(path), trials);
    }
    EXPECT_THAT(readFile(path, 9999).toStdString(), HasSubstr("\n'=1+1,g 1,'=1+1,a b.png,a b.png,-0.1\n"));
    writeScoreFile(path, trials, ScoreFormat::FourColumns);
    EXPECT_EQ(readScoreFile(path).all, trials.all);
    writeScoreFile(path, trials, ScoreFormat::TwoColumns);
    EXPECT_TRUE(readFile(path, 9999).startsWith("1 -0.1\n-1 -1e+30\n"));
    writeScoreFile(path, trials, ScoreFormat::PyEer);
    const Trials two = readScoreFiles(scratch.filePath("s-mated.txt"), scratch.filePath("s-nonmated.txt"));
    EXPECT_THAT(two.all, testing::ElementsAre(Trial{-0.1, 0, 0, true}, Trial{1e-9, 0, 0, true}, Trial{failedSimilarity},
                                              Trial{-1e9 / 3}));
}

TEST(ScoreFile, KeepsEditsOfOneFileApart)
{
    const test::ScratchFolder scratch;
    const Trials trials{.probes = {{"p", "a"}, {"p#2", "a"}, {"p", "a"}},
                        .gallery = {{"g", "a"}},
                        .all = {{1, 0, 0, true}, {2, 1, 0, true}, {3, 2, 0, true}}};
    writeScoreFile(scratch.filePath("s"), trials);
    EXPECT_EQ(readScoreFile(scratch.filePath("s")).probes.size(), 3U);
}

TEST(ScoreFile, ReadsTheSameAsSpreadsheetsSaveIt)
{
    const Trials clean =
        parseScores("probe_key,probe_subject_id,bio_ref_subject_id,score\nk,a,a,0.9\nk,a,b,-0.25\n", "");
    ASSERT_EQ(clean.all, (std::vector<Trial>{{0.9, 0, 0, true}, {-0.25, 0, 1, false}}));
    for (const char* text : {
             "\ufeffTitle;\r\nProbe_Key;Probe Subject ID;BIO_REF_SUBJECT_ID;Score\r\nk;a;a;0,9\r\n;;;\r\nk;a;b;-0,25",
             "Run,of,May,2024\nprobe_key,probe_subject_id,bio_ref_subject_id,score\nk,a,a,0.9\nk,a,b,-0.25\n",
             "score\tbio_ref_subject_id\tprobe_subject_id\tprobe_template_id\n+9e-1\ta\ta\tk\n\u22120.25\tb\ta\tk",
             "probe_key, probe_subject_id, bio_ref_subject_id, score\r\"k\", a, a, \"0,9\"\rk, a, b, \"-0,25\"\r",
             "# run 7\na a k 0.9\n\nb  a  k  -0.25\n",
             "Scores of run 7\na;a;k;0,9\nb;a;k;-0,25\n",
         }) {
        EXPECT_EQ(parseScores(text, ""), clean) << text;
    }
}

TEST(ScoreFile, NamesTheLineAndTheCause)
{
    const QByteArray header = "probe_subject_id,bio_ref_subject_id,score\n";
    EXPECT_THAT(refusalOfScores(header + "a,a,0.9\na,b,high\n"), HasSubstr("line 3: the score \"high\" is not"));
    EXPECT_THAT(refusalOfScores(header + "a,a,0,9\n"), HasSubstr("line 2: there are 4 fields, not 3"));
    EXPECT_THAT(refusalOfScores(header + "a,a,\"1,234\"\n"), HasSubstr("line 2: it is not clear"));
    EXPECT_THAT(refusalOfScores(header + ",a,1\n"), HasSubstr("line 2: the field \"probe_subject_id\" is empty"));
    EXPECT_THAT(refusalOfScores("probe_subject_id,score\na,1\n"), HasSubstr("no column called bio_ref_subject_id"));
    EXPECT_THAT(refusalOfScores("a a k x\nb a k 0.1\n"), HasSubstr("line 1: the score \"x\""));
    EXPECT_THAT(refusalOfScores("1 0.5\n2 0.1\n"), HasSubstr("line 2: the label"));
    EXPECT_THAT(refusalOfScores(header), HasSubstr("holds no scores"));
}

TEST(ScoreFile, TakesNanAsAFailureAndNoticesDistances)
{
    EXPECT_TRUE(parseScores("1 nan\n1 2\n-1 1\n", "").all.front().failed());
    const QByteArray distances = "1 0.1\n1 0.2\n-1 0.8\n-1 0.9\n";
    EXPECT_THROW(parseScores(distances, ""), ReversedScores);
    EXPECT_EQ(parseScores(distances, "", Polarity::Distance).all.front().similarity, -0.1);
    EXPECT_EQ(parseScores(distances, "", Polarity::Similarity).all.front().similarity, 0.1);
}

TEST(ScoreFile, KnowsOneNameTypedInTwoWays)
{
    EXPECT_TRUE(parseScores("Zoe\u0308\u00a0Lee\tZo\u00eb Lee\tk\t1\n", "").all.front().mated);
}

TEST(ScoreFile, GivesAListOfPairsNoRanks)
{
    EXPECT_EQ(parseScores("a a 1 0.9\nb b 2 0.8\na b 3 0.1\n", "").design, Trials::Design::Pairs);
}

TEST(PairList, ReadsLfwsListAndACsv)
{
    EXPECT_THAT(
        parsePairList("1\t1\nAnn_Lee\t1\t12\nAnn_Lee\t2\tBob\t1\n", "", "/d"),
        testing::ElementsAre(
            ImagePair{{"/d/Ann_Lee/Ann_Lee_0001.jpg", "Ann_Lee"}, {"/d/Ann_Lee/Ann_Lee_0012.jpg", "Ann_Lee"}, true},
            ImagePair{{"/d/Ann_Lee/Ann_Lee_0002.jpg", "Ann_Lee"}, {"/d/Bob/Bob_0001.jpg", "Bob"}, false}));
    EXPECT_THAT(parsePairList("left;right;same\r\na b.png;x\\c.png;TRUE\r\na b.png;/e/d.png;0\r\n", "", "/d"),
                testing::ElementsAre(ImagePair{{"/d/a b.png"}, {"/d/x/c.png"}, true},
                                     ImagePair{{"/d/a b.png"}, {"/e/d.png"}, false}));
    EXPECT_THAT(parsePairList("n,label,reference,probe,note\n0,1.0e0,r.png,p.png,ok.\n", "", "/d"),
                testing::ElementsAre(ImagePair{{"/d/p.png"}, {"/d/r.png"}, true}));
    EXPECT_THROW(parsePairList("0,a.png,b.png,1\n", "", ""), InputError);
    EXPECT_THROW(parsePairList("a.png,b.png,maybe\na.png,c.png,1\n", "", ""), InputError);
}

} // namespace
} // namespace partface
