#pragma once

#include "core/methods/mlerpm/soft_assignment.h"

namespace partface {

/// Step 2 of Weng's Algorithm 1: H = [A, b, Q] by Eq. 6, solved rather than inverted. Eq. 6 is singular for few or
/// collinear points, so there is at most one anchor for three points, anchors are apart, and A, b and Q are each held
/// weakly to their start.
class WarpFit {
public:
    WarpFit(const PointSets& sets, const AnnealOptions& options, quint32 seed);

    /// `pull` weighs a further term of ours, |A - A_start|^2, which keeps A from collapsing.
    void update(const SoftAssignment& assignment, double lambda2, double pull);

    /// f(g_i) for every probe point.
    const PointRows& warped() const { return m_warped; }
    /// Psi(f) = tr(Q Phi Phi' Q').
    double bending() const;
    Warp warp() const;

private:
    static constexpr int affineTerms = 3;
    static constexpr int mostTerms = affineTerms + AnnealOptions::mostAnchors;
    using Square = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, 0, mostTerms, mostTerms>;
    using Coefficients = Eigen::Matrix<double, Eigen::Dynamic, 2, 0, mostTerms, 2>;

    void applyWarp();

    std::vector<cv::Point2d> m_anchors;
    double m_sigma;
    cv::Point2d m_centre;    ///< Positions are taken from here, which keeps Eq. 6 well conditioned.
    Eigen::MatrixXd m_basis; ///< X-bar transposed: a row (x, y, 1, phi) a probe point.
    Square m_kernel;         ///< X-hat times its transpose.
    Coefficients m_start;
    Coefficients m_h; ///< H transposed.
    Eigen::VectorXd m_weighted;
    PointRows m_warped;
};

} // namespace partface
