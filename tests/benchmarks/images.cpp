#include "tests/benchmarks/images.h"

#include "core/dataset/image_set.h"
#include "core/dataset/sample.h"
#include "core/experiments/protocols.h"
#include "core/experiments/split_folders.h"
#include "core/image/resample.h"

namespace partface::bench {

Images::Images(const QString& data) : m_data(data)
{
    const Split split = data.isEmpty() ? sampleSplit() : protocolNamed("lfw-patch").split({.data = data + "/lfw"});
    Pipeline pipeline;
    m_gallery = pipeline.load(split.gallery);
    writeSplit(pipeline, {{}, split.probes}, m_folder.path(), {});
    m_probes = readImageSet(m_folder.filePath("probes")).items;
}

GalleryPtr Images::tenfold() const
{
    GalleryPtr others = m_gallery;
    if (!m_data.isEmpty()) {
        ImageSet listed = readImageSet(m_data + "/lfw-others").items;
        for (Item& item : listed) {
            item.edits = m_gallery->items.front().edits;
        }
        others = Pipeline().load(listed);
    }
    ImageSet items = m_gallery->items;
    std::vector<FacePtr> faces = m_gallery->faces;
    for (std::size_t i = 0; faces.size() < 10 * m_gallery->faces.size(); ++i) {
        const std::size_t source = i % others->faces.size();
        const auto round = static_cast<int>(i / others->faces.size());
        const Face& original = *others->faces[source];
        const double flip = round % 2 == 0 ? 1 : -1;
        const Affine toSource(flip, 0, (1 - flip) * middleOf(original.grey.size()).x + round, 0, 1, round);
        Face face = resample(original, toSource, original.grey.size());
        face.key = face.checksum = keyOf(original.key, round);
        faces.push_back(std::make_shared<const Face>(std::move(face)));
        items.push_back({others->items[source].path, others->items[source].person + " (padding)"});
    }
    return makeGallery(std::move(items), std::move(faces));
}

} // namespace partface::bench
