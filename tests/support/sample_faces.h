#pragma once

#include "core/image/face.h"

#include <QString>

namespace partface::test {

inline constexpr int samplePeople = 13;
inline constexpr int sampleShots = 10;

/// The resource path of a bundled photograph. Both numbers count from zero.
QString samplePath(int person, int shot);

/// Its 92 x 112 pixels.
cv::Mat1b samplePixels(int person, int shot);

/// Pixels as a face whose working frame is the file's own.
FacePtr faceOf(const cv::Mat1b& pixels);

} // namespace partface::test
