#include "core/methods/mlerpm/warp_fit.h"

#include "core/base/random.h"

#include <Eigen/Cholesky>

#include <numeric>

namespace partface {
namespace {

constexpr int pointsForAnchor = 3;
constexpr double leastAnchorGap = 4;
constexpr double affineRidge = 1e-4;
constexpr double bendingRidge = 0.1;

std::vector<cv::Point2d> chooseAnchors(std::vector<cv::Point2f> points, int most, quint32 seed)
{
    // Deriving a generator with randomFor() would take as long as aligning a small set.
    cv::RNG random(0x9e3779b97f4a7c15ULL * (seed + 1ULL));
    shuffle(points, random);
    const auto wanted = std::min<std::size_t>(most, points.size() / pointsForAnchor);
    std::vector<cv::Point2d> anchors;
    for (const cv::Point2d point : points) {
        const auto isNear = [&](cv::Point2d anchor) { return cv::norm(anchor - point) < leastAnchorGap; };
        if (anchors.size() < wanted && std::ranges::none_of(anchors, isNear)) {
            anchors.push_back(point);
        }
    }
    return anchors;
}

} // namespace

WarpFit::WarpFit(const PointSets& sets, const AnnealOptions& options, quint32 seed)
    : m_anchors(chooseAnchors(sets.probe, std::min(options.anchors, AnnealOptions::mostAnchors), seed)),
      m_sigma(options.sigma),
      m_centre(std::accumulate(sets.probe.begin(), sets.probe.end(), cv::Point2f()) / double(sets.probe.size())),
      m_basis(sets.probe.size(), affineTerms + m_anchors.size()), m_warped(sets.probe.size(), 2)
{
    const Eigen::Index anchors = std::ssize(m_anchors);
    for (Eigen::Index i = 0; i < m_basis.rows(); ++i) {
        const cv::Point2d point = sets.probe[i];
        m_basis.row(i).head<affineTerms>() << point.x - m_centre.x, point.y - m_centre.y, 1;
        for (Eigen::Index k = 0; k < anchors; ++k) {
            const cv::Point2d offset = point - m_anchors[k];
            m_basis(i, affineTerms + k) = std::exp(-offset.dot(offset) / m_sigma);
        }
    }
    m_kernel.setZero(m_basis.cols(), m_basis.cols());
    m_kernel.bottomRightCorner(anchors, anchors) =
        m_basis.rightCols(anchors).transpose().lazyProduct(m_basis.rightCols(anchors));

    const Affine& start = sets.start;
    const cv::Point2d centre = mapPoint(start, m_centre);
    m_start.setZero(m_basis.cols(), 2);
    m_start.topRows<affineTerms>() << start(0, 0), start(1, 0), start(0, 1), start(1, 1), centre.x, centre.y;
    m_h = m_start;
    applyWarp();
}

void WarpFit::update(const SoftAssignment& assignment, double lambda2, double pull)
{
    Square normal = lambda2 * m_kernel;
    for (Eigen::Index a = 0; a < m_basis.cols(); ++a) {
        m_weighted = m_basis.col(a).array() * assignment.weights().cast<double>();
        for (Eigen::Index b = a; b < m_basis.cols(); ++b) {
            normal(b, a) += m_weighted.dot(m_basis.col(b));
        }
        const double hold = a < affineTerms ? affineRidge + (a < 2 ? pull : 0) : bendingRidge;
        normal(a, a) += hold;
        m_h.row(a) =
            hold * m_start.row(a) + m_basis.col(a).transpose().lazyProduct(assignment.targets().cast<double>());
    }
    const Eigen::LLT<Eigen::Ref<Square>> cholesky(normal);
    cholesky.solveInPlace(m_h.col(0));
    cholesky.solveInPlace(m_h.col(1));
    applyWarp();
}

void WarpFit::applyWarp()
{
    for (int axis = 0; axis < 2; ++axis) {
        m_weighted = m_basis.lazyProduct(m_h.col(axis));
        m_warped.col(axis) = m_weighted.cast<float>();
    }
}

double WarpFit::bending() const
{
    return m_kernel.lazyProduct(m_h).cwiseProduct(m_h).sum();
}

Warp WarpFit::warp() const
{
    const Affine centred(m_h(0, 0), m_h(1, 0), m_h(2, 0), m_h(0, 1), m_h(1, 1), m_h(2, 1));
    Warp warp{compose(centred, {1, 0, -m_centre.x, 0, 1, -m_centre.y}), m_anchors, {}, m_sigma};
    for (Eigen::Index k = affineTerms; k < m_h.rows(); ++k) {
        warp.weights.emplace_back(m_h(k, 0), m_h(k, 1));
    }
    return warp;
}

} // namespace partface
