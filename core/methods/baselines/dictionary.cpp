#include "core/methods/baselines/dictionary.h"

#include <Eigen/Cholesky>

namespace partface {
namespace {

Eigen::VectorXf shrunk(const Eigen::VectorXf& values)
{
    constexpr float threshold = 0.01F;
    return values - values.cwiseMin(threshold).cwiseMax(-threshold);
}

} // namespace

Dictionary::Dictionary(Eigen::MatrixXf images, double ridge)
    : m_images(std::move(images)), m_cholesky(ridge * Eigen::MatrixXd::Identity(m_images.rows(), m_images.rows()))
{
    m_cholesky.selfadjointView<Eigen::Lower>().rankUpdate(Eigen::MatrixXd(m_images.cast<double>()));
    const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> inPlace(m_cholesky);
}

Eigen::VectorXf Dictionary::solve(const Eigen::VectorXf& pixels) const
{
    const auto lower = m_cholesky.triangularView<Eigen::Lower>();
    return lower.transpose().solve(lower.solve(pixels.cast<double>())).cast<float>();
}

Code Dictionary::collaborativeCode(const Eigen::VectorXf& probe) const
{
    return {m_images.transpose() * solve(probe), Eigen::VectorXf::Zero(probe.size())};
}

Code Dictionary::sparseCode(const Eigen::VectorXf& probe, int iterations, const Progress& progress) const
{
    Code sparse{Eigen::VectorXf::Zero(m_images.cols()), Eigen::VectorXf::Zero(probe.size())};
    Code dual = sparse;
    for (int iteration = 0; iteration < iterations; ++iteration) {
        progress.check();
        // The code that gives y exactly and is nearest to sparse - dual, plus the dual; then its large values.
        const Eigen::VectorXf correction =
            solve(probe - m_images * (sparse.mixture - dual.mixture) - (sparse.cover - dual.cover));
        const Code exact{sparse.mixture + m_images.transpose() * correction, sparse.cover + correction};
        sparse = {shrunk(exact.mixture), shrunk(exact.cover)};
        dual = {exact.mixture - sparse.mixture, exact.cover - sparse.cover};
    }
    return sparse;
}

} // namespace partface
