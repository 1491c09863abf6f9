#include "core/metrics/spread.h"

#include <cmath>
#include <numeric>

namespace partface {

Spread spreadOf(std::span<const double> values)
{
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return {mean, count > 1 ? std::optional(std::sqrt(squares / (count - 1))) : std::nullopt};
}

Trials pooled(std::vector<Trials> runs, const QStringList& prefixes)
{
    Trials all;
    for (qsizetype i = 0; i < std::ssize(runs); ++i) {
        Trials run = std::move(runs[i]);
        all.design = run.design;
        for (Trial& trial : run.all) {
            trial.probe += static_cast<int>(all.probes.size());
            trial.image += static_cast<int>(all.gallery.size());
        }
        if (i == 0) {
            all.all = std::move(run.all);
            all.all.reserve(all.all.size() * runs.size());
        } else {
            all.all.insert(all.all.end(), run.all.begin(), run.all.end());
        }
        for (const ScoreMatrix::Label& probe : run.probes) {
            all.probes.push_back({prefixes[i] + probe.name, probe.person});
        }
        all.gallery.insert(all.gallery.end(), run.gallery.begin(), run.gallery.end());
    }
    return all;
}

} // namespace partface
