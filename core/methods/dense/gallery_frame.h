#pragma once

#include "core/methods/dense/generic_model.h"
#include "core/methods/method.h"

class QDataStream;

namespace partface {

/// The frame in which a gallery's images are aligned to one another. It shows as much of the head as they mostly do.
class GalleryFrame {
public:
    /// Aligns the images to the generic face, and then to their own mean.
    static GalleryFrame learn(const LabelledFaces& gallery, const Progress& progress);
    static GalleryFrame read(QDataStream& stream);
    void write(QDataStream& stream) const;

    const FaceTemplate& face() const { return m_face; }

    /// From the frame of the generic model to this one.
    const Affine& fromGeneric() const { return m_fromGeneric; }

    /// Where an image lies if it is framed as the gallery's usually are; empty when it has another shape.
    std::optional<Affine> usualPose(cv::Size image) const;

    /// A point of this frame, in fractions of an image that is framed as the gallery's usually are.
    cv::Point2f inUsualImage(cv::Point2d point) const;

    /// Whether the gallery's images were aligned already, so that their framing is worth more than a search.
    bool isSteady() const { return m_steady; }

    /// Where a gallery image lies. It is taken to be roughly upright.
    Affine place(const LogImage& image) const;

private:
    void setMean(const cv::Mat4f& mean);
    Pose bestPose(const LogImage& image) const;

    cv::Mat4f m_mean;
    FaceTemplate m_face;
    Affine m_fromGeneric = Affine::eye();
    Affine m_fromFitted = Affine::eye(); ///< From an image that is scaled to fit the frame, to its usual pose.
    double m_aspect = 1;
    bool m_steady = false;
};

} // namespace partface
