#include "core/methods/dense/discriminant.h"

#include "core/base/parallel.h"
#include "core/methods/dense/byte_product.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/QR>

namespace partface {
namespace {

/// OpenCV's rows are Eigen's columns.
Eigen::Map<Eigen::MatrixXf> transposedView(const cv::Mat1f& matrix)
{
    CV_Assert(matrix.isContinuous());
    return {reinterpret_cast<float*>(matrix.data), matrix.cols, matrix.rows};
}

/// The exact product of each row with each.
cv::Mat1f innerProducts(const cv::Mat1b& rows, const Progress& progress = {})
{
    // So many columns stay in the processor's cache while the rows pass.
    constexpr int lot = 64;
    cv::Mat1f products(rows.rows, rows.rows);
    parallelFor(cv::divUp(rows.rows, lot), progress, [&](int index) {
        const cv::Range these(index * lot, std::min((index + 1) * lot, rows.rows));
        const cv::Range below(these.start, rows.rows);
        cv::Mat_<std::int8_t> columns;
        rows.rowRange(these).convertTo(columns, CV_8S, 1, -rowZero);
        const cv::Mat1i sums = ByteColumns(columns).multiply(rows.rowRange(below));
        sums.colRange(0, these.size()).convertTo(products(below, these), CV_32F);
    });
    cv::completeSymm(products, true);
    return products;
}

/// The exact sum of the rows' outer products.
cv::Mat1f outerProducts(const cv::Mat1b& samples)
{
    cv::Mat1b rows(samples.cols, static_cast<int>(cv::alignSize(samples.rows, 4)), rowZero);
    cv::transpose(samples, rows.colRange(0, samples.rows));
    return innerProducts(rows);
}

/// Each row less the mean of its person's rows.
Eigen::MatrixXf lessPersonMeans(const Eigen::MatrixXf& rows, std::span<const int> personOf)
{
    const int people = *std::ranges::max_element(personOf) + 1;
    Eigen::MatrixXf means = Eigen::MatrixXf::Zero(people, rows.cols());
    std::vector<float> counts(people);
    for (int i = 0; i < rows.rows(); ++i) {
        means.row(personOf[i]) += (rows.row(i) - means.row(personOf[i])) / ++counts[personOf[i]];
    }
    return rows - means(personOf, Eigen::all);
}

} // namespace

Scatter scatterOf(const cv::Mat1b& samples, std::span<const int> personOf)
{
    if (samples.empty()) {
        return {cv::Mat1f::zeros(samples.cols, samples.cols), cv::Mat1f(0, samples.cols), 0};
    }
    const int people = *std::ranges::max_element(personOf) + 1;
    cv::Mat1f sums = cv::Mat1f::zeros(people, samples.cols);
    std::vector<int> counts(people);
    for (int i = 0; i < samples.rows; ++i) {
        float* __restrict sum = sums[personOf[i]];
        const std::uint8_t* __restrict sample = samples[i];
        for (int c = 0, length = samples.cols; c < length; ++c) {
            sum[c] += static_cast<float>(sample[c] - rowZero);
        }
        ++counts[personOf[i]];
    }
    Scatter scatter{outerProducts(samples), cv::Mat1f(0, samples.cols), samples.rows};
    cv::Mat1f weighted;
    for (int person = 0; person < people; ++person) {
        if (counts[person] > 0) {
            scatter.means.push_back(cv::Mat1f(sums.row(person) / counts[person]));
            weighted.push_back(cv::Mat1f(sums.row(person) / std::sqrt(counts[person])));
            --scatter.freedom;
        }
    }
    transposedView(scatter.within).selfadjointView<Eigen::Lower>().rankUpdate(transposedView(weighted), -1);
    cv::completeSymm(scatter.within, false);
    return scatter;
}

cv::Mat1f leadingVariations(const cv::Mat1b& samples, std::span<const int> personOf, int count,
                            const Progress& progress)
{
    // Each direction is a blend of the samples. Orthogonal iteration finds the few leading blends far sooner than a
    // whole decomposition of the Gram matrix.
    const cv::Mat1f gram = innerProducts(samples, progress);
    cv::Mat1f start(count, samples.rows);
    cv::RNG().fill(start, cv::RNG::UNIFORM, -1, 1);
    Eigen::MatrixXf blends = lessPersonMeans(transposedView(start), personOf);
    for (int round = 0; round < 40; ++round) {
        progress.check();
        const Eigen::MatrixXf grown = lessPersonMeans(transposedView(gram) * blends, personOf);
        blends = grown.householderQr().householderQ() * Eigen::MatrixXf::Identity(samples.rows, count);
    }
    blends = lessPersonMeans(blends, personOf) / std::sqrt(samples.rows);

    cv::Mat1f directions = cv::Mat1f::zeros(count, samples.cols);
    for (int i = 0; i < samples.rows; ++i) {
        const Eigen::VectorXf sample = Eigen::VectorX<std::uint8_t>::Map(samples[i], samples.cols).cast<float>();
        transposedView(directions).noalias() += sample * blends.row(i);
    }
    return directions;
}

Discriminant discriminantOf(const cv::Mat1f& within, const cv::Mat1f& between, double ridge, int count)
{
    Eigen::MatrixXf covariance = transposedView(within);
    covariance.diagonal().array() += static_cast<float>(ridge) * covariance.diagonal().mean();
    const Eigen::LLT<Eigen::Ref<Eigen::MatrixXf>> cholesky(covariance);
    const Eigen::MatrixXf whitened = cholesky.matrixL().solve(transposedView(between));

    // The leading left singular vectors, through the smaller of the two Gram matrices.
    const bool tall = whitened.rows() > whitened.cols();
    const Eigen::Index side = std::min(whitened.rows(), whitened.cols());
    Eigen::MatrixXf gram = Eigen::MatrixXf::Zero(side, side);
    gram.selfadjointView<Eigen::Lower>().rankUpdate(tall ? Eigen::MatrixXf(whitened.transpose()) : whitened);
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXf> eigen(gram);
    Eigen::MatrixXf leading = eigen.eigenvectors().rightCols(count).rowwise().reverse();
    if (tall) {
        leading = (whitened * leading).colwise().normalized().eval();
    }
    cholesky.matrixU().solveInPlace(leading);

    Discriminant discriminant{cv::Mat1f(count, within.cols), std::vector<float>(count)};
    transposedView(discriminant.directions) = leading;
    Eigen::Map<Eigen::VectorXf>(discriminant.ratios.data(), count) = eigen.eigenvalues().tail(count).reverse();
    return discriminant;
}

} // namespace partface
