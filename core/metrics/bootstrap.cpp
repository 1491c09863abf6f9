#include "core/metrics/bootstrap.h"

#include "core/base/random.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace partface {

Bootstrap::Bootstrap(const Trials& trials, const SummaryOptions& options)
{
    constexpr int mostGroups = 256;
    m_groups = mostGroups;
    if (trials.design != Trials::Design::Bare) {
        std::map<QString, int> numbers;
        for (const ScoreMatrix::Label& probe : trials.probes) {
            if (!probe.person.isEmpty()) {
                numbers[probe.person] = 0;
            }
        }
        int count = 0;
        for (auto& [person, number] : numbers) {
            number = count++ % mostGroups;
        }
        m_groups = std::clamp(count, 1, mostGroups);
        for (const ScoreMatrix::Label& probe : trials.probes) {
            m_groupOfProbe.push_back(numbers[probe.person]);
        }
    }
    cv::RNG random = randomFor(options.seed, QString("bootstrap"));
    m_draws.assign(m_groups > 1 ? options.resamples : 0, std::vector<int>(m_groups));
    for (std::vector<int>& draw : m_draws) {
        for (int i = 0; i < m_groups; ++i) {
            ++draw[random.uniform(0, m_groups)];
        }
    }
}

std::optional<int> Bootstrap::groupOf(int probe) const
{
    return m_groupOfProbe.empty() ? std::nullopt : std::optional(m_groupOfProbe[probe]);
}

std::optional<Interval> intervalOf(std::vector<double> resampled, double rate, qint64 chances)
{
    if (resampled.empty()) {
        return std::nullopt;
    }
    std::ranges::sort(resampled);
    const std::size_t tail = resampled.size() / 40;
    const double unseen = 1 - std::pow(0.025, 1 / static_cast<double>(chances));
    return Interval{std::min({resampled[tail], rate, 1 - unseen}),
                    std::max({resampled[resampled.size() - 1 - tail], rate, unseen})};
}

} // namespace partface
