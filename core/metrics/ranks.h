#pragma once

#include "core/metrics/trials.h"

namespace partface {

/// How one probe's search came out.
struct Outcome {
    int probe = 0;
    /// 1 plus the number of other people, or of their images, that score at least as well as the mate.
    /// Empty when the probe's person is not enrolled.
    std::optional<int> rank{};
    std::optional<Trial> mate{};  ///< The best mated trial.
    std::optional<Trial> rival{}; ///< The best non-mated trial.
};

/// One for each probe that has a trial, in the probes' order. Empty unless the trials are a search.
std::vector<Outcome> outcomesOf(const Trials& trials, By by = By::Person);

/// Two runs over the same probes, judged by who comes first.
struct RunDifference {
    struct Change {
        Outcome before;
        Outcome after;
    };

    int shared = 0;             ///< Enrolled probes that both runs have, paired by name and person.
    std::vector<Change> fixed;  ///< Now first, and not before.
    std::vector<Change> broken; ///< First before, and not now.
    /// The chance of so uneven a difference if neither run is better: an exact two-sided test that flips each
    /// person's net change as a whole. With one probe a person it is McNemar's exact test.
    double pValue = 1;
};

RunDifference compareRuns(const Trials& before, const Trials& after);

} // namespace partface
