#pragma once

#include "core/base/parameter.h"
#include "core/methods/explanation.h"

namespace partface {

/// Costs, temperatures and sigma are in square pixels of the gallery image's working frame; sigma, of the probe's.
struct AnnealOptions {
    static constexpr int mostAnchors = 12;

    double startTemperature = 200; ///< C.
    double endTemperature = 2;
    double rate = 0.75;
    double reward = 200; ///< tau: a pair that costs more is left to the outlier slots.
    double lambda2 = 1;
    double lambda2Rate = 0.92;
    int anchors = 8;
    double sigma = 1000;
    double pull = 50;    ///< A is drawn toward its start with this times C.
    bool robust = false; ///< A pair whose square distance is more than about C hardly draws the warp.
    int sweeps = 3;
    double tolerance = 0.5; ///< epsilon; zero runs the whole schedule.

    void describe(Fields& fields);
};

/// What is to be aligned. Neither set is empty.
struct PointSets {
    std::vector<cv::Point2f> probe;
    std::vector<cv::Point2f> gallery;
    cv::Mat1f textureCost;        ///< lambda1 |t_i - t_j|^2 under M: a row a probe point, a column a gallery point.
    Affine start = Affine::eye(); ///< The first A and b.
};

struct Annealed {
    Warp warp;
    cv::Mat1f correspondence; ///< As in AnnealingFrame.
    double mass = 0;          ///< The sum of m_ij.
    double geometry = 0;      ///< The sum of m_ij |f(g_i) - g_j|^2.
    double texture = 0;       ///< The sum of m_ij textureCost_ij.
    int iterations = 0;
};

/// Weng's Algorithm 1: minimises Eq. 1 over the correspondence m and the warp f. The seed chooses the anchors.
/// With a trace it also fills `frames` and `converged`, and gives the same result.
Annealed anneal(const PointSets& sets, const AnnealOptions& options, quint32 seed, Trace* trace = nullptr);

} // namespace partface
