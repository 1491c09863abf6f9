#pragma once

#include <opencv2/core.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

// The exact product of two matrices of bytes, which is where the dense method spends its time.
namespace partface {

/// A row's values lie from -64 to 63 and are stored with this added.
inline constexpr int rowZero = 64;

/// The nearest value that a row can hold, as stored.
inline std::uint8_t rowByte(float value)
{
    // Clamping as integers is what compilers vectorise.
    return static_cast<std::uint8_t>(std::clamp(static_cast<int>(value + (rowZero + 0.5F)), 0, 2 * rowZero - 1));
}

/// The right-hand matrix, packed for the vector instructions.
class ByteColumns {
public:
    ByteColumns() = default;

    /// Each row of `columns` becomes a column; its length is a multiple of four. Columns of zeros are added to make
    /// a multiple of sixteen.
    explicit ByteColumns(const cv::Mat_<std::int8_t>& columns);

    int count() const { return static_cast<int>(m_starts.size()); }
    cv::Mat_<std::int8_t> unpacked() const;

    /// Writes count() dot products for each row, one row after another.
    void multiply(std::span<const std::uint8_t* const> rows, std::int32_t* products) const;
    cv::Mat1i multiply(const cv::Mat1b& rows) const;

private:
    /// Four consecutive values of each of sixteen columns.
    struct alignas(64) Slice {
        std::array<std::int8_t, 64> bytes{};
    };

    int m_steps = 0;
    std::vector<Slice> m_slices;
    std::vector<std::int32_t> m_starts; ///< For each column, what cancels rowZero.
};

/// Real columns rounded to bytes, each with the factor that undoes its scaling.
struct ScaledColumns {
    ByteColumns bytes;
    std::vector<float> factors;

    /// Each row of `columns` becomes a column.
    static ScaledColumns from(const cv::Mat1f& columns);
};

} // namespace partface
