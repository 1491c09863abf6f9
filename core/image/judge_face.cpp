#include "core/image/judge_face.h"

#include "core/image/landmarks.h"
#include "core/image/resample.h"
#include "core/image/upper_face.h"

#include <array>

namespace partface {
namespace {

constexpr double radiansADegree = CV_PI / 180;
constexpr std::array tiltsTried{-20.0, -10.0, 0.0, 10.0, 20.0};
constexpr double cascadeOfUpper = 1.12; // The cascade draws a larger box round the same face.
constexpr double evidenceOfEyes = 0.4;

/// A box, and how much one cue speaks for it.
struct Cue {
    FaceBox box;
    double strength = 0;
};

/// The cascade's votes. Their mean places a face better than any one window.
Cue votesFor(const Face& picture, const FaceBox& box, bool lowerHidden)
{
    constexpr double side = 36;
    const cv::Size size(64, 64);
    Cue sum;
    for (const double degrees : tiltsTried) {
        const double radians = box.radians + degrees * radiansADegree;
        const Affine toPicture = similarity(box.side / side, radians, middleOf(size), box.centre);
        cv::Mat1b view = resample(picture, toPicture, size).grey;
        if (lowerHidden) {
            view = withPlainLowerFace(view, middleOf(size) + cv::Point2d(0, 0.05 * side), usualEyeDistance * side);
        }
        const std::vector<Detection> seen =
            detect(Cascade::Face, view, {.smallestSide = 27, .largestSide = 48, .step = 1.06});
        if (!seen.empty()) {
            const Detection& best = seen.front();
            sum.box.centre += best.votes * mapPoint(toPicture, best.centre);
            sum.box.side += best.votes * best.side * scaleOf(toPicture);
            sum.box.radians += best.votes * radians;
            sum.strength += best.votes;
        }
    }
    const double votes = sum.strength;
    return {votes > 0 ? FaceBox{sum.box.centre / votes, sum.box.side / votes, sum.box.radians / votes} : box, votes};
}

/// The best upper face near a box of the cascade's size, as such a box.
Cue upperFaceNear(const Face& picture, const FaceBox& box)
{
    constexpr double side = 48;
    const cv::Size size(64, 44);
    Cue best{box, -2};
    for (const double degrees : tiltsTried) {
        const double radians = box.radians + degrees * radiansADegree;
        const Affine toPicture = similarity(box.side / cascadeOfUpper / side, radians, {31.5, 34}, box.centre);
        const std::vector<UpperFace> seen = findUpperFaces(
            resample(picture, toPicture, size).grey,
            {.smallestSide = 42, .largestSide = 55, .step = 1.09, .stride = 2, .leastScore = best.strength});
        if (!seen.empty()) {
            const UpperFace& upper = seen.front();
            best = {{mapPoint(toPicture, upper.centre), cascadeOfUpper * upper.side * scaleOf(toPicture), radians},
                    upper.score};
        }
    }
    return best;
}

struct Framing {
    cv::RotatedRect frame;
    bool hasEyes = false;
};

/// The frame is levelled by the eyes, where they are seen.
Framing framingOf(const Face& picture, const FaceBox& box)
{
    const cv::Size size(workingSide, workingSide);
    const Face level =
        resample(picture, similarity(box.side / workingSide, box.radians, middleOf(size), box.centre), size);
    const std::optional<Eyes> eyes = findEyes(level, {middleOf(size), workingSide});
    double radians = box.radians;
    if (eyes) {
        const cv::Point2d line = eyes->right - eyes->left;
        radians += std::atan2(line.y, line.x);
    }
    const auto side = static_cast<float>(0.983 * workingSide * scaleOf(level.toFile));
    const cv::Point2d centre = mapPoint(level.toFile, middleOf(size) + cv::Point2d(0, 3));
    return {{centre, {side, side}, static_cast<float>(radians / radiansADegree)}, eyes.has_value()};
}

} // namespace

std::optional<JudgedFace> judgeWholeFace(const Face& picture, const FaceBox& box)
{
    const Cue votes = votesFor(picture, box, false);
    if (votes.strength < 8) {
        return std::nullopt;
    }
    const Cue upper = upperFaceNear(picture, votes.box);
    const double evidence = upper.strength + 0.3 + votes.strength / 30;
    const Framing framing = framingOf(picture, votes.box);
    if (framing.hasEyes) {
        return JudgedFace{framing.frame, evidence + evidenceOfEyes};
    }
    // Dark glasses swell the cascade's box.
    return JudgedFace{upper.strength > 0.5 ? framingOf(picture, upper.box).frame : framing.frame, evidence};
}

std::optional<JudgedFace> judgeUpperFace(const Face& picture, const FaceBox& box)
{
    const Cue upper = upperFaceNear(picture, {box.centre, cascadeOfUpper * box.side, box.radians});
    if (upper.strength < 0) {
        return std::nullopt;
    }
    const double votes = votesFor(picture, upper.box, true).strength;
    const Framing framing = framingOf(picture, upper.box);
    return JudgedFace{framing.frame, upper.strength + votes / 150 + (framing.hasEyes ? evidenceOfEyes : 0)};
}

} // namespace partface
