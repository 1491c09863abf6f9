#pragma once

#include "core/base/cache.h"
#include "core/base/parameter.h"
#include "core/features/descriptors.h"
#include "core/features/keypoint.h"
#include "core/image/face.h"

namespace partface {

enum class DescriptorKind { RootSift, Sift, Surf, SiftSurf };

/// 128, 128, 64 or 192.
int dimensionsOf(DescriptorKind kind);

struct FeatureOptions {
    static constexpr int mostKeypoints = 2000;

    DescriptorKind descriptor = DescriptorKind::RootSift;
    bool upright = false;
    double window = 1; ///< Times the usual width. Upright or any other window costs SIFT a second pyramid.
    double contrast = 0.005;
    double edge = 20;
    double blur = 1.6;
    int limit = 256;

    void describe(Fields& fields);
};

/// Keypoints, strongest first, and a descriptor for each. SIFT and SURF parts each have the length Descriptors::unit.
struct Features {
    std::vector<Keypoint> keypoints;
    Descriptors descriptors;

    qsizetype byteSize() const;

    /// The layout that gallery files keep, little-endian: the descriptors; five floats a keypoint; then the count, the
    /// dimensions and the layout's version, in 32 bits each.
    QByteArray bytes() const;
    /// Shares the descriptors with `bytes`. Throws InputError when they are damaged.
    static Features fromBytes(const QByteArray& bytes);
};

/// SIFT keypoints outside the masked pixels, described. A flat or tiny image has none.
Features findFeatures(const Face& face, const FeatureOptions& options);

/// The same, kept under the face's key and the options.
std::shared_ptr<const Features> findFeatures(const Face& face, const FeatureOptions& options, Cache& cache);

} // namespace partface
