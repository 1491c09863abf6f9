#pragma once

#include "core/base/geometry.h"
#include "core/base/key.h"

#include <opencv2/core.hpp>

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace partface {

/// The side, in pixels, that a whole face has in the working frame. Every length parameter is in this frame.
inline constexpr int workingSide = 128;

/// Left and right are as seen in the image.
struct Landmarks {
    cv::Point2d leftEye;
    cv::Point2d rightEye;
    cv::Point2d nose;
    cv::Point2d mouth;

    std::array<cv::Point2d, 4> points() const { return {leftEye, rightEye, nose, mouth}; }

    bool operator==(const Landmarks&) const = default;
};

/// One image in the working frame: all that a method sees of it.
struct Face {
    Key key;                            ///< Stands for the file's content and the user's edits, not for its name.
    Key checksum;                       ///< SHA-256 of the file.
    cv::Mat1b grey;                     ///< Never empty.
    cv::Mat1b mask;                     ///< Zero where there is no picture; empty when all of it is there.
    cv::Mat3b colour;                   ///< RGB, for display only; empty for a grey file.
    Affine toFile = Affine::eye();      ///< From the working frame to the file's own pixels, as shown upright.
    std::vector<cv::RotatedRect> found; ///< The faces that the search found, largest first, in the file's pixels.
    std::optional<Landmarks> landmarks; ///< Placed by the user, in the working frame.

    qsizetype byteSize() const { return static_cast<qsizetype>(grey.total() + mask.total() + 3 * colour.total()); }
};

using FacePtr = std::shared_ptr<const Face>;

} // namespace partface
