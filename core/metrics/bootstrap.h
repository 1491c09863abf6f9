#pragma once

#include "core/metrics/summary.h"

namespace partface {

/// Draws the probes' people with replacement, each with all of their comparisons. Past a few hundred people they are
/// drawn in fixed groups, which are as independent of one another as the people are.
class Bootstrap {
public:
    Bootstrap(const Trials& trials, const SummaryOptions& options);

    int groups() const { return m_groups; }

    /// Empty for bare scores, each of which may be put in any group.
    std::optional<int> groupOf(int probe) const;

    /// For each resample, how often each group was drawn.
    const std::vector<std::vector<int>>& draws() const { return m_draws; }

private:
    int m_groups = 0;
    std::vector<int> m_groupOfProbe;
    std::vector<std::vector<int>> m_draws;
};

/// The middle 95% of a rate's resampled values, widened if need be to hold the rate itself. A resample cannot show an
/// outcome that the sample lacks, so the interval also allows for as much of one as `chances` tries could have missed:
/// the exact binomial bound 1 - 0.025^(1 / chances).
std::optional<Interval> intervalOf(std::vector<double> resampled, double rate, qint64 chances);

} // namespace partface
