#pragma once

#include "app/cli/invocation.h"
#include "core/experiments/occlusion.h"
#include "core/metrics/summary.h"

// The figures and the report of evaluations, sweeps and occlusion curves.
namespace partface::cli {

/// For scores. They hold those of a sweep's figure too.
Options scoreFigureOptions();
Options sweepFigureOptions();
Options coverageFigureOptions();

/// Each refuses a mistake in those options, before any work is done.
void checkScoreFigureOptions(const Invocation& call);
void checkSweepFigureOptions(const Invocation& call);
void checkCoverageFigureOptions(const Invocation& call);

/// `settings` are empty for score files, and `evaluation` is null unless the first run is of one set of probes.
void writeScoreFigures(const Invocation& call, const std::vector<NamedSummary>& runs, bool distances,
                       const std::optional<Settings>& settings, const EvaluationPtr& evaluation);
void writeSweepFigure(const Invocation& call, const Sweep& sweep, Goal goal, const Settings& settings);
void writeCoverageFigure(const Invocation& call, const std::vector<OcclusionPoint>& points);

/// The ROC beside the CMC, in a file of the command's own choosing, which records the command line.
void writeCurves(const Invocation& call, const std::vector<NamedSummary>& runs, const QString& path);

} // namespace partface::cli
