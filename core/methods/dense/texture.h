#pragma once

#include "core/methods/dense/byte_product.h"
#include "core/methods/dense/edge_field.h"
#include "core/methods/warp.h"

// The texture of an aligned image at the nodes of the common frame, and one more node all round.
namespace partface {

inline constexpr int latticeSide = frameNodes + 2;
inline constexpr int latticeNodes = latticeSide * latticeSide;
/// For each of 3 wavelengths and 8 directions of a Gabor filter, its magnitude and its four half-waves.
inline constexpr int waveChannels = 120;
inline constexpr int latticeChannels = 32;

/// An image as it lies in the common frame, with the light flattened.
struct AlignedImage {
    cv::Mat1b pixels;  ///< As rows of a byte product, with the margin that the filters need.
    cv::Mat1b reached; ///< For each node of the lattice, 1 if the image reaches it.
    cv::Mat1b shown;   ///< The same, but 0 on and beside a blank area, which hides the face as the image's end does.

    AlignedImage(const LogImage& image, const Warp& toFrame);

    /// Swaps left and right.
    AlignedImage mirrored() const;

private:
    AlignedImage() = default;
};

/// A row a node, of waveChannels bytes: the root of each response, pooled round the node.
cv::Mat1b waveResponses(const AlignedImage& image);

struct Lattice {
    cv::Mat1b nodes; ///< A row a node, of latticeChannels bytes.
    cv::Mat1b shown; ///< Both as in AlignedImage.
    cv::Mat1b reached{};
};

/// Mixes the wave responses into the few channels that best tell people apart.
class ChannelMix {
public:
    ChannelMix() = default;
    /// A row a channel: its waveChannels weights and then its offset.
    explicit ChannelMix(const cv::Mat1f& weights);

    Lattice operator()(const AlignedImage& image) const;

private:
    ScaledColumns m_weights;
    std::array<float, latticeChannels> m_offsets{};
};

} // namespace partface
