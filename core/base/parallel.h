#pragma once

#include "core/base/progress.h"

#include <functional>

namespace partface {

/// Runs body(0) to body(count - 1) on all allowed threads, in no set order, and reports each step as `task`.
/// Loops may nest. The first exception, Cancelled included, ends the loop and reaches the caller.
void parallelFor(int count, const Progress& progress, const QString& task, const std::function<void(int)>& body);

/// The same with nothing to report.
void parallelFor(int count, const Progress& progress, const std::function<void(int)>& body);

/// Limits every loop of the process, OpenCV's included, to this many threads.
void setThreadLimit(int threads);

} // namespace partface
