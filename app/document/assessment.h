#pragma once

#include "core/metrics/summary.h"
#include "core/pipeline/results.h"

namespace partface {

/// A set of scores with its figures: ours, those of a list of pairs, or another tool's.
struct Assessment {
    QString name;
    std::shared_ptr<const Trials> trials;
    std::shared_ptr<const Summary> summary;
    By by = By::Person;
    bool hasIntervals = true;
    quint32 seed = 0;                        ///< Of the intervals.
    EvaluationPtr evaluation{};              ///< Null for pairs, imported scores and pinned runs.
    std::vector<std::optional<int>> ranks{}; ///< The true person's, for each of the evaluation's probes.
    QStringList sources{};                   ///< The files of pairs or scores that it was read from.
};

using AssessmentPtr = std::shared_ptr<const Assessment>;

Assessment assess(const QString& name, Trials trials, const SummaryOptions& options, const Progress& progress);
Assessment assess(const EvaluationPtr& evaluation, const SummaryOptions& options, const Progress& progress);

/// An evaluation that was assessed with no resamples, now with its intervals and bands.
AssessmentPtr withIntervals(const Assessment& quick, const Progress& progress);

} // namespace partface
