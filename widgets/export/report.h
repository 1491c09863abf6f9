#pragma once

#include "core/pipeline/results.h"
#include "widgets/export/export_figure.h"
#include "widgets/figures/curve_figures.h"

// One-file HTML reports, with figures, settings, input checksums and version. Make them on the GUI thread, and write
// them with writeFile().
namespace partface {

/// `command` is the shell command that makes the report again, and may be empty.
QByteArray matchReport(const ComparisonPtr& comparison, const Settings& settings, const QString& command = {});

/// What a report can say of scores that have no Evaluation.
struct ReportSources {
    bool distances = true; ///< Scores are shown as distances, rather than as similarities.
    std::optional<Settings> settings{};
    QMap<QString, Key> files{}; ///< SHA-256 by path.
};

/// The first run is the evaluation's own. The evaluation is null for a score file or for several seeds.
QByteArray evaluationReport(const EvaluationPtr& evaluation, const std::vector<Run>& runs, const QString& command = {},
                            const ReportSources& sources = {});

} // namespace partface
