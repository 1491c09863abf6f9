#include "core/storage/gallery_file.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/dataset/item_text.h"
#include "core/storage/model_file.h"
#include "core/storage/records.h"

#include <QSet>

#include <cstring>

namespace partface {
namespace {

QByteArray pixelBytes(const cv::Mat1b& pixels)
{
    const cv::Mat1b whole = pixels.isContinuous() ? pixels : pixels.clone();
    return {reinterpret_cast<const char*>(whole.data), static_cast<qsizetype>(whole.total())};
}

cv::Mat1b pixelsFrom(const QByteArray& bytes, qint32 width, qint32 height)
{
    RecordReader::require(width > 0 && height > 0 && bytes.size() == qint64(width) * height);
    cv::Mat1b pixels(height, width);
    std::memcpy(pixels.data, bytes.constData(), bytes.size());
    return pixels;
}

void writeFace(RecordWriter& writer, const Face& face)
{
    const auto& [a, b, tx, c, d, ty] = face.toFile.val;
    writer.write(face.key, face.checksum, qint32(face.grey.cols), qint32(face.grey.rows), pixelBytes(face.grey),
                 pixelBytes(face.mask), a, b, tx, c, d, ty, face.landmarks.has_value());
    if (face.landmarks) {
        const auto& [left, right, nose, mouth] = *face.landmarks;
        writer.write(left.x, left.y, right.x, right.y, nose.x, nose.y, mouth.x, mouth.y);
    }
}

FacePtr readFace(RecordReader& reader)
{
    Face face;
    qint32 width = 0;
    qint32 height = 0;
    QByteArray grey;
    QByteArray mask;
    bool hasLandmarks = false;
    auto& [a, b, tx, c, d, ty] = face.toFile.val;
    reader.read(face.key, face.checksum, width, height, grey, mask, a, b, tx, c, d, ty, hasLandmarks);
    RecordReader::require(!face.key.isEmpty() && !face.checksum.isEmpty() && std::isnormal(determinantOf(face.toFile)));
    face.grey = pixelsFrom(grey, width, height);
    if (!mask.isEmpty()) {
        face.mask = pixelsFrom(mask, width, height);
    }
    if (hasLandmarks) {
        auto& [left, right, nose, mouth] = face.landmarks.emplace();
        reader.read(left.x, left.y, right.x, right.y, nose.x, nose.y, mouth.x, mouth.y);
    }
    return std::make_shared<const Face>(std::move(face));
}

} // namespace

bool isGalleryFile(const QString& path)
{
    return startsAs(path, FileKind::Gallery);
}

void writeGalleryFile(const QString& path, const Enrolment& enrolment)
{
    const Gallery& gallery = *enrolment.gallery;
    const auto write = [&](QIODevice& device) {
        RecordWriter writer(device, FileKind::Gallery);
        writer.writeJson(enrolment.settings.toJson());
        writer.write(qint32(gallery.items.size()), enrolment.learned.has_value());
        if (enrolment.learned) {
            writeModel(writer, *enrolment.learned);
        }
        for (std::size_t i = 0; i < gallery.items.size(); ++i) {
            // Paths only say where an image came from, so they must not move with the file.
            writer.writeJson(itemToJson(gallery.items[i], QDir::root()));
            writeFace(writer, *gallery.faces[i]);
            writer.write(enrolment.features[i]);
        }
    };
    writeFile(path, write, Access::OwnerOnly);
}

StoredGallery readGalleryFile(const QString& path)
{
    StoredGallery stored;
    readRecords(path, FileKind::Gallery, [&](RecordReader& reader) {
        stored.settings = Settings::fromJson(reader.readJson());
        qint32 count = 0;
        bool hasModel = false;
        reader.read(count, hasModel);
        if (hasModel) {
            stored.learned = readModel(reader);
            RecordReader::require(stored.learned->fits(stored.settings));
        }
        ImageSet items;
        std::vector<FacePtr> faces;
        for (qint32 i = 0; i < count; ++i) {
            items.push_back(itemFromJson(reader.readJson(), QDir::root()));
            faces.push_back(readFace(reader));
            reader.read(stored.features.emplace_back());
        }
        stored.gallery = makeGallery(std::move(items), std::move(faces));
    });
    return stored;
}

EnrolmentPtr openGalleryFile(Pipeline& pipeline, const QString& path, const Progress& progress)
{
    const StoredGallery stored = readGalleryFile(path);
    EnrolmentPtr enrolment;
    naming(path, [&] {
        enrolment = pipeline.restore(stored.gallery, stored.settings, stored.learned, stored.features, progress);
    });
    return enrolment;
}

EnrolmentPtr amendGallery(Pipeline& pipeline, const StoredGallery& stored, const GalleryChange& change,
                          const Progress& progress)
{
    for (const QString& person : change.dropped) {
        if (!stored.gallery->people.contains(person)) {
            throw InputError(Text::tr("There is nobody called \"%1\" in the gallery").arg(person));
        }
    }
    ImageSet items;
    std::vector<FacePtr> faces;
    std::vector<QByteArray> features;
    QSet<std::pair<QString, Key>> present;
    const auto take = [&](const Gallery& from, std::size_t i, const QByteArray& described) {
        items.push_back(from.items[i]);
        faces.push_back(from.faces[i]);
        features.push_back(described);
        present.insert({from.items[i].person, from.faces[i]->key});
    };
    for (std::size_t i = 0; i < stored.gallery->items.size(); ++i) {
        if (!change.dropped.contains(stored.gallery->items[i].person)) {
            take(*stored.gallery, i, stored.features[i]);
        }
    }
    for (std::size_t i = 0; change.added && i < change.added->items.size(); ++i) {
        if (!present.contains({change.added->items[i].person, change.added->faces[i]->key})) {
            take(*change.added, i, {});
        }
    }
    const GalleryPtr gallery =
        makeGallery(std::move(items), std::move(faces), change.added ? change.added->skipped : std::vector<Skipped>());
    if (change.relearn) {
        return pipeline.enrol(gallery, stored.settings, {}, progress);
    }
    return pipeline.restore(gallery, stored.settings, stored.learned, std::move(features), progress);
}

} // namespace partface
