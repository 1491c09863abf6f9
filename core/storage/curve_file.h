#pragma once

#include "core/experiments/occlusion.h"
#include "core/metrics/summary.h"

// Curves as CSV with a header, a point a row: `pandas.read_csv(path)` loads each. Write them with writeFile().
namespace partface {

enum class CurveKind {
    Errors,    ///< The ROC and the DET: run, threshold, fmr, fnmr.
    Cmc,       ///< run, rank, rate, low, high.
    OpenSet,   ///< run, threshold, fpir, fnir.
    Histogram, ///< run, from, to, mated, non_mated.
};

/// Runs that lack this curve give no rows.
QByteArray curveCsv(CurveKind kind, const std::vector<NamedSummary>& runs);
QByteArray sweepCsv(const Sweep& sweep);
QByteArray occlusionCsv(const std::vector<OcclusionPoint>& points);

} // namespace partface
