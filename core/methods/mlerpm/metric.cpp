#include "core/methods/mlerpm/metric.h"

#include "core/base/text.h"
#include "core/features/eigen_rows.h"

#include <QCborArray>
#include <QCborMap>
#include <QCborValue>

namespace partface {
namespace {

constexpr int metricVersion = 1;

template <class Numbers>
QCborArray cborNumbers(const Numbers& numbers)
{
    QCborArray array;
    for (const double number : numbers) {
        array.append(number);
    }
    return array;
}

void requireSoundMetric(bool sound)
{
    if (!sound) {
        throw InputError(Text::tr("The learned metric is damaged, or was made by a later version"));
    }
}

double boundedNumber(const QCborValue& value)
{
    constexpr double largest = 1e15;
    requireSoundMetric(value.isDouble() && std::abs(value.toDouble()) < largest);
    return value.toDouble();
}

cv::Mat1f matrixFrom(const QCborValue& value, int columns)
{
    const QCborArray numbers = value.toArray();
    requireSoundMetric(numbers.size() % columns == 0 && numbers.size() <= columns * columns);
    cv::Mat1f matrix(static_cast<int>(numbers.size() / columns), columns);
    std::transform(numbers.begin(), numbers.end(), reinterpret_cast<float*>(matrix.data), boundedNumber);
    return matrix;
}

QCborArray cborNeighbourhood(const Neighbourhood& neighbourhood)
{
    QCborArray neighbours;
    for (const Neighbourhood::Neighbour& neighbour : neighbourhood.neighbours) {
        neighbours.append(QCborArray{neighbour.face, neighbour.samePerson, neighbour.before, neighbour.after});
    }
    return {neighbourhood.face, neighbours};
}

template <class Item>
std::vector<Item> listFrom(const QCborValue& value, Item (*read)(const QCborValue&))
{
    const QCborArray array = value.toArray();
    std::vector<Item> items;
    std::transform(array.begin(), array.end(), std::back_inserter(items), read);
    return items;
}

Neighbourhood::Neighbour neighbourFrom(const QCborValue& row)
{
    return {row[0].toByteArray(), row[1].toBool(), boundedNumber(row[2]), boundedNumber(row[3])};
}

Neighbourhood neighbourhoodFrom(const QCborValue& value)
{
    return {value[0].toByteArray(), listFrom(value[1], neighbourFrom)};
}

} // namespace

Metric::Metric(DescriptorKind descriptor, cv::Mat1f factor, cv::Mat1f mean, LearningReport report)
    : m_descriptor(descriptor), m_factor(std::move(factor)), m_mean(std::move(mean)), m_report(std::move(report))
{
}

QByteArray Metric::bytes() const
{
    QCborArray neighbourhoods;
    for (const Neighbourhood& neighbourhood : m_report.neighbourhoods) {
        neighbourhoods.append(cborNeighbourhood(neighbourhood));
    }
    const QCborMap map{{"version", metricVersion},
                       {"descriptor", static_cast<int>(m_descriptor)},
                       {"factor", cborNumbers(eigenRows(m_factor).reshaped<Eigen::RowMajor>())},
                       {"mean", cborNumbers(eigenRows(m_mean).reshaped<Eigen::RowMajor>())},
                       {"summary", m_report.summary},
                       {"loss", cborNumbers(m_report.loss)},
                       {"neighbourhoods", neighbourhoods}};
    return map.toCborValue().toCbor(QCborValue::UseFloat);
}

Metric Metric::fromBytes(const QByteArray& bytes)
{
    QCborParserError parsing;
    const QCborValue map = QCborValue::fromCbor(bytes, &parsing);
    const qint64 kind = map["descriptor"].toInteger(-1);
    requireSoundMetric(parsing.error == QCborError::NoError && map["version"] == metricVersion && kind >= 0 &&
                       kind <= static_cast<int>(DescriptorKind::SiftSurf));
    const auto descriptor = static_cast<DescriptorKind>(kind);
    const cv::Mat1f factor = matrixFrom(map["factor"], dimensionsOf(descriptor));
    const cv::Mat1f mean = matrixFrom(map["mean"], dimensionsOf(descriptor));
    constexpr double leastNorm = 1e-3;
    requireSoundMetric(factor.empty() || (factor.rows % 4 == 0 && mean.rows == 1 && cv::norm(factor) > leastNorm));

    LearningReport report{map["summary"].toString(), listFrom(map["loss"], boundedNumber),
                          listFrom(map["neighbourhoods"], neighbourhoodFrom)};
    return {descriptor, factor, mean, std::move(report)};
}

bool Metric::fits(const Values& values) const
{
    return m_factor.empty() || readOptions<FeatureOptions>(values).descriptor == m_descriptor;
}

Features Metric::apply(const Features& features) const
{
    if (m_factor.empty() || features.keypoints.empty()) {
        return features;
    }
    const FloatRows centred = eigenRows(features.descriptors.values()).rowwise() - eigenRows(m_mean).row(0);
    return {features.keypoints, Descriptors(cvRows(centred * eigenRows(m_factor).transpose()), 1)};
}

double Metric::trace(DescriptorKind descriptor) const
{
    return m_factor.empty() ? dimensionsOf(descriptor) : cv::norm(m_factor, cv::NORM_L2SQR);
}

} // namespace partface
