#pragma once

#include "core/metrics/bootstrap.h"

namespace partface {

/// A similarity that should be accepted, or one that should not.
struct Attempt {
    double similarity = 0;
    int probe = 0;
};

struct TracedErrors {
    ErrorCurve curve;
    Estimate eer;
    OperatingPoint equalError;
    Estimate auc;
    double bestAccuracy = 0;
};

/// Lowers a threshold through both lists, neither of which is empty. Takes O(n log n) for the figures, which are exact;
/// the bootstrap works on the thinned curve's thresholds, so its cost does not grow with n.
TracedErrors traceErrors(std::vector<Attempt> wanted, std::vector<Attempt> unwanted, const Bootstrap& bootstrap,
                         const SummaryOptions& options, const Progress& progress);

} // namespace partface
