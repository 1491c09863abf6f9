#include "core/metrics/error_curve.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace partface {
namespace {

/// How many of each kind a threshold accepts.
struct Tally {
    double threshold = 0;
    qint64 wanted = 0;
    qint64 unwanted = 0;
};

OperatingPoint ratesOf(const Tally& tally, const Tally& total)
{
    return {tally.threshold, static_cast<double>(tally.unwanted) / static_cast<double>(total.unwanted),
            static_cast<double>(total.wanted - tally.wanted) / static_cast<double>(total.wanted)};
}

/// Gathers a curve's figures from its tallies, which come strictest first, starting with one that accepts nothing.
class CurveFigures {
public:
    /// `limits` are rates of false accepts, rising.
    CurveFigures(Tally total, const std::vector<double>& limits) : m_total(total), m_limits(limits) {}

    void add(const Tally& tally)
    {
        const OperatingPoint rates = ratesOf(tally, m_total);
        while (m_within.size() < m_limits.size() && rates.accepted > m_limits[m_within.size()]) {
            m_within.push_back(m_last);
        }
        // Whole numbers keep ties exact; as in bob.measure, the stricter threshold wins one.
        const qint64 gap =
            std::abs(tally.unwanted * m_total.wanted - (m_total.wanted - tally.wanted) * m_total.unwanted);
        if (gap < m_leastGap) {
            m_leastGap = gap;
            m_equalError = rates;
        }
        m_leastErrors = std::min(m_leastErrors, rates.accepted + rates.missed);
        m_twiceArea += twiceAreaTo(tally);
        m_last = tally;
    }

    const OperatingPoint& equalError() const { return m_equalError; }
    double eer() const { return (m_equalError.accepted + m_equalError.missed) / 2; }
    double bestAccuracy() const { return 1 - m_leastErrors / 2; }

    /// Failures of both kinds tie behind the last threshold.
    double auc() const
    {
        return static_cast<double>(m_twiceArea + twiceAreaTo(m_total)) /
               static_cast<double>(2 * m_total.wanted * m_total.unwanted);
    }

    OperatingPoint within(std::size_t limit) const
    {
        return ratesOf(limit < m_within.size() ? m_within[limit] : m_last, m_total);
    }

private:
    qint64 twiceAreaTo(const Tally& tally) const
    {
        return (tally.unwanted - m_last.unwanted) * (tally.wanted + m_last.wanted);
    }

    Tally m_total;
    const std::vector<double>& m_limits;
    std::vector<Tally> m_within;
    Tally m_last;
    OperatingPoint m_equalError;
    qint64 m_leastGap = std::numeric_limits<qint64>::max();
    qint64 m_twiceArea = 0;
    double m_leastErrors = 1;
};

/// Whether an error count has moved far enough to show, on a linear or a logarithmic axis.
bool movedVisibly(qint64 from, qint64 to, qint64 total)
{
    return std::abs(to - from) > std::min(total / 1000, std::min(from, to) / 100);
}

/// Adds every distinct threshold to `figures`, and returns those worth plotting.
std::vector<Tally> lowerThreshold(const std::vector<Attempt>& wanted, const std::vector<Attempt>& unwanted,
                                  CurveFigures& figures)
{
    const auto nextOf = [](const std::vector<Attempt>& attempts, qint64 taken) {
        return taken < std::ssize(attempts) ? attempts[taken].similarity : failedSimilarity;
    };
    double next = std::max(nextOf(wanted, 0), nextOf(unwanted, 0));
    Tally tally{next == failedSimilarity ? 0 : std::nextafter(next, -failedSimilarity)};
    std::vector<Tally> kept{tally};
    figures.add(tally);
    const qint64 count = std::ssize(wanted);
    while (next != failedSimilarity) {
        tally.threshold = next;
        while (nextOf(wanted, tally.wanted) == next) {
            ++tally.wanted;
        }
        while (nextOf(unwanted, tally.unwanted) == next) {
            ++tally.unwanted;
        }
        figures.add(tally);
        next = std::max(nextOf(wanted, tally.wanted), nextOf(unwanted, tally.unwanted));
        if (next == failedSimilarity || movedVisibly(kept.back().unwanted, tally.unwanted, std::ssize(unwanted)) ||
            movedVisibly(count - kept.back().wanted, count - tally.wanted, count)) {
            kept.push_back(tally);
        }
    }
    return kept;
}

/// The targets, and a grid for the band that is fine on a linear and on a logarithmic axis.
std::vector<double> limitsFor(const std::vector<double>& targets, qint64 unwanted)
{
    std::vector<double> limits = targets;
    for (int step = 0; step <= 50; ++step) {
        limits.push_back(step / 50.0);
    }
    for (int step = 10; std::pow(10, step / 8.0) <= static_cast<double>(unwanted); ++step) {
        limits.push_back(std::pow(10, -step / 8.0));
    }
    std::ranges::sort(limits);
    limits.erase(std::unique(limits.begin(), limits.end()), limits.end());
    return limits;
}

/// For each group, how many of its attempts each threshold accepts, and then how many it has.
std::vector<std::vector<int>> acceptedByGroup(const std::vector<Attempt>& sorted, const std::vector<Tally>& kept,
                                              const Bootstrap& bootstrap, cv::RNG& random)
{
    std::vector<std::vector<int>> counts(bootstrap.groups(), std::vector<int>(kept.size() + 1));
    std::size_t step = 0;
    for (const Attempt& attempt : sorted) {
        while (step < kept.size() && attempt.similarity < kept[step].threshold) {
            ++step;
        }
        const std::optional<int> group = bootstrap.groupOf(attempt.probe);
        ++counts[group ? *group : random.uniform(0, bootstrap.groups())][step];
    }
    for (std::vector<int>& group : counts) {
        std::partial_sum(group.begin(), group.end(), group.begin());
    }
    return counts;
}

std::vector<int> drawnSum(const std::vector<std::vector<int>>& counts, const std::vector<int>& draw)
{
    std::vector<int> sum(counts.front().size());
    for (std::size_t group = 0; group < counts.size(); ++group) {
        if (const int times = draw[group]; times > 0) {
            std::ranges::transform(sum, counts[group], sum.begin(), [=](int a, int b) { return a + times * b; });
        }
    }
    return sum;
}

} // namespace

TracedErrors traceErrors(std::vector<Attempt> wanted, std::vector<Attempt> unwanted, const Bootstrap& bootstrap,
                         const SummaryOptions& options, const Progress& progress)
{
    for (std::vector<Attempt>* attempts : {&wanted, &unwanted}) {
        std::ranges::sort(*attempts, std::greater<>(), &Attempt::similarity);
        progress.check();
    }
    const Tally total{0, std::ssize(wanted), std::ssize(unwanted)};
    const std::vector<double> limits = limitsFor(options.targets, total.unwanted);
    CurveFigures exact(total, limits);
    const std::vector<Tally> kept = lowerThreshold(wanted, unwanted, exact);

    cv::RNG random = randomFor(options.seed, QString("groups"));
    const auto wantedByGroup = acceptedByGroup(wanted, kept, bootstrap, random);
    const auto unwantedByGroup = acceptedByGroup(unwanted, kept, bootstrap, random);
    std::vector<std::optional<CurveFigures>> resamples(bootstrap.draws().size());
    parallelFor(static_cast<int>(resamples.size()), progress, [&](int i) {
        const std::vector<int> hits = drawnSum(wantedByGroup, bootstrap.draws()[i]);
        const std::vector<int> falseAccepts = drawnSum(unwantedByGroup, bootstrap.draws()[i]);
        if (hits.back() > 0 && falseAccepts.back() > 0) {
            resamples[i].emplace(Tally{0, hits.back(), falseAccepts.back()}, limits);
            for (std::size_t step = 0; step < kept.size(); ++step) {
                resamples[i]->add({kept[step].threshold, hits[step], falseAccepts[step]});
            }
        }
    });
    const auto estimate = [&](const std::function<double(const CurveFigures&)>& figure, qint64 chances) {
        std::vector<double> values;
        for (const std::optional<CurveFigures>& resample : resamples) {
            if (resample) {
                values.push_back(figure(*resample));
            }
        }
        return Estimate{figure(exact), intervalOf(std::move(values), figure(exact), chances)};
    };
    const auto missInterval = [&](std::size_t limit) {
        return estimate([=](const CurveFigures& figures) { return figures.within(limit).missed; }, total.wanted)
            .interval;
    };

    const qint64 fewer = std::min(total.wanted, total.unwanted);
    TracedErrors result{{},
                        estimate(&CurveFigures::eer, fewer),
                        exact.equalError(),
                        estimate(&CurveFigures::auc, fewer),
                        exact.bestAccuracy()};
    for (const Tally& tally : kept) {
        result.curve.points.push_back(ratesOf(tally, total));
    }
    for (std::size_t limit = 0; limit < limits.size(); ++limit) {
        if (const std::optional<Interval> interval = missInterval(limit)) {
            result.curve.band.push_back({limits[limit], *interval});
        }
    }
    for (const double target : options.targets) {
        const std::size_t limit = std::ranges::find(limits, target) - limits.begin();
        result.curve.targets.push_back(
            {target, exact.within(limit), missInterval(limit), 1 / static_cast<double>(total.unwanted) <= target});
    }
    return result;
}

} // namespace partface
