#include "core/methods/dense/cell_metric.h"

#include "core/methods/dense/generic_model.h"
#include "core/methods/dense/matrix_stream.h"

#include <Eigen/Core>

namespace partface {
namespace {

using CellArray = Eigen::Array<float, cellDimensions, 1>;

} // namespace

CellMetric CellMetric::learn(const Scatter& scatter, const cv::Mat1b& centre, const CellMetricOptions& options)
{
    const GenericModel& generic = GenericModel::bundled();
    const double genericFreedom = 6.0 * options.genericPeople;
    const cv::Mat1f within = (scatter.within + generic.within * genericFreedom) / (scatter.freedom + genericFreedom);

    cv::Mat1f mean;
    centre.convertTo(mean, CV_32F, 1, -rowZero);
    cv::Mat1f between = generic.between * std::sqrt(options.genericPeople);
    for (int person = 0; person < scatter.means.rows; ++person) {
        between.push_back(cv::Mat1f(scatter.means.row(person) - mean));
    }
    between /= std::sqrt(options.genericPeople + scatter.means.rows);

    Discriminant found = discriminantOf(within, between, options.ridge, cellDimensions);
    CellMetric metric;
    metric.m_spreads.create(1, cellDimensions);
    for (int d = 0; d < cellDimensions; ++d) {
        // A direction in which people hardly differ is mostly noise.
        const float ratio = found.ratios[d];
        const float weight = ratio / (ratio + 0.1F);
        found.directions.row(d) *= std::sqrt(weight);
        metric.m_spreads(d) = weight * (ratio + 1);
    }
    metric.m_directions = ScaledColumns::from(found.directions);
    return metric.centredOn(centre);
}

CellMetric CellMetric::centredOn(const cv::Mat1b& centre) const
{
    CellMetric metric = *this;
    metric.m_centre = m_directions.bytes.multiply(centre);
    return metric;
}

CellDescriptors CellMetric::project(const cv::Mat1b& inputs) const
{
    using Sums = Eigen::Map<const Eigen::Array<int, cellDimensions, 1>>;
    const cv::Mat1i sums = m_directions.bytes.multiply(inputs);
    const float usual = CellArray::Map(m_spreads[0]).sum() + 1e-6F;
    CellDescriptors descriptors{std::vector<CellVector>(inputs.rows), std::numeric_limits<float>::max()};
    for (int i = 0; i < inputs.rows; ++i) {
        const CellArray projected =
            (Sums(sums[i]) - Sums(m_centre[0])).cast<float>() * CellArray::Map(m_directions.factors.data());
        const float squared = projected.square().sum();
        CellArray::Map(descriptors.units[i].data()) = projected / (std::sqrt(squared) + 1e-6F);
        descriptors.strangeness = std::min(descriptors.strangeness, squared / usual);
    }
    return descriptors;
}

CellCode CellMetric::encode(const CellVector& descriptor) const
{
    const CellArray values = CellArray::Map(descriptor.data());
    const CellArray spreads = CellArray::Map(m_spreads[0]);
    const float variance = (values.square() * spreads).sum() / (spreads.sum() + 1e-6F);
    // The floor keeps the codes within an int under any stored spreads.
    const float scale = codeDeviation / std::sqrt(std::max(variance, 1e-8F * values.square().maxCoeff()) + 1e-12F);
    CellCode code;
    std::ranges::transform(descriptor, code.begin(), [scale](float value) { return rowByte(value * scale); });
    return code;
}

void CellMetric::write(QDataStream& stream) const
{
    writeMatrix(stream, m_directions.bytes.unpacked());
    writeMatrix(stream, cv::Mat1f(m_directions.factors));
    writeMatrix(stream, m_spreads);
}

CellMetric CellMetric::read(QDataStream& stream)
{
    CellMetric metric;
    metric.m_directions.bytes = ByteColumns(readMatrix<std::int8_t>(stream, cellDimensions, cellInputs));
    readMatrix<float>(stream, 1, cellDimensions).copyTo(metric.m_directions.factors);
    metric.m_spreads = cv::abs(readMatrix<float>(stream, 1, cellDimensions));
    return metric;
}

} // namespace partface
