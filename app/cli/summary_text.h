#pragma once

#include "app/cli/console.h"
#include "core/metrics/summary.h"

namespace partface::cli {

/// Rates are fractions, and a figure that the scores cannot give is null.
QJsonObject summaryJson(const Summary& summary);

/// Thresholds are shown as distances for our own runs, and as similarities for a score file.
void printSummary(const Summary& summary, bool asDistances);

/// The keys of the headline figures in summaryJson().
QStringList headlineKeys();

/// One row of headline figures for each name, from objects that have those keys.
void printHeadlines(const QString& heading, const QList<std::pair<QString, QJsonObject>>& rows);

} // namespace partface::cli
