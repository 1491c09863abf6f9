#pragma once

#include "core/experiments/scored_run.h"
#include "core/experiments/sweep.h"

namespace partface {

/// The results of an evaluation or a sweep, or of one shard of it.
struct JobResults {
    Key job{}; ///< Stands for the inputs, the settings and the program's version: all that shards must share.
    Shard shard{};
    Settings settings{};
    By by = By::Person;
    std::vector<ScoredRun> runs{}; ///< One a seed; none for a sweep.
    std::optional<Sweep> sweep{};
};

void writeShardFile(const QString& path, const JobResults& results);

/// Throws InputError for a file that is damaged, newer than this program, or of another kind.
JobResults readShardFile(const QString& path);

/// Exactly what the unsharded job gives. Throws InputError when a shard is missing, repeated or of another job.
JobResults mergeShardFiles(const QStringList& paths, const Progress& progress = {});

} // namespace partface
