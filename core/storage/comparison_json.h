#pragma once

#include "core/pipeline/results.h"

namespace partface {

/// `distance` and `failure`, one of which is null.
QJsonObject scoreJson(const Score& score);

/// What `partface match --json` prints. Coordinates are the files' own pixels.
QJsonObject comparisonJson(const Comparison& comparison);

/// The same with the settings and every annealing iteration or relaxation round, as the bytes of a JSON file.
/// Iterations are in the working frames, and the file gives the maps from those to the files' pixels.
QByteArray traceJson(const Comparison& comparison, const Settings& settings);

} // namespace partface
