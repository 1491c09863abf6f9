#pragma once

#include "app/cli/protocol_options.h"
#include "core/experiments/shard.h"

// The options that say which images a command works on.
namespace partface::cli {

/// A gallery, probes and settings, from folders, an enrolled file, a project or a protocol.
struct Workload {
    Settings settings{};
    GalleryPtr gallery{};
    std::optional<Learned> pinned{};
    EnrolmentPtr enrolled{}; ///< Set when the gallery came from an enrolled file.
    ImageSet probes{};
    std::vector<Skipped> skipped{}; ///< Files among the probes that were passed over.

    EnrolmentPtr enrol(Invocation& call) const;

    /// For a job that gives rates alone, in which these count as failures. Throws InputError when no probe is left.
    void reportUnreadableProbes(Invocation& call) const;

    /// Stands for all that decides the scores.
    Key key(const Progress& progress) const;
};

/// Stands for these images' names, edits and content, under these settings and this version of the program.
Key jobKey(const ImageSet& images, const Settings& settings, const std::optional<Learned>& pinned,
           const Progress& progress);

QCommandLineOption modelOption();
QCommandLineOption thresholdOption();

/// --gallery, --project and --model.
Options galleryOptions();

/// Those, --probes, --sample and the protocols' options.
Options workloadOptions();

/// The model that --model names, if any. Throws InputError when it does not fit the settings.
std::optional<Learned> modelFor(Invocation& call, const Settings& settings);

/// The labelled images of a folder or a list. Files that are passed over are reported.
GalleryPtr loadGallery(Invocation& call, const QString& path);

/// Throws InputError, saying what differs, unless a file enrolled under `enrolled` can serve `asked`.
void requireEnrolledSettings(const QString& path, const Settings& enrolled, const Settings& asked);

/// From --gallery or --project, with probes from `probePaths` or else from the project.
Workload searchWorkload(Invocation& call, const QStringList& probePaths);

/// From workloadOptions(), with labelled probes. A protocol's seed is moved on by `seedStep`.
Workload labelledWorkload(Invocation& call, int seedStep = 0);

/// --shard and the --output that it needs.
Options shardOptions();
Shard shardOf(const Invocation& call);

} // namespace partface::cli
