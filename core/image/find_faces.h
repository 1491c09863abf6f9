#pragma once

#include "core/image/face.h"

namespace partface {

/// The longer side at which a photograph is searched, so that the result does not depend on the file's resolution.
inline constexpr int searchSide = 1024;

/// The frames of the faces in a picture, largest first, in the file's pixels. A frame is a square, levelled by the
/// eyes, that runs from the middle of the forehead to the chin. `picture` is looked at more closely than searchSide
/// only when nothing is found at that size.
std::vector<cv::RotatedRect> findFaces(const Face& picture);

/// The same for a small picture, which is most likely a face or a patch already. It looks quickly, and only for plain
/// faces that leave most of the picture to their surroundings.
std::vector<cv::RotatedRect> findLooseFaces(const Face& picture);

} // namespace partface
