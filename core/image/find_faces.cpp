#include "core/image/find_faces.h"

#include "core/image/landmarks.h"
#include "core/image/resample.h"

#include <algorithm>
#include <span>

namespace partface {
namespace {

constexpr double radiansADegree = CV_PI / 180;
constexpr double smallestFaceInFile = 40; // A smaller one holds too little to be matched.
constexpr std::size_t mostCandidates = 200;

/// A face box and its tilt, in the picture's pixels.
struct TiltedFace {
    Detection box;
    double radians = 0;
    bool masked = false; ///< To be judged by its upper half alone.
};

/// Looks again at a candidate, at one size and several tilts. A real face gathers many votes, and their mean places
/// it better than any one window; chance likenesses fall away.
std::optional<TiltedFace> confirm(const Face& picture, const TiltedFace& candidate)
{
    constexpr double side = 36;
    constexpr int leastVotes = 12;
    const cv::Size size(64, 64);
    TiltedFace sum;
    for (const double degrees : {-20, -10, 0, 10, 20}) {
        const double radians = candidate.radians + degrees * radiansADegree;
        const Affine toPicture = similarity(candidate.box.side / side, radians, middleOf(size), candidate.box.centre);
        cv::Mat1b view = resample(picture, toPicture, size).grey;
        if (candidate.masked) {
            view = withPlainLowerFace(view, middleOf(size) + cv::Point2d(0, 0.05 * side), usualEyeDistance * side);
        }
        const std::vector<Detection> seen =
            detect(Cascade::Face, view, {.smallestSide = 27, .largestSide = 48, .step = 1.06});
        if (!seen.empty()) {
            const Detection& best = seen.front();
            sum.box.centre += best.votes * mapPoint(toPicture, best.centre);
            sum.box.side += best.votes * best.side * scaleOf(toPicture);
            sum.box.votes += best.votes;
            sum.radians += best.votes * radians;
        }
    }
    const int votes = sum.box.votes;
    if (votes < leastVotes) {
        return std::nullopt;
    }
    return TiltedFace{{sum.box.centre / votes, sum.box.side / votes, votes}, sum.radians / votes, candidate.masked};
}

struct FramedFace {
    cv::RotatedRect frame;
    int votes = 0;
};

/// The frame of a confirmed face, in the proportions of the usual 128-pixel crop of an LFW photograph. Chance
/// likenesses are small and have no eyes, so such a face needs many more votes.
std::optional<FramedFace> frameOf(const Face& picture, const TiltedFace& face)
{
    const cv::Size size(workingSide, workingSide);
    const Face level =
        resample(picture, similarity(face.box.side / workingSide, face.radians, middleOf(size), face.box.centre), size);
    const std::optional<Eyes> eyes = findEyes(level, {middleOf(size), workingSide});
    const bool large = 3 * face.box.side > std::min(picture.grey.cols, picture.grey.rows);
    if (face.masked ? !eyes || face.box.votes < 40 : !eyes && face.box.votes < (large ? 20 : 50)) {
        return std::nullopt;
    }
    const double side = 0.983 * workingSide;
    double radians = face.radians;
    if (eyes) {
        const cv::Point2d line = eyes->right - eyes->left;
        radians += std::atan2(line.y, line.x);
    }
    const auto fileSide = static_cast<float>(side * scaleOf(level.toFile));
    const cv::Point2d centre = mapPoint(level.toFile, middleOf(size) + cv::Point2d(0, 3));
    return FramedFace{{centre, {fileSide, fileSide}, static_cast<float>(radians / radiansADegree)}, face.box.votes};
}

struct SearchPass {
    int side = searchSide;
    double degrees = 0;
    double largestFace = searchSide; ///< In the pixels of this pass.
};

/// The cascade's boxes, in the picture turned by the pass's angle.
std::vector<TiltedFace> boxCandidates(const Face& picture, const SearchPass& pass)
{
    Face level = reducedTo(picture, pass.side);
    const double radians = pass.degrees * radiansADegree;
    if (radians != 0) {
        const cv::Size size = level.grey.size();
        level = resample(level, similarity(1, radians, middleOf(size), middleOf(size)), size);
    }
    const Affine toPicture = compose(inverted(picture.toFile), level.toFile);
    const Sweep sweep{
        .smallestSide = smallestFaceInFile / scaleOf(level.toFile), .largestSide = pass.largestFace, .step = 1.15};
    std::vector<TiltedFace> candidates;
    for (const Detection& box : detect(Cascade::Face, level.grey, sweep)) {
        candidates.push_back({{mapPoint(toPicture, box.centre), box.side * scaleOf(toPicture)}, radians});
    }
    return candidates;
}

/// The face cascade misses most masked faces, so these are proposed by pairs of eyes.
std::vector<TiltedFace> maskedCandidates(const Face& picture, double smallestInFile)
{
    constexpr double eyeOfFace = 0.22;
    const Face level = reducedTo(picture, searchSide);
    const Affine toPicture = compose(inverted(picture.toFile), level.toFile);
    std::vector<Detection> eyes = detect(Cascade::Eye, level.grey,
                                         {.smallestSide = eyeOfFace * smallestInFile / scaleOf(level.toFile),
                                          .largestSide = searchSide / 4.0,
                                          .step = 1.12});
    eyes.resize(std::min(eyes.size(), mostCandidates));
    std::vector<TiltedFace> candidates;
    for (const Detection& left : eyes) {
        for (const Detection& right : eyes) {
            const cv::Point2d line = right.centre - left.centre;
            const auto suits = [&](const Detection& eye) { return line.x > eye.side && line.x < 2.6 * eye.side; };
            if (suits(left) && suits(right) && std::abs(line.y) < 0.4 * line.x) {
                const cv::Point2d down(-line.y, line.x);
                const cv::Point2d centre = left.centre + line / 2 + down * usualEyeHeight / usualEyeDistance;
                const double side = cv::norm(line) / usualEyeDistance * scaleOf(toPicture);
                candidates.push_back({{mapPoint(toPicture, centre), side}, std::atan2(line.y, line.x), true});
            }
        }
    }
    return candidates;
}

} // namespace

std::vector<cv::RotatedRect> findFaces(const Face& picture)
{
    Face plain;
    plain.grey = picture.grey;
    plain.toFile = picture.toFile;
    std::vector<FramedFace> faces;
    double largest = 0;
    const auto examine = [&](const std::vector<TiltedFace>& candidates) {
        for (const TiltedFace& candidate : std::span(candidates).first(std::min(candidates.size(), mostCandidates))) {
            const std::optional<TiltedFace> confirmed = confirm(plain, candidate);
            if (const std::optional<FramedFace> face = confirmed ? frameOf(plain, *confirmed) : std::nullopt) {
                faces.push_back(*face);
                largest = std::max<double>(largest, face->frame.size.width);
            }
        }
    };
    examine(boxCandidates(plain, {}));
    // A masked face matters when it would be the largest.
    examine(maskedCandidates(plain, 1.3 * largest));
    if (faces.empty()) {
        examine(boxCandidates(plain, {.side = searchSide / 2, .degrees = -30}));
        examine(boxCandidates(plain, {.side = searchSide / 2, .degrees = 30}));
    }
    if (faces.empty() && std::max(plain.grey.cols, plain.grey.rows) > searchSide) {
        examine(boxCandidates(plain, {.side = 2 * searchSide, .largestFace = 56}));
    }

    std::ranges::stable_sort(faces, {}, [](const FramedFace& face) { return -face.votes; });
    std::vector<cv::RotatedRect> frames;
    for (const FramedFace& face : faces) {
        const cv::RotatedRect& frame = face.frame;
        const auto overlaps = [&](const cv::RotatedRect& other) {
            return cv::norm(other.center - frame.center) < 0.4 * std::max(other.size.width, frame.size.width);
        };
        if (std::ranges::none_of(frames, overlaps)) {
            frames.push_back(frame);
        }
    }
    std::ranges::stable_sort(frames, {}, [](const cv::RotatedRect& frame) { return -frame.size.width; });
    return frames;
}

} // namespace partface
