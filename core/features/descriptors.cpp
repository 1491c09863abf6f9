#include "core/features/descriptors.h"

#include "core/features/lanes.h"

namespace partface {
namespace {

QByteArray roundedBytes(const cv::Mat1f& rows, float scale)
{
    QByteArray bytes(static_cast<qsizetype>(rows.total()), 0);
    if (!rows.empty()) {
        cv::Mat rounded(rows.size(), CV_8S, bytes.data());
        rows.convertTo(rounded, CV_8S, scale);
        cv::min(rounded, Descriptors::largestValue, rounded);
        cv::max(rounded, -Descriptors::largestValue, rounded);
    }
    return bytes;
}

} // namespace

Descriptors::Descriptors(const cv::Mat1f& rows, float scale)
    : Descriptors(roundedBytes(rows, scale), rows.rows, rows.cols)
{
}

Descriptors::Descriptors(QByteArray bytes, int count, int dimensions)
    : m_bytes(std::move(bytes)), m_dimensions(dimensions), m_offsets(count)
{
    CV_Assert(dimensions % 4 == 0 && m_bytes.size() >= qsizetype(count) * dimensions);
    withLanes([&]<class>() {
        for (int i = 0; i < count; ++i) {
            const std::int8_t* values = row(i);
            std::int32_t sum = 0;
            for (int k = 0; k < dimensions; ++k) {
                sum += std::int16_t(values[k]) * std::int16_t(values[k] + 2 * (largestValue + 1));
            }
            m_offsets[i] = sum;
        }
    });
}

cv::Mat1f Descriptors::values() const
{
    cv::Mat1f rows(count(), m_dimensions);
    std::copy_n(row(0), rows.total(), reinterpret_cast<float*>(rows.data));
    return rows;
}

} // namespace partface
