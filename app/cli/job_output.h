#pragma once

#include "app/cli/invocation.h"
#include "core/metrics/summary.h"
#include "core/storage/score_file.h"
#include "core/storage/shard_file.h"

// What evaluate, metrics, sweep and merge print and write.
namespace partface::cli {

/// How scores are summarised and what is written about them.
Options scoreOutputOptions();

/// Reads those options, so that a mistake in them is refused before the work.
struct ScoreOutputs {
    explicit ScoreOutputs(const Invocation& call, quint32 seed = 0);

    SummaryOptions summary;
    ScoreFormat format;
    Polarity polarity;
};

/// A set of scores, summarised under a name.
struct Scored {
    QString name;
    Trials trials;
    Summary summary;
};

Scored scoredFile(Invocation& call, const QString& path, const ScoreOutputs& outputs, const QString& nonMatedPath = {});

/// The score files that --overlay names.
std::vector<Scored> overlaysOf(Invocation& call);

/// Writes the files asked for, and prints the first run beside any others. `json` holds more to print with --json, and
/// `evaluation` is null unless the first run was made just now, from one set of probes.
void presentScores(Invocation& call, const std::vector<Scored>& runs, const QJsonObject& json, bool ours,
                   const EvaluationPtr& evaluation = {});

void presentEvaluation(Invocation& call, JobResults results, std::vector<Scored> overlays,
                       const EvaluationPtr& evaluation = {});

Options sweepOutputOptions();
Goal goalOf(const Invocation& call);
void presentSweep(Invocation& call, const JobResults& results);

/// Writes a shard's file and says so.
void presentShard(const Invocation& call, const JobResults& results);

} // namespace partface::cli
