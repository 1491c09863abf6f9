#pragma once

#include "core/methods/mlerpm/anneal.h"

#include <Eigen/Core>

namespace partface {

/// Points, a row each.
using PointRows = Eigen::Matrix<float, Eigen::Dynamic, 2>;

/// Step 1 of Weng's Algorithm 1. Eq. 2 with the tau that Eq. 1 calls for, m_ij = exp((tau - cost_ij) / 2C), and an
/// outlier row and column of ones, normalised by Sinkhorn's sweeps. Each update starts from the last one's column
/// scaling, so a few sweeps do the work of many.
class SoftAssignment {
public:
    explicit SoftAssignment(const PointSets& sets);

    /// Takes the probe points' new places, f(g_i).
    void move(const PointRows& warped);
    void update(double temperature, double reward, int sweeps);

    /// Sums m_ij into weights() and m_ij g_j into targets(), over j. With a `reach`, in square pixels, each m_ij is
    /// first divided by (1 + |f(g_i) - g_j|^2 / reach)^2, so that a pair that lies apart hardly draws the warp.
    void gatherTargets(std::optional<double> reach);
    const Eigen::ArrayXf& weights() const { return m_weights; }
    const PointRows& targets() const { return m_targets; }

    double mass() const { return m_matrix.sum(); }
    double geometry() const { return (m_matrix * m_distances).sum(); }
    double texture() const { return (m_matrix * m_textureCost).sum(); }
    /// The sum of m_ij log m_ij.
    double negativeEntropy() const;
    cv::Mat1f withOutlierSlots() const;

private:
    // Matrices have a row a probe point and a column a gallery point.
    PointRows m_gallery;
    Eigen::ArrayXXf m_textureCost;
    Eigen::ArrayXXf m_distances;
    Eigen::ArrayXXf m_matrix;
    Eigen::ArrayXf m_prices; ///< What competition adds to the cost of each gallery point: -2C log of its scaling.
    Eigen::ArrayXf m_rowSlots;
    Eigen::ArrayXf m_columnSlots;
    Eigen::ArrayXf m_rowScales;
    Eigen::ArrayXf m_columnScales;
    Eigen::ArrayXf m_draws;
    Eigen::ArrayXf m_weights;
    PointRows m_targets;
};

} // namespace partface
