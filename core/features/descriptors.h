#pragma once

#include <QByteArray>

#include <opencv2/core.hpp>

#include <cstdint>
#include <vector>

namespace partface {

/// Vectors of one length, a signed byte a value. Copies share the values.
class Descriptors {
public:
    /// Values lie within plus or minus this, so that one shifted to be positive fits seven bits.
    static constexpr int largestValue = 63;
    /// The stored value of 1 in a descriptor of unit length.
    static constexpr float unit = 128;

    Descriptors() = default;
    /// Rounds `rows` times `scale`, and clips. The number of columns is a multiple of four.
    explicit Descriptors(const cv::Mat1f& rows, float scale = unit);
    /// Shares the first count x dimensions of `bytes`.
    Descriptors(QByteArray bytes, int count, int dimensions);

    int count() const { return static_cast<int>(m_offsets.size()); }
    int dimensions() const { return m_dimensions; }
    const std::int8_t* row(int index) const
    {
        return reinterpret_cast<const std::int8_t*>(m_bytes.constData()) + qsizetype(index) * m_dimensions;
    }
    /// The stored values, a row a descriptor.
    cv::Mat1f values() const;

    /// For each row t, the part of the squared distance that is the same for every query: |t|^2 + 128 sum(t).
    const std::vector<std::int32_t>& offsets() const { return m_offsets; }

private:
    QByteArray m_bytes;
    int m_dimensions = 0;
    std::vector<std::int32_t> m_offsets;
};

} // namespace partface
