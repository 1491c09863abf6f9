#include "core/metrics/trials.h"

#include <QHash>

#include <algorithm>
#include <numeric>

namespace partface {
namespace {

std::vector<int> personNumbers(const std::vector<ScoreMatrix::Label>& labels, QHash<QString, int>& numbers)
{
    std::vector<int> result;
    result.reserve(labels.size());
    for (const ScoreMatrix::Label& label : labels) {
        result.push_back(numbers.value(label.person, static_cast<int>(numbers.size())));
        numbers.insert(label.person, result.back());
    }
    return result;
}

/// Adds trials that come a probe at a time, keeping the best of each person.
class BestOfPerson {
public:
    BestOfPerson(std::vector<Trial>& kept, const std::vector<ScoreMatrix::Label>& gallery) : m_kept(kept)
    {
        QHash<QString, int> numbers;
        m_personOf = personNumbers(gallery, numbers);
        m_latest.resize(numbers.size());
    }

    void add(const Trial& trial)
    {
        std::optional<std::size_t>& latest = m_latest[m_personOf[trial.image]];
        if (!latest || m_kept[*latest].probe != trial.probe) {
            latest = m_kept.size();
            m_kept.push_back(trial);
        } else if (trial.similarity > m_kept[*latest].similarity) {
            m_kept[*latest] = trial;
        }
    }

private:
    std::vector<Trial>& m_kept;
    std::vector<int> m_personOf;
    std::vector<std::optional<std::size_t>> m_latest;
};

} // namespace

Trials trialsOf(const ScoreMatrix& scores, By by)
{
    Trials trials{.probes = scores.probes, .gallery = scores.gallery};
    QHash<QString, int> numbers;
    const std::vector<int> enrolled = personNumbers(scores.gallery, numbers);
    trials.all.reserve(scores.probes.size() * (by == By::Person ? numbers.size() : enrolled.size()));
    const std::vector<int> probing = personNumbers(scores.probes, numbers);
    BestOfPerson best(trials.all, scores.gallery);
    for (int probe = 0; probe < std::ssize(probing); ++probe) {
        if (scores.probes[probe].person.isEmpty()) {
            continue;
        }
        for (int image = 0; image < std::ssize(enrolled); ++image) {
            const std::optional<Score>& cell = scores.at(probe, image);
            if (!cell) {
                continue;
            }
            const std::optional<float> distance = cell->distance();
            const Trial trial{distance ? 0.0 - *distance : failedSimilarity, probe, image,
                              probing[probe] == enrolled[image]};
            if (by == By::Person) {
                best.add(trial);
            } else {
                trials.all.push_back(trial);
            }
        }
    }
    return trials;
}

Trials bestOfEachPerson(const Trials& trials)
{
    if (trials.design != Trials::Design::Search) {
        return trials;
    }
    std::vector<std::size_t> next(trials.probes.size() + 1);
    for (const Trial& trial : trials.all) {
        ++next[trial.probe + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<const Trial*> byProbe(trials.all.size());
    for (const Trial& trial : trials.all) {
        byProbe[next[trial.probe]++] = &trial;
    }
    Trials result{.probes = trials.probes, .gallery = trials.gallery};
    BestOfPerson best(result.all, trials.gallery);
    for (const Trial* trial : byProbe) {
        best.add(*trial);
    }
    return result;
}

std::vector<Trial> falseMatches(const Trials& trials, double threshold)
{
    std::vector<Trial> found;
    std::ranges::copy_if(trials.all, std::back_inserter(found),
                         [&](const Trial& trial) { return !trial.mated && trial.acceptedAt(threshold); });
    std::ranges::stable_sort(found, std::greater<>(), &Trial::similarity);
    return found;
}

std::vector<Trial> falseNonMatches(const Trials& trials, double threshold)
{
    std::vector<Trial> found;
    std::ranges::copy_if(trials.all, std::back_inserter(found),
                         [&](const Trial& trial) { return trial.mated && !trial.acceptedAt(threshold); });
    std::ranges::stable_sort(found, std::less<>(), &Trial::similarity);
    return found;
}

bool looksReversed(const Trials& trials)
{
    std::vector<double> mated;
    for (const Trial& trial : trials.all) {
        if (trial.mated && !trial.failed()) {
            mated.push_back(trial.similarity);
        }
    }
    std::ranges::sort(mated);
    double nonMated = 0;
    double inOrder = 0;
    for (const Trial& trial : trials.all) {
        if (!trial.mated && !trial.failed()) {
            const auto tied = std::ranges::equal_range(mated, trial.similarity);
            inOrder += static_cast<double>(mated.end() - tied.end()) + 0.5 * static_cast<double>(tied.size());
            ++nonMated;
        }
    }
    // A matcher that merely guesses falls a little either side of one half.
    constexpr double clearlyReversed = 0.4;
    return inOrder < clearlyReversed * nonMated * static_cast<double>(mated.size());
}

} // namespace partface
