#include "core/features/nearest.h"

#include "core/features/lanes.h"

#include <limits>

namespace partface {
namespace {

// With u = q + 64, |q - t|^2 = |q|^2 - (2 u.t - offset(t)). The bracket is the closeness, which a search maximises.
constexpr int queryShift = Descriptors::largestValue + 1;

template <class Lanes>
struct TopTwo {
    Lanes best;
    Lanes second;
    Lanes index;

    TopTwo()
    {
        best.fill(std::numeric_limits<std::int32_t>::min());
        second = best;
        index.fill(0);
    }

    void offer(Lanes& dot, int row, std::int32_t offset)
    {
        Lanes other;
        other.fill(-offset);
        dot.add(dot);
        dot.add(other);
        other.fill(row);
        index.takeWhereGreater(dot, best, other);
        other = best;
        other.keepMin(dot);
        second.keepMax(other);
        best.keepMax(dot);
    }
};

/// Offers Rows descriptors, from `first` on, to Blocks times sixteen queries.
template <int Rows, std::size_t Blocks, class Lanes>
void searchTile(const std::uint8_t* slices, int steps, const Descriptors& among, int first,
                std::array<TopTwo<Lanes>, Blocks>& top)
{
    std::array<Lanes, Rows * Blocks> dots;
#pragma GCC unroll 16
    for (Lanes& dot : dots) {
        dot.fill(0);
    }
    const std::int8_t* rows = among.row(first);
    std::ptrdiff_t step = 0;
    do {
        std::array<Lanes, Blocks> queries;
#pragma GCC unroll 16
        for (std::size_t block = 0; block < Blocks; ++block) {
            queries[block].load(slices + (block * steps + step) * 4 * laneCount);
        }
#pragma GCC unroll 16
        for (std::ptrdiff_t row = 0; row < Rows; ++row) {
            Lanes values;
            broadcast(values, rows + 4 * (row * steps + step));
#pragma GCC unroll 16
            for (std::size_t block = 0; block < Blocks; ++block) {
                dots[row * Blocks + block].addDot(queries[block], values);
            }
        }
    } while (++step < steps);
#pragma GCC unroll 16
    for (int row = 0; row < Rows; ++row) {
#pragma GCC unroll 16
        for (std::size_t block = 0; block < Blocks; ++block) {
            top[block].offer(dots[row * Blocks + block], first + row, among.offsets()[first + row]);
        }
    }
}

/// Searches for Blocks times sixteen queries, or as many as `found` has room for, and leaves closenesses there.
template <int Blocks, class Lanes>
void searchBlocks(const std::uint8_t* slices, int steps, const Descriptors& among, std::span<Neighbours> found)
{
    constexpr int tileRows = std::min(Lanes::registers / 2, 6);
    std::array<TopTwo<Lanes>, Blocks> top;
    int row = 0;
    for (; row + tileRows <= among.count(); row += tileRows) {
        searchTile<tileRows>(slices, steps, among, row, top);
    }
    for (; row < among.count(); ++row) {
        searchTile<1>(slices, steps, among, row, top);
    }
    std::array<std::array<std::int32_t, Blocks * laneCount>, 3> stored;
    for (int block = 0; block < Blocks; ++block) {
        top[block].index.store(&stored[0][block * laneCount]);
        top[block].best.store(&stored[1][block * laneCount]);
        top[block].second.store(&stored[2][block * laneCount]);
    }
    for (std::size_t i = 0; i < std::min(found.size(), stored[0].size()); ++i) {
        found[i] = {stored[0][i], stored[1][i], stored[among.count() > 1 ? 2 : 1][i]};
    }
}

} // namespace

Queries::Queries(const Descriptors& descriptors)
    : m_steps(descriptors.dimensions() / 4), m_slices((descriptors.count() + laneCount - 1) / laneCount * m_steps),
      m_squaredLengths(descriptors.count())
{
    for (int i = 0; i < descriptors.count(); ++i) {
        for (int k = 0; k < descriptors.dimensions(); ++k) {
            const int value = std::clamp<int>(descriptors.row(i)[k], -queryShift, Descriptors::largestValue);
            m_slices[i / laneCount * m_steps + k / 4].values[i % laneCount * 4 + k % 4] = value + queryShift;
            m_squaredLengths[i] += value * value;
        }
    }
}

std::vector<Neighbours> Queries::twoNearest(const Descriptors& among) const
{
    if (among.count() == 0 || m_slices.empty()) {
        return {};
    }
    CV_Assert(among.dimensions() == 4 * m_steps);
    std::vector<Neighbours> found(m_squaredLengths.size());
    withLanes([&]<class Lanes>() {
        for (std::size_t done = 0; done < found.size();) {
            const auto* slices = reinterpret_cast<const std::uint8_t*>(&m_slices[done / laneCount * m_steps]);
            const std::span rest = std::span(found).subspan(done);
            if (Lanes::registers >= 32 && rest.size() > laneCount) {
                searchBlocks<2, Lanes>(slices, m_steps, among, rest);
                done += 2 * laneCount;
            } else {
                searchBlocks<1, Lanes>(slices, m_steps, among, rest);
                done += laneCount;
            }
        }
    });
    for (std::size_t i = 0; i < found.size(); ++i) {
        found[i].nearest = m_squaredLengths[i] - found[i].nearest;
        found[i].second = m_squaredLengths[i] - found[i].second;
    }
    return found;
}

cv::Mat1f squaredDistances(const Descriptors& a, std::span<const int> rowsOfA, const Descriptors& b,
                           std::span<const int> rowsOfB, float factor)
{
    cv::Mat1f distances(static_cast<int>(rowsOfA.size()), static_cast<int>(rowsOfB.size()));
    withLanes([&]<class>() {
        const int dimensions = a.dimensions();
        for (int i = 0; i < distances.rows; ++i) {
            const std::int8_t* left = a.row(rowsOfA[i]);
            for (int j = 0; j < distances.cols; ++j) {
                const std::int8_t* right = b.row(rowsOfB[j]);
                std::int32_t sum = 0;
                for (int k = 0; k < dimensions; ++k) {
                    const auto difference = static_cast<std::int16_t>(left[k] - right[k]);
                    sum += difference * difference;
                }
                distances(i, j) = factor * static_cast<float>(sum);
            }
        }
    });
    return distances;
}

} // namespace partface
