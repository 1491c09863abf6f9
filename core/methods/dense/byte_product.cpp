#include "core/methods/dense/byte_product.h"

#include "core/features/lanes.h"

#include <numeric>

namespace partface {
namespace {

constexpr std::ptrdiff_t sliceBytes = 4 * laneCount;

/// Up to Rows rows against Blocks times sixteen columns, held in registers throughout.
template <int Rows, int Blocks, class Lanes>
void multiplyTile(std::span<const std::uint8_t* const> rows, const std::int8_t* slices, const std::int32_t* starts,
                  std::ptrdiff_t steps, std::int32_t* products, std::ptrdiff_t stride)
{
    std::array<Lanes, Rows * Blocks> sums;
    std::array<const std::uint8_t*, Rows> from{};
#pragma GCC unroll 32
    for (int i = 0; i < Rows * Blocks; ++i) {
        sums[i].load(starts + i % Blocks * laneCount);
        from[i / Blocks] = rows[std::min<std::size_t>(i / Blocks, rows.size() - 1)];
    }
    std::ptrdiff_t step = 0;
    do {
        std::array<Lanes, Blocks> columns;
#pragma GCC unroll 32
        for (int block = 0; block < Blocks; ++block) {
            columns[block].load(slices + (block * steps + step) * sliceBytes);
        }
#pragma GCC unroll 32
        for (int i = 0; i < Rows * Blocks; ++i) {
            Lanes values;
            broadcast(values, from[i / Blocks] + 4 * step);
            sums[i].addDot(values, columns[i % Blocks]);
        }
    } while (++step < steps);
#pragma GCC unroll 32
    for (int i = 0; i < Rows * Blocks; ++i) {
        if (i / Blocks < std::ssize(rows)) {
            sums[i].store(products + i / Blocks * stride + i % Blocks * laneCount);
        }
    }
}

} // namespace

ByteColumns::ByteColumns(const cv::Mat_<std::int8_t>& columns)
    : m_steps(columns.cols / 4), m_slices(cv::divUp(columns.rows, laneCount) * m_steps),
      m_starts(cv::alignSize(columns.rows, laneCount))
{
    CV_Assert(columns.cols > 0 && columns.cols % 4 == 0);
    for (int column = 0; column < columns.rows; ++column) {
        const std::int8_t* values = columns[column];
        Slice* slices = &m_slices[column / laneCount * m_steps];
        for (int step = 0; step < m_steps; ++step) {
            std::memcpy(&slices[step].bytes[column % laneCount * 4], values + 4 * step, 4);
        }
        m_starts[column] = -rowZero * std::accumulate(values, values + columns.cols, 0);
    }
}

cv::Mat_<std::int8_t> ByteColumns::unpacked() const
{
    cv::Mat_<std::int8_t> columns(count(), 4 * m_steps);
    for (int column = 0; column < count(); ++column) {
        const Slice* slices = &m_slices[column / laneCount * m_steps];
        for (int step = 0; step < m_steps; ++step) {
            std::memcpy(columns[column] + 4 * step, &slices[step].bytes[column % laneCount * 4], 4);
        }
    }
    return columns;
}

void ByteColumns::multiply(std::span<const std::uint8_t* const> rows, std::int32_t* products) const
{
    withLanes([&]<class Lanes>() {
        constexpr int tileRows = Lanes::registers >= 32 ? 9 : Lanes::registers / 2 + 1;
        constexpr int tileBlocks = Lanes::registers >= 32 ? 2 : 1;
        const int blocks = count() / laneCount;
        const auto sweep = [&]<int Blocks>(int block) {
            const auto* slices = reinterpret_cast<const std::int8_t*>(&m_slices[block * m_steps]);
            for (std::size_t row = 0; row < rows.size(); row += tileRows) {
                multiplyTile<tileRows, Blocks, Lanes>(rows.subspan(row), slices, &m_starts[block * laneCount], m_steps,
                                                      products + row * count() + block * laneCount, count());
            }
        };
        int block = 0;
        for (; block + tileBlocks <= blocks; block += tileBlocks) {
            sweep.template operator()<tileBlocks>(block);
        }
        if (block < blocks) {
            sweep.template operator()<1>(block);
        }
    });
}

cv::Mat1i ByteColumns::multiply(const cv::Mat1b& rows) const
{
    std::vector<const std::uint8_t*> starts(rows.rows);
    for (int row = 0; row < rows.rows; ++row) {
        starts[row] = rows[row];
    }
    cv::Mat1i products(rows.rows, count());
    multiply(starts, products.ptr<std::int32_t>());
    return products;
}

ScaledColumns ScaledColumns::from(const cv::Mat1f& columns)
{
    cv::Mat_<std::int8_t> rounded(columns.size());
    std::vector<float> factors(columns.rows);
    for (int i = 0; i < columns.rows; ++i) {
        factors[i] = static_cast<float>(std::max(cv::norm(columns.row(i), cv::NORM_INF), 1e-20) / 127);
        columns.row(i).convertTo(rounded.row(i), CV_8S, 1 / factors[i]);
    }
    return {ByteColumns(rounded), std::move(factors)};
}

} // namespace partface
