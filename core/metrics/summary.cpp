#include "core/metrics/summary.h"

#include "core/metrics/error_curve.h"
#include "core/metrics/ranks.h"

#include <QSet>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace partface {
namespace {

/// Welford's running mean and variance.
struct Moments {
    double count = 0;
    double mean = 0;
    double squares = 0;

    void add(double value)
    {
        const double step = value - mean;
        mean += step / ++count;
        squares += step * (value - mean);
    }
};

std::optional<double> dPrimeOf(const Trials& trials)
{
    Moments mated;
    Moments nonMated;
    for (const Trial& trial : trials.all) {
        if (!trial.failed()) {
            (trial.mated ? mated : nonMated).add(trial.similarity);
        }
    }
    if (mated.count == 0 || nonMated.count == 0 || mated.squares + nonMated.squares <= 0) {
        return std::nullopt;
    }
    return std::abs(mated.mean - nonMated.mean) /
           std::sqrt((mated.squares / mated.count + nonMated.squares / nonMated.count) / 2);
}

/// Tukey's far fences round either kind of score, as far as there are scores.
Interval bulkOf(const std::vector<OperatingPoint>& points)
{
    const Interval all{points.back().threshold, points.front().threshold};
    Interval bulk{all.high, all.low};
    for (const bool mated : {true, false}) {
        const auto accepted = [&](const OperatingPoint& point) { return mated ? 1 - point.missed : point.accepted; };
        const auto quantile = [&](double share) {
            return std::ranges::lower_bound(points, share * accepted(points.back()), {}, accepted)->threshold;
        };
        if (accepted(points.back()) > 0) {
            const double reach = 3 * (quantile(0.25) - quantile(0.75));
            bulk = {std::min(bulk.low, quantile(0.75) - reach), std::max(bulk.high, quantile(0.25) + reach)};
        }
    }
    return bulk.low < bulk.high ? Interval{std::max(bulk.low, all.low), std::min(bulk.high, all.high)} : all;
}

Histogram histogramOf(const Trials& trials, const ErrorCurve& curve)
{
    const int bins = std::clamp(static_cast<int>(std::sqrt(trials.all.size())), 10, 80);
    const Interval bulk = bulkOf(curve.points);
    const double width = (bulk.high - bulk.low) / bins;
    const bool varies = curve.points.size() > 2 && width > 0;
    Histogram histogram{bulk.low, varies ? width : 1.0 / bins, std::vector<qint64>(bins), std::vector<qint64>(bins)};
    for (const Trial& trial : trials.all) {
        if (!trial.failed()) {
            const double bin = std::clamp((trial.similarity - bulk.low) / histogram.binWidth, 0.0, bins - 1.0);
            ++(trial.mated ? histogram.mated : histogram.nonMated)[static_cast<int>(bin)];
            histogram.openStart = histogram.openStart || trial.similarity < bulk.low;
            histogram.openEnd = histogram.openEnd || trial.similarity > bulk.high;
        }
    }
    return histogram;
}

Verification verificationOf(const Trials& trials, const Counts& counts, const Bootstrap& bootstrap,
                            const SummaryOptions& options, const Progress& progress)
{
    std::vector<Attempt> mated;
    std::vector<Attempt> nonMated;
    nonMated.reserve(counts.nonMated);
    for (const Trial& trial : trials.all) {
        (trial.mated ? mated : nonMated).push_back({trial.similarity, trial.probe});
    }
    TracedErrors traced = traceErrors(std::move(mated), std::move(nonMated), bootstrap, options, progress);
    Histogram histogram = histogramOf(trials, traced.curve);
    return {std::move(traced.curve), traced.eer,          traced.equalError,   traced.auc,
            dPrimeOf(trials),        traced.bestAccuracy, std::move(histogram)};
}

/// The worst rank that there can be.
int longestList(const Trials& trials, By by)
{
    std::vector<int> lengths(trials.probes.size());
    for (const Trial& trial : trials.all) {
        ++lengths[trial.probe];
    }
    QSet<QString> people;
    for (const ScoreMatrix::Label& image : trials.gallery) {
        people << image.person;
    }
    const int longest = std::ranges::max(lengths);
    return by == By::Person ? std::min(longest, static_cast<int>(people.size())) : longest;
}

Ranking rankingOf(std::vector<Outcome> outcomes, int length, By by, const Bootstrap& bootstrap,
                  const Progress& progress)
{
    std::erase_if(outcomes, [](const Outcome& outcome) { return !outcome.rank; });
    std::ranges::sort(outcomes, std::less<>(), &Outcome::rank);
    const std::vector<std::vector<int>>& draws = bootstrap.draws();
    const auto addTo = [&](std::vector<double>& drawn, const Outcome& outcome) {
        const int group = *bootstrap.groupOf(outcome.probe);
        for (std::size_t i = 0; i < draws.size(); ++i) {
            drawn[i] += draws[i][group];
        }
    };
    std::vector<double> totals(draws.size());
    for (const Outcome& outcome : outcomes) {
        addTo(totals, outcome);
    }
    Ranking ranking{by, {}};
    std::vector<double> found(draws.size());
    std::size_t taken = 0;
    for (int rank = 1; rank <= length; ++rank) {
        progress.check();
        const std::size_t earlier = taken;
        for (; taken < outcomes.size() && outcomes[taken].rank == rank; ++taken) {
            addTo(found, outcomes[taken]);
        }
        if (rank > 1 && taken == earlier) {
            ranking.cmc.push_back(ranking.cmc.back());
            continue;
        }
        std::vector<double> rates;
        for (std::size_t i = 0; i < draws.size(); ++i) {
            if (totals[i] > 0) {
                rates.push_back(found[i] / totals[i]);
            }
        }
        const double rate = static_cast<double>(taken) / static_cast<double>(outcomes.size());
        ranking.cmc.push_back({rate, intervalOf(std::move(rates), rate, std::ssize(outcomes))});
    }
    // No mate can come after the last place.
    if (std::optional<Interval>& last = ranking.cmc.back().interval) {
        last = {1, 1};
    }
    return ranking;
}

ErrorCurve openSetOf(const std::vector<Outcome>& outcomes, const Bootstrap& bootstrap, const SummaryOptions& options,
                     const Progress& progress)
{
    std::vector<Attempt> enrolled;
    std::vector<Attempt> strangers;
    for (const Outcome& outcome : outcomes) {
        if (outcome.mate) {
            enrolled.push_back({outcome.rank == 1 ? outcome.mate->similarity : failedSimilarity, outcome.probe});
        } else {
            strangers.push_back({outcome.rival->similarity, outcome.probe});
        }
    }
    return traceErrors(std::move(enrolled), std::move(strangers), bootstrap, options, progress).curve;
}

} // namespace

Summary summarise(const Trials& trials, const SummaryOptions& options, const Progress& progress)
{
    Summary summary;
    Counts& counts = summary.counts;
    for (const Trial& trial : trials.all) {
        ++(trial.mated ? counts.mated : counts.nonMated);
        counts.failures += trial.failed() ? 1 : 0;
    }
    const std::vector<Outcome> outcomes = outcomesOf(trials, options.ranks);
    for (const Outcome& outcome : outcomes) {
        ++(outcome.mate ? counts.enrolled : counts.unenrolled);
        const bool failed = (!outcome.mate || outcome.mate->failed()) && (!outcome.rival || outcome.rival->failed());
        counts.failedProbes += failed ? 1 : 0;
    }
    progress.check();
    const Bootstrap bootstrap(trials, options);
    if (counts.mated > 0 && counts.nonMated > 0) {
        summary.verification = verificationOf(trials, counts, bootstrap, options, progress);
    }
    if (counts.enrolled > 0) {
        summary.ranking = rankingOf(outcomes, longestList(trials, options.ranks), options.ranks, bootstrap, progress);
    }
    if (counts.enrolled > 0 && counts.unenrolled > 0) {
        summary.openSet = openSetOf(outcomes, bootstrap, options, progress);
    }
    return summary;
}

OperatingPoint ratesAt(const Trials& trials, double threshold)
{
    std::array<double, 2> all{};
    std::array<double, 2> wrong{};
    for (const Trial& trial : trials.all) {
        const int kind = trial.mated ? 1 : 0;
        ++all[kind];
        wrong[kind] += trial.acceptedAt(threshold) != trial.mated ? 1 : 0;
    }
    return {threshold, wrong[0] / std::max(all[0], 1.0), wrong[1] / std::max(all[1], 1.0)};
}

} // namespace partface
