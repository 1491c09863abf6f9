#pragma once

#include "core/methods/explanation.h"

#include <QStringList>

namespace partface {

/// The singular values of A: by how much it stretches lengths, in the directions where it does so least and most.
struct Stretches {
    double least = 1;
    double most = 1;
};

Stretches stretchesOf(const Affine& affine);

/// How far a warp can be trusted.
struct WarpHealth {
    double folded = 0;  ///< The share of the probe that is turned inside out.
    double skew = 1;    ///< The most stretch of the best affine map over its least; at most 100.
    int pairs = 0;      ///< Those at distinct places.
    double support = 0; ///< The share of the probe inside the convex hull of its paired points.

    bool folds() const { return folded > 0; }
    bool isSkewed() const { return skew > 1.4; }
    bool isThin() const { return pairs < 6 || support < 0.08; }

    /// A translated sentence for each fault; none for a sound warp.
    QStringList warnings() const;
};

WarpHealth healthOf(const Alignment& alignment, cv::Size probe);

} // namespace partface
