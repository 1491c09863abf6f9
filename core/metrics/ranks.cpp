#include "core/metrics/ranks.h"

#include <map>

namespace partface {
namespace {

std::vector<Outcome> outcomesByTrial(const Trials& trials)
{
    std::vector<Outcome> outcomes(trials.probes.size());
    for (const Trial& trial : trials.all) {
        Outcome& outcome = outcomes[trial.probe];
        outcome.probe = trial.probe;
        std::optional<Trial>& best = trial.mated ? outcome.mate : outcome.rival;
        if (!best || trial.similarity > best->similarity) {
            best = trial;
        }
        if (trial.mated) {
            outcome.rank = 1;
        }
    }
    for (const Trial& trial : trials.all) {
        Outcome& outcome = outcomes[trial.probe];
        if (!trial.mated && outcome.mate && trial.similarity >= outcome.mate->similarity) {
            ++*outcome.rank;
        }
    }
    std::erase_if(outcomes, [](const Outcome& outcome) { return !outcome.mate && !outcome.rival; });
    return outcomes;
}

/// Person, name, and how many earlier probes share both, as edits of one file do.
using ProbeIdentity = std::tuple<QString, QString, int>;

std::vector<ProbeIdentity> identitiesOf(const Trials& trials)
{
    std::map<std::pair<QString, QString>, int> seen;
    std::vector<ProbeIdentity> identities;
    identities.reserve(trials.probes.size());
    for (const ScoreMatrix::Label& label : trials.probes) {
        identities.emplace_back(label.person, label.name, seen[{label.person, label.name}]++);
    }
    return identities;
}

double signFlipChance(const std::map<QString, int>& netChanges)
{
    // chances[k] is the chance that the changes which point up come to k.
    std::vector<double> chances{1};
    int observed = 0;
    for (const auto& [person, net] : netChanges) {
        const std::size_t size = std::abs(net);
        std::vector<double> next(chances.size() + size);
        for (std::size_t k = 0; k < chances.size(); ++k) {
            next[k] += chances[k] / 2;
            next[k + size] += chances[k] / 2;
        }
        chances = std::move(next);
        observed += net;
    }
    const int total = static_cast<int>(chances.size()) - 1;
    double chance = 0;
    for (int k = 0; k <= total; ++k) {
        chance += std::abs(2 * k - total) >= std::abs(observed) ? chances[k] : 0;
    }
    return std::min(chance, 1.0);
}

} // namespace

std::vector<Outcome> outcomesOf(const Trials& trials, By by)
{
    if (trials.design != Trials::Design::Search) {
        return {};
    }
    return by == By::Person ? outcomesByTrial(bestOfEachPerson(trials)) : outcomesByTrial(trials);
}

RunDifference compareRuns(const Trials& before, const Trials& after)
{
    const std::vector<ProbeIdentity> oldIdentities = identitiesOf(before);
    const std::vector<ProbeIdentity> newIdentities = identitiesOf(after);
    std::map<ProbeIdentity, Outcome> earlier;
    for (const Outcome& outcome : outcomesOf(before)) {
        earlier[oldIdentities[outcome.probe]] = outcome;
    }
    RunDifference difference;
    std::map<QString, int> netChanges;
    for (const Outcome& outcome : outcomesOf(after)) {
        const auto old = earlier.find(newIdentities[outcome.probe]);
        if (old == earlier.end() || !old->second.rank || !outcome.rank) {
            continue;
        }
        ++difference.shared;
        const bool first = outcome.rank == 1;
        if (first != (old->second.rank == 1)) {
            (first ? difference.fixed : difference.broken).push_back({old->second, outcome});
            netChanges[after.probes[outcome.probe].person] += first ? 1 : -1;
        }
    }
    difference.pValue = signFlipChance(netChanges);
    return difference;
}

} // namespace partface
