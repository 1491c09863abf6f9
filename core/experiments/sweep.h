#pragma once

#include "core/experiments/shard.h"
#include "core/pipeline/pipeline.h"

namespace partface {

struct SweepAxis {
    QString key;
    QVariantList values;
};

/// Every value of a flag or a choice; otherwise up to `steps` values, evenly spaced on the parameter's own scale over
/// `range` or else its whole range.
SweepAxis axisOver(const Parameter& parameter, int steps, std::optional<Range> range = {});

enum class Goal { Rank1, Eer };

/// Rank 1 and EER by person, as fractions.
struct Accuracy {
    double rank1 = 0;
    double eer = 0;

    double of(Goal goal) const { return goal == Goal::Rank1 ? rank1 : eer; }
    bool operator==(const Accuracy&) const = default;
};

struct SweepPoint {
    int index = 0;    ///< Its place in the grid, along which the first axis runs fastest.
    Values values;    ///< One for each axis: what to set in order to adopt this point.
    Accuracy swept;   ///< On the probes of the people in the sweep: what is plotted, and what chooses the best.
    Accuracy heldOut; ///< On the probes of the other people.
};

struct Sweep {
    std::vector<SweepAxis> axes; ///< One or two.
    std::vector<SweepPoint> points{};
    QStringList heldOutPeople{}; ///< A third of the enrolled probes' people, chosen by the seed.
    Accuracy unchanged{};        ///< The held-out people under the settings that the sweep started from.
    Values start{};              ///< The axes' values in those settings.

    /// The axes' values at a place in the grid.
    Values valuesAt(int index) const;

    /// The best on `swept`, with ties going to the other figure, and then to the least change from `start`. There must
    /// be a point.
    const SweepPoint& best(Goal goal) const;
};

struct SweepRequest {
    GalleryPtr gallery;
    ImageSet probes;
    Settings settings;
    std::vector<SweepAxis> axes;
    std::optional<Learned> pinned{}; ///< Kept when every axis is of the Matching stage; else each point learns anew.
    Shard shard{};
    /// Called with the sweep so far after each point, on the job's thread.
    std::function<void(const Sweep&)> onPoint{};
    /// The gallery, already enrolled under `settings` and `pinned`. It saves enrolling it again.
    EnrolmentPtr enrolled{};
};

/// The axes' values in these settings.
Values valuesOfAxes(const std::vector<SweepAxis>& axes, const Settings& settings);

/// Throws UsageError for a bad axis, and InputError unless probes of at least two enrolled people are labelled.
Sweep runSweep(Pipeline& pipeline, const SweepRequest& request, const Progress& progress = {});

/// Throws InputError, saying what is missing, unless there are mated and non-mated comparisons.
Accuracy accuracyOf(const ScoreMatrix& scores);

} // namespace partface
