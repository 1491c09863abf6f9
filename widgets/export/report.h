#pragma once

#include "core/pipeline/results.h"
#include "widgets/export/export_figure.h"
#include "widgets/figures/curve_figures.h"

// One-file HTML reports, with figures, settings, input checksums and version. Make them on the GUI thread, and write
// them with writeFile().
namespace partface {

/// `command` is the shell command that makes the report again, and may be empty.
QByteArray matchReport(const ComparisonPtr& comparison, const Settings& settings, const QString& command = {});

/// The first run is the evaluation's own. Without an evaluation, as for a score file, there are no settings or images.
QByteArray evaluationReport(const EvaluationPtr& evaluation, const std::vector<Run>& runs, const QString& command = {});

} // namespace partface
