#pragma once

#include "core/image/face.h"

namespace partface {

/// A face in logarithmic brightness, where light is a term that adds and a filter can take away.
struct LogImage {
    cv::Mat1f values;
    cv::Mat1b mask; ///< As Face::mask.

    explicit LogImage(const Face& face);

    /// Too small, too thin or too even to say anything.
    bool isFlat() const;

    /// Whether there is a picture at a point, or within `margin` pixels of it past the border.
    bool shows(cv::Point2d point, double margin = 0) const;
};

} // namespace partface
