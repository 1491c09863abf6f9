#pragma once

#include "core/pipeline/pipeline.h"

#include <QTemporaryDir>

namespace partface::bench {

/// The gallery and probes of the lfw-patch protocol, or of the bundled sample when no data folder is given.
class Images {
public:
    explicit Images(const QString& data);

    const GalleryPtr& gallery() const { return m_gallery; }

    /// Plain files, as a user would bring them.
    const ImageSet& probes() const { return m_probes; }

    /// The gallery and nine times as many other faces, some of them mirrored and shifted.
    GalleryPtr tenfold() const;

private:
    QString m_data;
    QTemporaryDir m_folder;
    GalleryPtr m_gallery;
    ImageSet m_probes;
};

} // namespace partface::bench
