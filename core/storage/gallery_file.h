#pragma once

#include "core/pipeline/pipeline.h"

namespace partface {

inline constexpr QLatin1StringView gallerySuffix("pfgallery");

/// What a gallery file holds. It needs none of the photographs; its faces are grey.
struct StoredGallery {
    GalleryPtr gallery;
    Settings settings;
    std::optional<Learned> learned;
    std::vector<QByteArray> features;
};

/// Judges by the content, not the name.
bool isGalleryFile(const QString& path);

/// Only its owner can read the file.
void writeGalleryFile(const QString& path, const Enrolment& enrolment);

/// Throws InputError for a file that is damaged, newer than this program, or of another kind.
StoredGallery readGalleryFile(const QString& path);

/// Reads a file and makes it ready for probes, under the settings that made it.
EnrolmentPtr openGalleryFile(Pipeline& pipeline, const QString& path, const Progress& progress = {});

struct GalleryChange {
    GalleryPtr added{};    ///< An image that its person already has is not added again.
    QStringList dropped{}; ///< People.
    bool relearn = false;  ///< Learn the model from the changed gallery, which redoes everyone's features.
};

/// Keeps the model and the remaining images' features, unless asked to relearn. Dropping comes before adding.
/// Throws InputError when someone to drop is not there.
EnrolmentPtr amendGallery(Pipeline& pipeline, const StoredGallery& stored, const GalleryChange& change,
                          const Progress& progress = {});

} // namespace partface
