#pragma once

#include "core/dataset/item.h"

// Learns and measures face finding on LFW photographs that are aligned by the eyes, with a folder a person.
namespace partface::finding {

/// The box of findUpperFaces() in such a photograph.
inline const cv::Point2d faceMiddle{124.5, 124.5};
inline constexpr double faceSide = 120;

/// A mask of any shade or texture, a scarf or sunglasses, placed for such a photograph.
Cover randomMask(cv::RNG& random);
Cover randomScarf(cv::RNG& random);
Cover randomSunglasses(cv::RNG& random);

/// The weights that findUpperFaces() takes.
std::vector<float> learnUpperFace(const std::vector<Face>& photographs);

/// Prints how often the right part of a made-up picture is used, for each kind of picture.
void measureFinding(const std::vector<Face>& photographs);

} // namespace partface::finding
