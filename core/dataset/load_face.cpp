#include "core/dataset/load_face.h"

#include "core/base/files.h"
#include "core/dataset/edits_json.h"
#include "core/dataset/paint_cover.h"
#include "core/image/decode.h"
#include "core/image/find_faces.h"
#include "core/image/resample.h"

#include <QJsonDocument>

namespace partface {
namespace {

/// An image no larger than this is most likely a face or a patch already, and then keeps its own pixels.
constexpr int largestReadySide = 200;
/// An image smaller than this is a thumbnail, too small for keypoints as it is.
constexpr int smallestReadySide = 48;
constexpr int largestPatchSide = 1024;
constexpr int previewSide = 1280;

struct FileChecksum {
    Key value;

    qsizetype byteSize() const { return value.size(); }
};

struct FoundFaces {
    std::vector<cv::RotatedRect> frames;

    qsizetype byteSize() const { return std::ssize(frames) * qsizetype(sizeof(cv::RotatedRect)); }
};

/// A file's bytes, and what is cached of them.
class ImageFile {
public:
    ImageFile(const QString& path, Cache& cache) : m_path(path), m_bytes(readFile(path, mostImageBytes)), m_cache(cache)
    {
        // SHA-256 of a large photograph is too slow for every step of a drag, so a quick hash stands in front of it.
        const Key quick = keyOf(QByteArray("checksum"), qint64(m_bytes.size()), quint64(qHash(m_bytes, 1)),
                                quint64(qHash(m_bytes, 2)));
        const auto digest = [&] { return FileChecksum{QCryptographicHash::hash(m_bytes, QCryptographicHash::Sha256)}; };
        m_checksum = cache.get<FileChecksum>(quick, digest)->value;
    }

    const Key& checksum() const { return m_checksum; }

    /// Decoded well enough for a search.
    const Decoded& overview()
    {
        if (!m_overview) {
            m_overview = decodeImage(m_bytes, m_path, 1.9 * searchSide);
        }
        return *m_overview;
    }

    /// Decoded with at least `scale` pixels for each of the file's, as far as it has them.
    Face picture(double scale)
    {
        const Decoded& decoded = overview();
        if (decoded.picture.grey.size() == decoded.fileSize || scale * scaleOf(decoded.picture.toFile) <= 1) {
            return decoded.picture;
        }
        return decodeImage(m_bytes, m_path, scale * std::max(decoded.fileSize.width, decoded.fileSize.height)).picture;
    }

    std::vector<cv::RotatedRect> faces()
    {
        const auto search = [&] { return FoundFaces{findFaces(overview().picture)}; };
        return m_cache.get<FoundFaces>(keyOf(QByteArray("found faces"), m_checksum), search)->frames;
    }

    FacePtr photograph()
    {
        const Key key = keyOf(QByteArray("photograph"), m_checksum);
        return m_cache.get<Face>(key, [&] {
            Face whole = reducedTo(overview().picture, previewSide);
            whole.found = faces();
            whole.key = key;
            whole.checksum = m_checksum;
            return whole;
        });
    }

private:
    QString m_path;
    QByteArray m_bytes;
    Cache& m_cache;
    Key m_checksum;
    std::optional<Decoded> m_overview;
};

/// The size with this shape and the area of the working frame, or less if it is long and thin.
cv::Size workingSize(cv::Size2d shape)
{
    const double scale =
        std::min(workingSide / std::sqrt(shape.area()), largestReadySide / std::max(shape.width, shape.height));
    return {std::max(1, cvRound(shape.width * scale)), std::max(1, cvRound(shape.height * scale))};
}

Face cutRegion(ImageFile& file, const Region& region, std::optional<cv::Size> resize)
{
    const cv::Size size = resize.value_or(workingSize(region.size));
    const Affine toFile =
        compose(similarity(1, region.degrees * CV_PI / 180, {(region.size.width - 1) / 2, (region.size.height - 1) / 2},
                           region.centre),
                stretch(size, region.size));
    // Some pixels to spare keep the frame as sharp as one cut from the full file.
    const Face picture = file.picture(1.5 / scaleOf(toFile));
    return resample(picture, compose(inverted(picture.toFile), toFile), size);
}

Face frame(ImageFile& file, const Edits& edits)
{
    if (edits.region) {
        return cutRegion(file, *edits.region, edits.resize);
    }
    const Decoded& decoded = file.overview();
    const cv::Size size = decoded.fileSize;
    const int longest = std::max(size.width, size.height);
    std::vector<cv::RotatedRect> found;
    // A search costs as much as describing a face, so the usual crops are spared it.
    if (edits.search && longest > workingSide) {
        found = longest > largestReadySide ? file.faces() : findLooseFaces(decoded.picture);
    }
    Face face;
    // A face that fills half of the image makes it a tight crop.
    if (!found.empty() && found.front().size.area() < 0.5 * size.area()) {
        face = cutRegion(file, regionOf(found.front()), edits.resize);
    } else {
        const bool ready = longest >= smallestReadySide && longest <= largestReadySide;
        face = resized(decoded.picture, edits.resize.value_or(ready ? size : workingSize(size)));
    }
    face.found = found;
    return face;
}

Face cutPatch(const Face& framed, const Crop& crop)
{
    const cv::Size2d whole = framed.grey.size();
    const auto side = [&](double length) { return std::clamp(cvRound(length * crop.scale), 1, largestPatchSide); };
    const cv::Size size(side(crop.size.width * whole.width), side(crop.size.height * whole.height));
    const cv::Point2d centre(crop.centre.x * whole.width - 0.5, crop.centre.y * whole.height - 0.5);
    return resample(framed, similarity(1 / crop.scale, -crop.degrees * CV_PI / 180, middleOf(size), centre), size);
}

Face withEdits(const Face& framed, const Edits& edits, const std::vector<FacePtr>& pictures)
{
    Face face = framed;
    face.grey = framed.grey.clone();
    face.colour = colourOf(framed);
    for (std::size_t i = 0; i < edits.covers.size(); ++i) {
        paintCover(face, edits.covers[i], pictures[i].get());
    }
    if (edits.crop) {
        face = cutPatch(face, *edits.crop);
    }
    if (const std::optional<Landmarks>& marks = edits.landmarks) {
        const Affine toFrame = inverted(face.toFile);
        face.landmarks = {mapPoint(toFrame, marks->leftEye), mapPoint(toFrame, marks->rightEye),
                          mapPoint(toFrame, marks->nose), mapPoint(toFrame, marks->mouth)};
    }
    face.checksum = framed.checksum;
    face.found = framed.found;
    return face;
}

Key faceKey(const Key& checksum, const Edits& edits)
{
    return keyOf(QByteArray("face"), checksum, QJsonDocument(editsToJson(edits)).toJson(QJsonDocument::Compact));
}

} // namespace

FacePtr loadFace(const Item& item, Cache& cache)
{
    const Edits& edits = item.edits;
    checkEdits(edits);
    ImageFile file(item.path, cache);
    const Edits framing{.search = edits.search, .region = edits.region, .resize = edits.resize};
    const Key framedKey = faceKey(file.checksum(), framing);
    FacePtr framed = cache.get<Face>(framedKey, [&] {
        Face face = frame(file, framing);
        thinColour(face);
        face.key = framedKey;
        face.checksum = file.checksum();
        return face;
    });
    if (edits == framing) {
        return framed;
    }

    // A cover's picture counts by its content, not by its name.
    Edits nameless = edits;
    std::vector<FacePtr> pictures;
    for (Cover& cover : nameless.covers) {
        const Item picture{.path = cover.picture, .edits = {.search = false, .resize = cv::Size(256, 256)}};
        pictures.push_back(cover.fill == Cover::Fill::Picture ? loadFace(picture, cache) : nullptr);
        cover.picture = pictures.back() ? pictures.back()->checksum.toHex() : QString();
    }
    const Key key = faceKey(file.checksum(), nameless);
    return cache.get<Face>(key, [&] {
        Face face = withEdits(*framed, edits, pictures);
        thinColour(face);
        face.key = key;
        return face;
    });
}

FacePtr loadPhotograph(const QString& path, Cache& cache)
{
    return ImageFile(path, cache).photograph();
}

Region regionOf(const cv::RotatedRect& found)
{
    return {.centre = found.center, .size = found.size, .degrees = found.angle};
}

} // namespace partface
