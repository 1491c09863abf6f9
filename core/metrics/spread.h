#pragma once

#include "core/metrics/summary.h"

#include <span>

namespace partface {

/// One figure over several seeds.
struct Spread {
    double mean = 0;
    std::optional<double> deviation{}; ///< The sample standard deviation; one value has none.
};

/// `values` is not empty.
Spread spreadOf(std::span<const double> values);

/// The trials of several seeds as one set, for curves and score files. A probe's name gains its run's prefix, so that
/// probes of different runs stay apart.
Trials pooled(std::vector<Trials> runs, const QStringList& prefixes);

} // namespace partface
