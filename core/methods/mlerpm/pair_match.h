#pragma once

#include "core/methods/keypoint_matcher.h"
#include "core/methods/mlerpm/anneal.h"

namespace partface {

enum class FirstWarp { Voted, Identity };

struct SelectionOptions : RatioOptions {
    /// Past this many matches, those with the best ratios are aligned.
    static constexpr int mostPoints = 128;

    double textureWeight = 40000; ///< lambda1 times tr(M).
    int leastPairs = 3;
    FirstWarp firstWarp = FirstWarp::Voted;

    void describe(Fields& fields);
};

/// All that decides the comparison of two sets of features.
struct PairOptions {
    SelectionOptions selection{};
    AnnealOptions annealing{.lambda2Rate = 0.85, .robust = true};
    double metricTrace = 1; ///< tr(M), for the M that has already been applied to the descriptors.
    quint32 seed = 0;

    /// What turns a squared distance in stored values into a cost.
    double textureFactor() const
    {
        return selection.textureWeight / (metricTrace * Descriptors::unit * Descriptors::unit);
    }
};

struct PairMatch {
    Score score;
    std::vector<Neighbours> neighbours; ///< One a probe keypoint.
    std::vector<int> probePoints;       ///< The keypoints that were selected, in the order of `sets`.
    std::vector<int> galleryPoints;
    PointSets sets;
    std::optional<Annealed> annealed; ///< Empty when too few were selected.
};

/// Weng's sections 2.2 to 2.4: selects keypoints by the ratio test, aligns them, and measures the set distance.
PairMatch matchPair(const ProbeFeatures& probe, const Features& gallery, const PairOptions& options,
                    Trace* trace = nullptr);

/// The same, with every part that it got to.
Explanation explainPair(const ProbeFeatures& probe, const Features& gallery, const PairOptions& options);

} // namespace partface
