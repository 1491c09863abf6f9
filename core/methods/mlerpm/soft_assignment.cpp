#include "core/methods/mlerpm/soft_assignment.h"

namespace partface {
namespace {

// Keeps every product clear of zero and of the slow subnormal numbers.
constexpr float leastExponent = -25;

} // namespace

SoftAssignment::SoftAssignment(const PointSets& sets)
    : m_gallery(sets.gallery.size(), 2), m_textureCost(sets.probe.size(), sets.gallery.size()),
      m_distances(sets.probe.size(), sets.gallery.size()), m_matrix(sets.probe.size(), sets.gallery.size()),
      m_prices(Eigen::ArrayXf::Zero(m_gallery.rows())), m_targets(sets.probe.size(), 2)
{
    for (int j = 0; j < m_matrix.cols(); ++j) {
        m_gallery.row(j) << sets.gallery[j].x, sets.gallery[j].y;
        for (int i = 0; i < m_matrix.rows(); ++i) {
            m_textureCost(i, j) = sets.textureCost(i, j);
        }
    }
}

void SoftAssignment::move(const PointRows& warped)
{
    for (Eigen::Index j = 0; j < m_matrix.cols(); ++j) {
        m_distances.col(j) =
            (warped.col(0).array() - m_gallery(j, 0)).square() + (warped.col(1).array() - m_gallery(j, 1)).square();
    }
}

void SoftAssignment::update(double temperature, double reward, int sweeps)
{
    const auto heat = static_cast<float>(2 * temperature);

    // Each row is divided by its largest entry, the outlier slot included, so that nothing overflows.
    m_rowScales.setZero(m_matrix.rows());
    for (Eigen::Index j = 0; j < m_matrix.cols(); ++j) {
        m_matrix.col(j) = (float(reward) - m_prices(j) - m_distances.col(j) - m_textureCost.col(j)) * (1 / heat);
        m_rowScales = m_rowScales.max(m_matrix.col(j));
    }
    m_matrix.colwise() -= m_rowScales;
    m_matrix = m_matrix.max(leastExponent).exp();
    m_rowSlots = (-m_rowScales).max(leastExponent).exp();
    m_columnSlots = (m_prices * (-1 / heat)).max(leastExponent).exp();

    m_columnScales.setOnes(m_matrix.cols());
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        m_rowScales = m_rowSlots;
        for (Eigen::Index j = 0; j < m_matrix.cols(); ++j) {
            m_rowScales += m_matrix.col(j) * m_columnScales(j);
        }
        m_rowScales = m_rowScales.inverse();
        for (Eigen::Index j = 0; j < m_matrix.cols(); ++j) {
            m_columnScales(j) = 1 / ((m_matrix.col(j) * m_rowScales).sum() + m_columnSlots(j));
        }
    }
    m_prices = (m_prices - heat * m_columnScales.log()).max(0);
    for (Eigen::Index j = 0; j < m_matrix.cols(); ++j) {
        m_matrix.col(j) *= m_rowScales * m_columnScales(j);
    }
}

void SoftAssignment::gatherTargets(std::optional<double> reach)
{
    const auto falloff = static_cast<float>(reach ? 1 / *reach : 0);
    m_weights.setZero(m_matrix.rows());
    m_targets.setZero();
    for (Eigen::Index j = 0; j < m_matrix.cols(); ++j) {
        m_draws = m_matrix.col(j) / (1 + falloff * m_distances.col(j)).square();
        m_weights += m_draws;
        m_targets.col(0).array() += m_draws * m_gallery(j, 0);
        m_targets.col(1).array() += m_draws * m_gallery(j, 1);
    }
}

double SoftAssignment::negativeEntropy() const
{
    return (m_matrix * m_matrix.max(std::numeric_limits<float>::min()).log()).sum();
}

cv::Mat1f SoftAssignment::withOutlierSlots() const
{
    const Eigen::Index rows = m_matrix.rows();
    const Eigen::Index columns = m_matrix.cols();
    cv::Mat1f full(static_cast<int>(rows) + 1, static_cast<int>(columns) + 1, 0.0F);
    Eigen::Map<Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>> view(full[0], full.rows,
                                                                                          full.cols);
    view.topLeftCorner(rows, columns) = m_matrix;
    view.col(columns).head(rows) = (1 - m_matrix.rowwise().sum()).max(0);
    view.row(rows).head(columns) = (1 - m_matrix.colwise().sum()).max(0);
    return full;
}

} // namespace partface
