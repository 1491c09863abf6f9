#pragma once

#include "core/pipeline/results.h"

namespace partface {

inline constexpr QLatin1StringView projectSuffix("partface");

/// All that is needed to get the same scores again. Paths are absolute here, and relative to the project in its file.
struct Project {
    Settings settings{};
    ImageSet gallery{};
    QString galleryFile{}; ///< An enrolled file, which stands in for `gallery` when set.
    ImageSet probes{};
    std::optional<Learned> learned{}; ///< The pinned model; it is stored inside the file.
    QJsonObject view{};               ///< The window's own state, such as the selected probe.
};

/// Only its owner can read the file, since a model is made from faces.
void writeProject(const QString& path, const Project& project);

/// Throws InputError for a file that is damaged, newer than this program, or of another kind. Images may be missing.
Project readProject(const QString& path);

/// The same from a file's bytes; `path` anchors the relative paths.
Project parseProject(const QByteArray& bytes, const QString& path);

/// The images, cover pictures and gallery file that the project reads, each once.
QStringList filesOf(const Project& project);

/// Those of them that are not on disk.
QStringList missingFiles(const Project& project);

/// Looks for each missing file under `folder`, by the longest tail of its old path that is found there.
Project relocated(Project project, const QString& folder);

} // namespace partface
