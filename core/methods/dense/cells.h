#pragma once

#include "core/methods/dense/texture.h"

// The common frame is covered by overlapping cells. Each reads 4 x 4 nodes of the lattice, eight pixels apart.
namespace partface {

inline constexpr int cellsAcross = 9;
inline constexpr int cellCount = cellsAcross * cellsAcross;
inline constexpr int cellStride = 3; ///< In nodes.
inline constexpr int cellTaps = 4;
inline constexpr int tapStride = 2; ///< In nodes.
inline constexpr int cellInputs = cellTaps * cellTaps * latticeChannels;
/// The length of a cell's descriptor under its metric.
inline constexpr int cellDimensions = 128;
/// A cell takes part when the image shows at least this share of it.
inline constexpr float leastShown = 0.4F;

/// The row of the lattice that one of a cell's taps reads, when the cell is moved by `shift` nodes (at most one).
inline int tapNode(int cell, int tap, cv::Point shift = {})
{
    const int x = 1 + cell % cellsAcross * cellStride + tap % cellTaps * tapStride + shift.x;
    const int y = 2 + cell / cellsAcross * cellStride + tap / cellTaps * tapStride + shift.y;
    return y * latticeSide + x;
}

/// In pixels of the common frame.
inline cv::Point2d cellCentre(int cell)
{
    const int corner = tapNode(cell, 0);
    const cv::Point node(corner % latticeSide - 1, corner / latticeSide - 1);
    constexpr double half = (cellTaps - 1) * tapStride / 2.0;
    return {nodePosition(node.x + half), nodePosition(node.y + half)};
}

/// The share of a cell's taps that are 1 in a map of the lattice's nodes.
inline float shareOf(const cv::Mat1b& nodes, int cell)
{
    int shown = 0;
    for (int tap = 0; tap < cellTaps * cellTaps; ++tap) {
        shown += nodes.data[tapNode(cell, tap)];
    }
    return static_cast<float>(shown) / (cellTaps * cellTaps);
}

/// Writes a cell's cellInputs bytes. Taps that the image does not show take the mean face's, and so say nothing.
inline void gatherCell(const Lattice& lattice, const cv::Mat1b& mean, int cell, cv::Point shift, std::uint8_t* inputs)
{
    for (int tap = 0; tap < cellTaps * cellTaps; ++tap) {
        const int node = tapNode(cell, tap, shift);
        const std::uint8_t* from = lattice.shown.data[node] != 0 ? lattice.nodes[node] : mean[tapNode(cell, tap)];
        std::copy_n(from, latticeChannels, inputs + tap * latticeChannels);
    }
}

} // namespace partface
