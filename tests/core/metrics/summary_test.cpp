#include "core/base/random.h"
#include "core/metrics/ranks.h"
#include "core/metrics/spread.h"

#include <gmock/gmock.h>

#include <cmath>

namespace partface {
namespace {

constexpr double failed = failedSimilarity;

Trials bare(const std::vector<double>& mated, const std::vector<double>& nonMated)
{
    Trials trials{.design = Trials::Design::Bare};
    for (const double score : mated) {
        trials.all.push_back({.similarity = score, .mated = true});
    }
    for (const double score : nonMated) {
        trials.all.push_back({.similarity = score});
    }
    return trials;
}

/// Each letter is an image's person, and each row a probe's similarities.
Trials search(const QString& probes, const QString& gallery, const std::vector<std::vector<double>>& rows)
{
    Trials trials;
    for (const QChar person : gallery) {
        trials.gallery.push_back({"image", person});
    }
    for (int probe = 0; probe < probes.size(); ++probe) {
        trials.probes.push_back({QString::number(probe), probes[probe]});
        for (int image = 0; image < gallery.size(); ++image) {
            trials.all.push_back({rows[probe][image], probe, image, probes[probe] == gallery[image]});
        }
    }
    return trials;
}

/// Mated scores lie one deviation and a half above the others; `copies` repeats each person's probe.
Trials gaussianSearch(int people, int copies, quint32 seed)
{
    cv::RNG random = randomFor(seed);
    QString names;
    for (int i = 0; i < people; ++i) {
        names += QChar(0x100 + i);
    }
    QString probes;
    std::vector<std::vector<double>> rows;
    for (int probe = 0; probe < people; ++probe) {
        std::vector<double> row(people);
        std::ranges::generate(row, [&] { return random.gaussian(1); });
        row[probe] += 1.5;
        rows.insert(rows.end(), copies, row);
        probes += QString(copies, names[probe]);
    }
    return search(probes, names, rows);
}

TEST(Verification, GivesBobsEerAndTheAuc)
{
    struct Case {
        std::vector<double> mated;
        std::vector<double> nonMated;
        double eer;
        double auc;
    };
    for (const Case& known : std::vector<Case>{{{.6, .7, .8, .9}, {.1, .2, .3, .4}, 0, 1},
                                               {{.3, .6, .8, .9}, {.1, .2, .4, .7}, .25, .8125},
                                               {{2, 4, 5}, {1, 3}, 5.0 / 12, 5.0 / 6},
                                               {{1, 1}, {1, 1}, .5, .5},
                                               {{1, 2, 2, 3}, {0, 1, 2, 2}, .375, .71875},
                                               {{failed}, {failed}, .5, .5}}) {
        const Summary summary = summarise(bare(known.mated, known.nonMated));
        EXPECT_DOUBLE_EQ(summary.verification->eer.value, known.eer);
        EXPECT_DOUBLE_EQ(summary.verification->auc.value, known.auc);
        EXPECT_FALSE(summary.ranking);
    }
}

TEST(Verification, RejectsAFailureAtEveryThresholdAndCountsIt)
{
    const Trials trials = bare({failed, 5}, {1, 2});
    const Summary summary = summarise(trials);
    EXPECT_EQ(summary.counts.failures, 1);
    EXPECT_EQ(summary.verification->curve.points.back().missed, 0.5);
    EXPECT_EQ(summary.verification->auc.value, 0.5);
    EXPECT_EQ(ratesAt(trials, failed).missed, 0.5);
    EXPECT_EQ(falseNonMatches(trials, failed).size(), 1U);
}

TEST(Verification, MissesEverythingAtZeroFmrWhenANonMatedScoreIsHighest)
{
    const ErrorCurve curve = summarise(bare({5, 6}, {1, 2, 3, 9}), {.targets = {0, 0.3, 0.1}}).verification->curve;
    EXPECT_EQ(curve.targets[0].reached.missed, 1);
    EXPECT_EQ(curve.targets[1].reached.missed, 0);
    EXPECT_EQ(curve.targets[1].reached.accepted, 0.25);
    EXPECT_TRUE(curve.targets[1].enough);
    EXPECT_FALSE(curve.targets[2].enough);
}

TEST(Verification, AgreesWithBruteForceOnTiedScores)
{
    for (quint32 seed = 0; seed < 100; ++seed) {
        cv::RNG random = randomFor(seed);
        const auto draw = [&](int shift) {
            std::vector<double> scores(random.uniform(1, 30));
            std::ranges::generate(scores,
                                  [&] { return random.uniform(0, 9) == 0 ? failed : random.uniform(shift, 9); });
            return scores;
        };
        const std::vector<double> mated = draw(3);
        const std::vector<double> nonMated = draw(0);
        double wins = 0;
        for (const double m : mated) {
            wins += double(std::ranges::count_if(nonMated, [&](double n) { return m > n; })) +
                    double(std::ranges::count(nonMated, m)) / 2;
        }
        const Trials trials = bare(mated, nonMated);
        const Verification result = *summarise(trials, {.resamples = 10}).verification;
        EXPECT_NEAR(result.auc.value, wins / double(mated.size() * nonMated.size()), 1e-12);
        for (const OperatingPoint& point : result.curve.points) {
            const OperatingPoint exact = ratesAt(trials, point.threshold);
            EXPECT_EQ(point.accepted, exact.accepted);
            EXPECT_EQ(point.missed, exact.missed);
            EXPECT_NEAR(falseMatches(trials, point.threshold).size(), point.accepted * nonMated.size(), 1e-9);
            EXPECT_GE(std::abs(point.accepted - point.missed) + 1e-12,
                      std::abs(result.equalError.accepted - result.equalError.missed));
        }
    }
}

TEST(Verification, RecoversAPlantedSeparationAndThinsTheCurve)
{
    const Summary summary = summarise(gaussianSearch(400, 1, 1), {.resamples = 100});
    const Verification& result = *summary.verification;
    const double trueEer = 0.5 * std::erfc(0.75 / std::sqrt(2));
    EXPECT_NEAR(*result.dPrime, 1.5, 0.15);
    EXPECT_LT(result.eer.interval->low, trueEer);
    EXPECT_GT(result.eer.interval->high, trueEer);
    EXPECT_LT(result.eer.interval->high - result.eer.interval->low, 0.08);
    EXPECT_LT(result.curve.points.size(), 4000U);
    EXPECT_EQ(result.curve.points.back().accepted, 1);
    EXPECT_EQ(cv::sum(std::vector<double>(result.histogram.mated.begin(), result.histogram.mated.end()))[0], 400);
}

TEST(Verification, KeepsAFarOutlierFromFlatteningTheHistogram)
{
    const Histogram histogram = summarise(bare({7, 8, 9, 10}, {-1e6, 1, 2, 3, 4, 5, failed})).verification->histogram;
    EXPECT_TRUE(histogram.openStart);
    EXPECT_FALSE(histogram.openEnd);
    EXPECT_LT(histogram.binWidth, 3);
    EXPECT_EQ(histogram.nonMated.front(), 1);
    EXPECT_GT(histogram.mated.back(), 0);
}

TEST(Bootstrap, GainsNoConfidenceFromRepeatsOfOnePerson)
{
    const Summary once = summarise(gaussianSearch(30, 1, 2));
    const Summary repeated = summarise(gaussianSearch(30, 10, 2));
    const Interval rank = *once.ranking->atRank(1).interval;
    EXPECT_GT(rank.high - rank.low, 0.2);
    EXPECT_EQ(repeated.ranking->atRank(1).interval->low, rank.low);
    EXPECT_NEAR(repeated.verification->auc.interval->low, once.verification->auc.interval->low, 0.002);
}

TEST(Bootstrap, GivesTheExactBinomialBoundWhereNoErrorWasSeen)
{
    Trials trials = gaussianSearch(40, 1, 2);
    for (Trial& trial : trials.all) {
        trial.similarity += trial.mated ? 100 : 0;
    }
    // Clopper and Pearson's interval for 0 of 40.
    constexpr double bound = 0.0881;
    const Summary summary = summarise(trials);
    EXPECT_NEAR(summary.ranking->atRank(1).interval->low, 1 - bound, 1e-4);
    EXPECT_EQ(summary.ranking->atRank(1).interval->high, 1);
    EXPECT_EQ(summary.ranking->atRank(40).interval->low, 1);
    EXPECT_EQ(summary.verification->eer.interval->low, 0);
    EXPECT_NEAR(summary.verification->eer.interval->high, bound, 1e-4);
    EXPECT_NEAR(summary.verification->auc.interval->low, 1 - bound, 1e-4);
    EXPECT_NEAR(summary.verification->curve.targets.front().interval->high, bound, 1e-4);
}

TEST(Ranks, CountTiesAgainstTheMateInAnyOrder)
{
    Trials trials = search("ab", "abc", {{5, 5, 1}, {2, 7, 7}});
    for (quint32 seed = 0; seed < 10; ++seed) {
        cv::RNG random = randomFor(seed);
        shuffle(trials.all, random);
        const Ranking ranking = *summarise(trials).ranking;
        EXPECT_EQ(ranking.atRank(1).value, 0);
        EXPECT_EQ(ranking.atRank(2).value, 1);
    }
}

TEST(Ranks, CountAProbeWithTwoMatesOnceAndDifferByImage)
{
    const Trials trials = search("a", "aabbc", {{4, 5, 6, 7, 1}});
    EXPECT_EQ(summarise(trials).counts.enrolled, 1);
    EXPECT_EQ(outcomesOf(trials).front().rank, 2);
    EXPECT_EQ(outcomesOf(trials, By::Image).front().rank, 3);
    EXPECT_EQ(outcomesOf(trials).front().rival->image, 3);
    EXPECT_EQ(summarise(trials).ranking->cmc.size(), 3U);
}

TEST(Ranks, PutAFailedMateLast)
{
    EXPECT_EQ(outcomesOf(search("a", "abc", {{failed, failed, -9}})).front().rank, 3);
}

TEST(OpenSet, NeedsTheMateBothFirstAndAccepted)
{
    const Trials trials = search("aabxy", "ab", {{9, 1}, {3, 1}, {8, 7}, {5, 1}, {1, 2}});
    const Summary summary = summarise(trials, {.targets = {0, 0.5}});
    EXPECT_EQ(summary.counts.unenrolled, 2);
    EXPECT_DOUBLE_EQ(summary.ranking->atRank(1).value, 2.0 / 3);
    EXPECT_DOUBLE_EQ(summary.openSet->targets[0].reached.missed, 2.0 / 3);
    EXPECT_DOUBLE_EQ(summary.openSet->targets[1].reached.missed, 1.0 / 3);
}

TEST(Trials, TakeEachPersonsClosestImageAndSkipWhatWasNotCompared)
{
    const ScoreMatrix matrix{{{"p", "a"}, {"unlabelled", ""}},
                             {{"1", "a"}, {"2", "b"}, {"3", "a"}, {"4", "a"}},
                             {Score(3.0), Score(Failure::NoOverlap), Score(2.0), std::nullopt, Score(1.0), Score(1.0),
                              Score(1.0), Score(1.0)}};
    EXPECT_THAT(trialsOf(matrix).all, testing::ElementsAre(Trial{-2, 0, 2, true}, Trial{failed, 0, 1, false}));
    EXPECT_EQ(bestOfEachPerson(trialsOf(matrix, By::Image)), trialsOf(matrix));
}

TEST(RunDifference, IsMcNemarsTestWithOneProbeAPersonAndCountsAPersonOnce)
{
    const auto run = [](const QString& probes, bool right) {
        Trials trials = search(probes, "abcdef", std::vector(probes.size(), std::vector<double>(6)));
        for (Trial& trial : trials.all) {
            trial.similarity = trial.mated == right ? 1 : 0;
        }
        return trials;
    };
    const RunDifference six = compareRuns(run("abcdef", false), run("abcdef", true));
    EXPECT_EQ(six.fixed.size(), 6U);
    EXPECT_DOUBLE_EQ(six.pValue, 2.0 / 64);
    const RunDifference two = compareRuns(run("aaabbb", true), run("aaabbb", false));
    EXPECT_EQ(two.broken.size(), 6U);
    EXPECT_DOUBLE_EQ(two.pValue, 0.5);
    EXPECT_EQ(compareRuns(run("ab", true), run("ab", true)).pValue, 1);
}

TEST(Spread, IsTheSampleDeviation)
{
    const Spread spread = spreadOf(std::vector<double>{1, 3, 5});
    EXPECT_EQ(spread.mean, 3);
    EXPECT_EQ(spread.deviation, 2);
    EXPECT_FALSE(spreadOf(std::vector<double>{1}).deviation);
}

} // namespace
} // namespace partface
