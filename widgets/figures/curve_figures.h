#pragma once

#include "core/metrics/summary.h"
#include "widgets/figures/figure.h"

#include <memory>

namespace partface {

/// One evaluation on a plot.
struct Run {
    enum class State {
        Current,
        Pinned, ///< Kept to compare with; says so in the legend.
        Stale,  ///< From older settings; drawn faint, and says so in the legend.
    };

    QString name;
    std::shared_ptr<const Summary> summary; ///< Never null.
    State state = State::Current;
};

/// Its name and its state.
QString labelOf(const Run& run);

enum class Curve {
    Roc,       ///< With a logarithmic FMR axis.
    LinearRoc, ///< With a linear one.
    Det,
    Cmc,
    Histogram, ///< Of the first run.
    OpenSet,
};

/// What the user has picked on the first run.
struct CurveMarks {
    std::optional<double> threshold{}; ///< A similarity, as in core/metrics.
    std::optional<int> rank{};
    bool distances = true; ///< Shows scores as our distances, the negated similarities.
};

/// The error rates behind a curve or the histogram; null when the summary lacks them, and for the CMC.
const ErrorCurve* errorsOf(const Summary& summary, Curve curve);
/// Where an operating point lies on a curve's axes.
QPointF plotted(const OperatingPoint& point, Curve curve);
/// The index of the most lenient point that is at least as strict as the threshold.
int pointAt(const ErrorCurve& errors, double threshold);

/// Empty when no run has this curve.
std::optional<Figure> curveFigure(Curve curve, const std::vector<Run>& runs, const CurveMarks& marks = {});

/// Every curve that the runs have, the ROC beside the CMC first.
std::vector<Figure> curveLayouts(const std::vector<Run>& runs, const CurveMarks& marks = {});

} // namespace partface
