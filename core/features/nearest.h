#pragma once

#include "core/features/descriptors.h"

#include <array>
#include <span>

namespace partface {

/// A query's two nearest descriptors. Distances are squared, in stored values; the earlier of two equals is nearer.
struct Neighbours {
    int index = 0;
    std::int32_t nearest = 0;
    std::int32_t second = 0; ///< Equal to `nearest` when there is one descriptor, which then fails every ratio test.

    /// Lowe's test, with `ratio` on distances that are not squared.
    bool passes(double ratio) const { return nearest < ratio * ratio * second; }
};

/// Descriptors laid out sixteen abreast, to be searched for in many sets. Every instruction set gives the same answer.
class Queries {
public:
    explicit Queries(const Descriptors& descriptors);

    /// One for each query, or none when `among` is empty. Both have the same dimensions.
    std::vector<Neighbours> twoNearest(const Descriptors& among) const;

private:
    /// Four values of each of sixteen queries.
    struct alignas(64) Slice {
        std::array<std::uint8_t, 64> values{};
    };

    int m_steps;
    std::vector<Slice> m_slices; ///< m_steps for the first sixteen queries, then for the next.
    std::vector<std::int32_t> m_squaredLengths;
};

/// Squared distances in stored values, times `factor`: a row for each of `rowsOfA`, a column for each of `rowsOfB`.
cv::Mat1f squaredDistances(const Descriptors& a, std::span<const int> rowsOfA, const Descriptors& b,
                           std::span<const int> rowsOfB, float factor);

} // namespace partface
