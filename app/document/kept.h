#pragma once

#include "app/document/assessment.h"
#include "core/experiments/sweep.h"
#include "core/storage/project.h"

#include <QDir>

// Results that a project holds because its settings no longer give them: pinned runs and the last sweep.

namespace partface {

struct State;

/// A sweep, whole or as far as it got, with what it was run on.
struct KeptSweep {
    Sweep sweep;
    Settings settings;
    std::shared_ptr<const ImageSet> gallery{};
    QString galleryFile{};
    std::shared_ptr<const ImageSet> probes{};

    bool hasImagesOf(const State& state) const;
    /// Whether running it again in this state would give the same points.
    bool describes(const State& state) const;
};

/// The state as a project, with its kept results added to `view`. Paths in them are relative to `folder`, that of the
/// project's file.
Project projectWithKept(const State& state, QJsonObject view, const QDir& folder);

/// The reverse, which works out each run's figures again. Throws InputError when the results are damaged.
State stateWithKept(const Project& project, const QDir& folder, const Progress& progress);

} // namespace partface
