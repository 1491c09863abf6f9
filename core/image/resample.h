#pragma once

#include "core/image/face.h"

namespace partface {

/// The map between two images that show the same view at different sizes.
Affine stretch(cv::Size2d from, cv::Size2d to);

/// The middle of an image, in its pixel coordinates.
inline cv::Point2d middleOf(cv::Size size)
{
    return {(size.width - 1) / 2.0, (size.height - 1) / 2.0};
}

/// A view of `source`: `toSource` takes the view's pixels to the source's. Reduction averages, so it never aliases.
/// What lies outside the source is masked, and `toFile` follows. Nothing else is carried over.
Face resample(const Face& source, const Affine& toSource, cv::Size size);

/// All of `source` at another size.
Face resized(const Face& source, cv::Size size);

/// All of `source`, reduced if need be so that its longer side is at most `side`.
Face reducedTo(const Face& source, int side);

/// Halves the colour's width and height, as JPEG does, for a face that is kept: it would take three times the grey.
void thinColour(Face& face);

/// The colour in a copy at the grey's size, with the grey's detail if it was thinned. Empty for a grey face.
cv::Mat3b colourOf(const Face& face);

/// Sets the mask, and paints what it hides in the mean of the rest so that hidden pixels can sway nothing.
void applyMask(Face& face, const cv::Mat1b& visible);

} // namespace partface
