#pragma once

#include "core/methods/dense/cell_codes.h"

namespace partface {

/// The places that a probe's cell tries, in nodes from its own.
inline constexpr int shiftCount = 9;

inline cv::Point shiftAt(int index)
{
    return {index % 3 - 1, index / 3 - 1};
}

/// A probe under one warp, ready to be compared cell by cell. A likeness is in deviations of that between strangers.
class ProbeCells {
public:
    ProbeCells(const LogImage& image, const Warp& toFrame, const DenseModel& model, bool shifts);

    const Warp& toFrame() const { return m_toFrame; }

    const Lattice& lattice() const { return m_lattice; }

    /// The cells that the probe shows, and the ShownCell::say() of each.
    const std::vector<int>& cells() const { return m_cells; }
    const std::vector<float>& says() const { return m_says; }

    /// How unlike any face the index-th of cells() is; about 1 for a face, and more for a cover.
    float strangeness(int index) const { return m_strangeness[index]; }

    /// Each cell's likeness at its best shift: a row for each of cells(), a column for each of `others`.
    cv::Mat1f likeness(std::span<const CellCodes* const> others) const;

    /// The likeness of the index-th of cells() at each shift.
    std::array<float, shiftCount> likenessByShift(int index, const CellCodes& other) const;

    qsizetype byteSize() const { return latticeNodes * latticeChannels + std::ssize(m_cells) * 16 * cellDimensions; }

private:
    Warp m_toFrame;
    Lattice m_lattice;
    std::vector<int> m_cells;
    std::vector<float> m_says;
    std::vector<float> m_strangeness;
    std::vector<ByteColumns> m_descriptors; ///< For each cell, a column a shift.
};

/// The cosine between two descriptors that a likeness stands for.
inline float cosineOf(float likeness)
{
    return std::clamp(likeness / std::sqrt(static_cast<float>(cellDimensions)), -1.0F, 1.0F);
}

} // namespace partface
