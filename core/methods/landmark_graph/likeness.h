#pragma once

#include <opencv2/core.hpp>

#include <array>

namespace partface {

/// The level frame, in which every face is described: the eyes are this far apart, on one row.
inline constexpr double levelEyeDistance = 40;
inline const cv::Size levelSize{128, 136};
inline const cv::Point2d levelEyeMiddle{64, 44};

/// In the order of the fields of Landmarks.
enum class FacePart { LeftEye, RightEye, Nose, Mouth };

/// Tells whether a part of a face is there or hidden, by how well the directions of its edges correlate with those of
/// a drawn face. A flat cover has no edges and a textured one has the wrong ones. An eye behind
/// spectacles may instead mirror the other eye. Nothing here is learned.
class Likeness {
public:
    struct Sighting {
        cv::Point2d centre;
        double likeness = 0; ///< About 0.6 for a part in plain view and 0.2 for a cover; at most 1.
    };

    /// `level` is a face in the level frame.
    explicit Likeness(const cv::Mat1b& level);

    /// The best sighting of a part near `centre`.
    Sighting find(FacePart part, cv::Point2d centre) const;

private:
    cv::Mat1f lookAt(cv::Point centre, bool mirrored = false) const;
    double openness(FacePart part, cv::Point centre) const;

    cv::Mat1b m_level;
    std::array<cv::Mat1f, 8> m_edges; ///< The strength of edges near each pixel, by direction.
};

} // namespace partface
