#include "core/features/features.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/features/surf.h"
#include "core/image/resample.h"

#include <QtEndian>

#include <opencv2/features2d.hpp>

#include <numeric>

namespace partface {
namespace {

constexpr int siftDimensions = 128;
constexpr int smallestSide = 8;
// A smaller image is doubled first: it may be a whole face at half size, whose finer keypoints SIFT would miss.
constexpr int enlargedBelow = 80;
// OpenCV doubles the image and halves the positions, which leaves them a quarter of a pixel too far right and down.
constexpr float doublingShift = 0.25F;

constexpr qint32 layoutVersion = 1;
constexpr int floatsInKeypoint = 5;
static_assert(sizeof(Keypoint) == floatsInKeypoint * sizeof(float));
using Trailer = std::array<qint32, 3>;

/// SIFT keypoints and their descriptors, in step.
struct Detection {
    std::vector<cv::KeyPoint> keypoints;
    cv::Mat1f sift;
};

Detection strongest(const Detection& all, int limit)
{
    std::vector<int> order(all.keypoints.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int i) { return all.keypoints[i].response; });
    order.resize(std::min<std::size_t>(order.size(), limit));
    Detection kept;
    for (const int i : order) {
        kept.keypoints.push_back(all.keypoints[i]);
        if (!all.sift.empty()) {
            kept.sift.push_back(all.sift.row(i));
        }
    }
    return kept;
}

template <class Point>
std::vector<Point> widened(std::vector<Point> keypoints, double factor)
{
    for (Point& keypoint : keypoints) {
        keypoint.size *= static_cast<float>(factor);
    }
    return keypoints;
}

Detection detect(const Face& face, const FeatureOptions& options)
{
    // OpenCV applies its own limit before the mask, and counts each orientation of a keypoint.
    const int earlyLimit = face.mask.empty() && !options.upright ? options.limit : 0;
    const auto detector = cv::SIFT::create(earlyLimit, 3, options.contrast, options.edge, options.blur);
    const bool wantsSift = options.descriptor != DescriptorKind::Surf;
    Detection found;
    if (wantsSift && !options.upright && options.window == 1) {
        detector->detectAndCompute(face.grey, face.mask, found.keypoints, found.sift);
        return strongest(found, options.limit);
    }
    detector->detect(face.grey, found.keypoints, face.mask);
    if (options.upright) {
        for (cv::KeyPoint& keypoint : found.keypoints) {
            keypoint.angle = 0;
        }
        cv::KeyPointsFilter::removeDuplicatedSorted(found.keypoints);
    }
    found = strongest(found, options.limit);
    if (wantsSift && !found.keypoints.empty()) {
        std::vector<cv::KeyPoint> windows = widened(found.keypoints, options.window);
        detector->compute(face.grey, windows, found.sift);
    }
    return found;
}

cv::Mat1f unitRows(cv::Mat1f rows, bool root)
{
    if (root) {
        cv::sqrt(rows, rows);
    }
    for (int i = 0; i < rows.rows; ++i) {
        cv::normalize(rows.row(i), rows.row(i));
    }
    return rows;
}

Features describedKeypoints(const Face& face, const FeatureOptions& options)
{
    const Detection found = detect(face, options);
    if (found.keypoints.empty()) {
        return {};
    }
    Features features;
    for (const cv::KeyPoint& keypoint : found.keypoints) {
        features.keypoints.push_back({keypoint.pt - cv::Point2f(doublingShift, doublingShift), keypoint.size,
                                      keypoint.angle, keypoint.response});
    }
    std::vector<cv::Mat> parts;
    if (!found.sift.empty()) {
        parts.push_back(unitRows(found.sift, options.descriptor == DescriptorKind::RootSift));
    }
    if (found.sift.cols < dimensionsOf(options.descriptor)) {
        parts.push_back(unitRows(surfSums(face.grey, widened(features.keypoints, options.window)), false));
    }
    cv::Mat1f rows;
    cv::hconcat(parts, rows);
    features.descriptors = Descriptors(rows);
    return features;
}

bool isPlausible(const Keypoint& keypoint)
{
    constexpr float far = 1e6F;
    return std::abs(keypoint.position.x) < far && std::abs(keypoint.position.y) < far && keypoint.size > 1 / far &&
           keypoint.size < far && std::abs(keypoint.degrees) <= 360 && std::isfinite(keypoint.response);
}

} // namespace

int dimensionsOf(DescriptorKind kind)
{
    const bool withSurf = kind == DescriptorKind::Surf || kind == DescriptorKind::SiftSurf;
    return (kind == DescriptorKind::Surf ? 0 : siftDimensions) + (withSurf ? surfDimensions : 0);
}

void FeatureOptions::describe(Fields& fields)
{
    fields.add(descriptor,
               {"features.descriptor", Text::tr("Descriptor"),
                Text::tr("How the texture round a keypoint is summarised. SURF is under US patent 8,165,401."),
                "Weng 2.1"},
               {{"rootsift", Text::tr("RootSIFT")},
                {"sift", Text::tr("SIFT")},
                {"surf", Text::tr("SURF")},
                {"siftsurf", Text::tr("SIFT and SURF")}});
    fields.add(upright, {"features.upright", Text::tr("Upright"),
                         Text::tr("Describes every keypoint as if the face were level. This tells people apart "
                                  "better, but fails on a face turned by more than about 20 degrees.")});
    fields.add(contrast,
               {"features.contrast", Text::tr("Least contrast"),
                Text::tr("Fainter keypoints are dropped. A lower value gives more keypoints.")},
               {0.001, 0.2, Scale::Logarithmic});
    fields.add(limit,
               {"features.limit", Text::tr("Most keypoints"), Text::tr("Only this many of the strongest are kept.")},
               {8, mostKeypoints, Scale::Logarithmic});
    fields.add(window,
               {"features.window",
                Text::tr("Window"),
                Text::tr("How wide a patch describes a keypoint, against the usual. A wider one is more distinctive, "
                         "and more easily spoiled by a cover."),
                {},
                true},
               {0.5, 3});
    fields.add(edge,
               {"features.edge",
                Text::tr("Edge tolerance"),
                Text::tr("A higher value keeps more keypoints that lie along an edge."),
                {},
                true},
               {2, 100, Scale::Logarithmic});
    fields.add(blur,
               {"features.blur",
                Text::tr("Finest scale"),
                Text::tr("The blur at which the search starts. A lower value finds more and smaller keypoints."),
                {},
                true},
               {1, 3});
}

qsizetype Features::byteSize() const
{
    return descriptors.count() * qsizetype(descriptors.dimensions() + sizeof(Keypoint) + sizeof(qint32));
}

QByteArray Features::bytes() const
{
    const qsizetype count = descriptors.count();
    const qsizetype values = count * descriptors.dimensions();
    QByteArray stored(values + count * qsizetype(sizeof(Keypoint)) + qsizetype(sizeof(Trailer)), 0);
    if (count > 0) {
        std::copy_n(descriptors.row(0), values, stored.data());
        qToLittleEndian<float>(keypoints.data(), count * floatsInKeypoint, stored.data() + values);
    }
    const Trailer trailer{descriptors.count(), descriptors.dimensions(), layoutVersion};
    qToLittleEndian<qint32>(trailer.data(), trailer.size(), stored.data() + stored.size() - sizeof(Trailer));
    return stored;
}

Features Features::fromBytes(const QByteArray& bytes)
{
    const auto require = [](bool sound) {
        if (!sound) {
            throw InputError(Text::tr("The stored keypoints of an image are damaged"));
        }
    };
    const qsizetype body = bytes.size() - qsizetype(sizeof(Trailer));
    require(body >= 0);
    Trailer trailer{};
    qFromLittleEndian<qint32>(bytes.constData() + body, trailer.size(), trailer.data());
    const auto [count, dimensions, version] = trailer;
    require(version == layoutVersion && count >= 0 && count <= FeatureOptions::mostKeypoints && dimensions >= 0 &&
            dimensions <= dimensionsOf(DescriptorKind::SiftSurf) && dimensions % 4 == 0 &&
            body == count * qsizetype(dimensions + sizeof(Keypoint)));
    Features features{std::vector<Keypoint>(count), Descriptors(bytes, count, dimensions)};
    if (count > 0) {
        qFromLittleEndian<float>(bytes.constData() + count * dimensions, count * floatsInKeypoint,
                                 features.keypoints.data());
    }
    require(std::ranges::all_of(features.keypoints, isPlausible));
    return features;
}

Features findFeatures(const Face& face, const FeatureOptions& options)
{
    if (std::min(face.grey.rows, face.grey.cols) < smallestSide) {
        return {};
    }
    if (std::max(face.grey.rows, face.grey.cols) >= enlargedBelow) {
        return describedKeypoints(face, options);
    }
    Features features = describedKeypoints(resized(face, face.grey.size() * 2), options);
    for (Keypoint& keypoint : features.keypoints) {
        keypoint.position = cv::Point2f(mapPoint(stretch({2, 2}, {1, 1}), keypoint.position));
        keypoint.size /= 2;
    }
    return features;
}

std::shared_ptr<const Features> findFeatures(const Face& face, const FeatureOptions& options, Cache& cache)
{
    return cache.get<Features>(keyOf(QStringLiteral("keypoints"), face.key, optionsKey(options)),
                               [&] { return findFeatures(face, options); });
}

} // namespace partface
