#pragma once

#include "core/methods/dense/byte_product.h"
#include "core/methods/dense/edge_field.h"

namespace partface {

/// Where an image may lie in the common frame.
struct Pose {
    Affine toFrame;
    double fit = 0; ///< The correlation with the template, which grows with the root of the area that agrees.
};

/// Finds where a face or any part of one belongs, by trying every turn, scale and place against a mean face.
class FaceTemplate {
public:
    FaceTemplate() = default;

    /// `mean` is the mean edge field at the frame's nodes. Dividing it by the `spectrum` of single faces' fields makes
    /// it the filter that best tells a face in place from one out of place.
    FaceTemplate(const cv::Mat4f& mean, const cv::Mat4f& spectrum);

    /// Up to `count` different poses that turn the image by about `mostDegrees` or less, best first.
    std::vector<Pose> search(const LogImage& image, double mostDegrees, int count) const;

    /// The best pose near `start`, found in `rounds` steps; with none, how well `start` fits.
    Pose polish(const EdgeField& field, const Affine& start, int rounds) const;

private:
    std::vector<Pose> coarsePoses(const EdgeField& field, double mostDegrees) const;

    cv::Mat4f m_filter;     ///< With a border of zeros, one node wide.
    ByteColumns m_windows;  ///< What a window sees of the filter, for each place of its centre.
    ByteColumns m_energies; ///< The same for the filter's squared length.
};

/// How far apart, in pixels of the frame, two poses put an image of this size: the root mean square over the image.
double poseGap(const Affine& a, const Affine& b, cv::Size image);

} // namespace partface
