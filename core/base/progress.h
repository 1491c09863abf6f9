#pragma once

#include "core/base/error.h"

#include <QString>

#include <functional>
#include <stop_token>

namespace partface {

/// A job's link to whoever started it. The default one is silent and never stops.
struct Progress {
    std::stop_token stop{};
    /// Called from any thread, possibly from several at once.
    std::function<void(const QString& task, int done, int total)> listener{};

    /// Throws Cancelled once a stop has been asked for.
    void check() const
    {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }

    void report(const QString& task, int done, int total) const
    {
        check();
        if (listener) {
            listener(task, done, total);
        }
    }

    /// For the steps inside a reported loop: they stop with the job but report nothing.
    Progress quiet() const { return {.stop = stop}; }
};

} // namespace partface
