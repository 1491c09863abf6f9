#pragma once

#include "core/image/face.h"

// A second look at what a search proposed, at several tilts. Three cues add up to the evidence: the score of the upper
// face, the votes of the cascade, and a pair of eyes. A chance likeness seldom has more than one of them.
namespace partface {

/// A square round a face, in the picture's pixels.
struct FaceBox {
    cv::Point2d centre;
    double side = 0;
    double radians = 0;
};

struct JudgedFace {
    cv::RotatedRect frame; ///< In the file's pixels, in the proportions of the usual 128-pixel crop of LFW.
    double evidence = 0;
};

/// Most covered faces have more evidence than this, and clutter seldom does.
inline constexpr double plainEvidence = 1.3;

/// For a box of the face cascade, and for one of findUpperFaces(). Empty when the cue that proposed it fades.
std::optional<JudgedFace> judgeWholeFace(const Face& picture, const FaceBox& box);
std::optional<JudgedFace> judgeUpperFace(const Face& picture, const FaceBox& box);

} // namespace partface
