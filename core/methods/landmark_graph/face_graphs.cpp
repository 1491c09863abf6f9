#include "core/methods/landmark_graph/face_graphs.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/image/landmarks.h"
#include "core/image/resample.h"
#include "core/methods/landmark_graph/likeness.h"

#include <QtEndian>

namespace partface {
namespace {

using StoredLandmarks = std::array<double, std::size_t(3) * regionCount>;

bool eyesAreApart(const FaceGraphs& graphs)
{
    return cv::norm((*graphs.landmarks)[1] - (*graphs.landmarks)[0]) >= 4;
}

Face levelled(const Face& face, const FaceGraphs& graphs)
{
    Face plain;
    plain.grey = face.grey;
    plain.mask = face.mask;
    return resample(plain, graphs.toWorking(), levelSize);
}

/// Looks for each part near its landmark.
FaceGraphs sighted(const Face& face, FaceGraphs graphs)
{
    const Affine toWorking = graphs.toWorking();
    const Likeness likeness(levelled(face, graphs).grey);
    for (int part = 0; part < regionCount; ++part) {
        cv::Point2d& landmark = (*graphs.landmarks)[part];
        const Likeness::Sighting seen = likeness.find(FacePart(part), mapPoint(inverted(toWorking), landmark));
        graphs.likeness[part] = seen.likeness;
        // The nose and mouth were only placed by proportion, so a clear sighting of them is better.
        if (!face.landmarks && FacePart(part) >= FacePart::Nose && seen.likeness > 0.4) {
            landmark = mapPoint(toWorking, seen.centre);
        }
    }
    return graphs;
}

/// Hidden eyes were only guessed, and with them the size and place of the face. This tries others, and keeps those
/// under which the nose and mouth are seen best.
FaceGraphs placedByLowerFace(const Face& face, const FaceGraphs& guessed, FaceGraphs best)
{
    const auto clarity = [](const FaceGraphs& graphs) { return graphs.likeness[2] + graphs.likeness[3]; };
    const cv::Point2d line = (*guessed.landmarks)[1] - (*guessed.landmarks)[0];
    const cv::Point2d middle = (*guessed.landmarks)[0] + line / 2;
    for (const double scale : {0.82, 0.91, 1.0}) {
        for (const double across : {-0.2, 0.0, 0.2}) {
            FaceGraphs moved = guessed;
            for (cv::Point2d& landmark : *moved.landmarks) {
                landmark = middle + across * line + scale * (landmark - middle);
            }
            moved = sighted(face, moved);
            if (clarity(moved) > clarity(best)) {
                std::copy_n(best.likeness.begin(), 2, moved.likeness.begin());
                best = moved;
            }
        }
    }
    return best;
}

/// All but the features.
FaceGraphs locate(const Face& face)
{
    const std::optional<Landmarks> marks = face.landmarks ? face.landmarks : findLandmarks(face);
    FaceGraphs guessed;
    if (marks) {
        guessed.landmarks = marks->points();
    }
    if (!marks || !eyesAreApart(guessed)) {
        return {};
    }
    const FaceGraphs graphs = sighted(face, guessed);
    const bool eyesHidden = std::max(graphs.likeness[0], graphs.likeness[1]) < 0.15;
    return eyesHidden && !face.landmarks ? placedByLowerFace(face, guessed, graphs) : graphs;
}

} // namespace

Affine FaceGraphs::toWorking() const
{
    const cv::Point2d line = (*landmarks)[1] - (*landmarks)[0];
    return similarity(cv::norm(line) / levelEyeDistance, std::atan2(line.y, line.x), levelEyeMiddle,
                      (*landmarks)[0] + line / 2);
}

QByteArray FaceGraphs::bytes() const
{
    if (!landmarks) {
        return {1, 0};
    }
    StoredLandmarks numbers{};
    for (std::size_t part = 0; part < regionCount; ++part) {
        numbers[3 * part] = (*landmarks)[part].x;
        numbers[3 * part + 1] = (*landmarks)[part].y;
        numbers[3 * part + 2] = likeness[part];
    }
    QByteArray stored(sizeof numbers, 0);
    qToLittleEndian<double>(numbers.data(), numbers.size(), stored.data());
    return stored + features.bytes();
}

FaceGraphs FaceGraphs::fromBytes(const QByteArray& bytes)
{
    FaceGraphs graphs;
    if (bytes == graphs.bytes()) {
        return graphs;
    }
    StoredLandmarks numbers{};
    graphs.features = Features::fromBytes(bytes.mid(sizeof numbers));
    qFromLittleEndian<double>(bytes.constData(), numbers.size(), numbers.data());
    graphs.landmarks.emplace();
    for (std::size_t part = 0; part < regionCount; ++part) {
        (*graphs.landmarks)[part] = {numbers[3 * part], numbers[3 * part + 1]};
        graphs.likeness[part] = numbers[3 * part + 2];
    }
    if (!std::ranges::all_of(numbers, [](double number) { return std::abs(number) < 1e15; }) || !eyesAreApart(graphs)) {
        throw InputError(Text::tr("The stored landmarks of an image are damaged"));
    }
    return graphs;
}

FaceGraphs describeFace(const Face& face, const FeatureOptions& options, Cache& cache)
{
    const Key located = keyOf(QStringLiteral("landmarks"), face.key);
    return *cache.get<FaceGraphs>(keyOf(QStringLiteral("face graphs"), face.key, optionsKey(options)), [&] {
        FaceGraphs graphs = *cache.get<FaceGraphs>(located, [&] { return locate(face); });
        if (graphs.landmarks) {
            graphs.features = findFeatures(levelled(face, graphs), options);
        }
        return graphs;
    });
}

} // namespace partface
