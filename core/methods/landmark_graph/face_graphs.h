#pragma once

#include "core/features/features.h"

#include <array>

namespace partface {

inline constexpr int regionCount = 4;

/// What the method keeps of one image.
struct FaceGraphs {
    /// Empty when they were not found, and then so is the rest.
    std::optional<std::array<cv::Point2d, regionCount>> landmarks; ///< In the working frame, in FacePart's order.
    std::array<double, regionCount> likeness{};                    ///< Of each part to a drawn one.
    Features features;                                             ///< In the level frame.

    /// From the level frame to the working frame.
    Affine toWorking() const;

    qsizetype byteSize() const { return features.byteSize(); }

    /// The layout that gallery files keep: x, y and likeness of each landmark as little-endian doubles, then the
    /// features' own bytes. No bytes but a zero stand for a face with no landmarks.
    QByteArray bytes() const;
    /// Throws InputError when they are damaged.
    static FaceGraphs fromBytes(const QByteArray& bytes);
};

/// Finds the landmarks, unless the user has placed them, levels the face by its eyes and describes it.
FaceGraphs describeFace(const Face& face, const FeatureOptions& options, Cache& cache);

} // namespace partface
