#include "core/methods/dense/texture.h"

#include "core/features/lanes.h"
#include "core/methods/warp_geometry.h"

#include <opencv2/imgproc.hpp>

#include <complex>
#include <numbers>

namespace partface {
namespace {

constexpr int filterSide = 16;
constexpr int filterTaps = filterSide * filterSide;
constexpr int directions = 8;
constexpr int waves = waveChannels / 5;
// The filters are applied at every second pixel, so at 2 x 2 places for each node.
constexpr int placesInRow = 2 * latticeSide;
constexpr int alignedSide = 2 * placesInRow + filterSide - 2;
constexpr int alignedMargin = (alignedSide - workingSide) / 2;
// Responses weaker than this, against the local contrast, are not amplified.
constexpr float quiet = 0.07F;
constexpr float levelsForContrast = 18;

/// The even filters and then the odd ones. None responds to a flat area.
ScaledColumns gaborFilters()
{
    const std::array<double, 3> wavelengths{5, 8, 12};
    cv::Mat1f filters(2 * waves, filterTaps);
    for (int wave = 0; wave < waves; ++wave) {
        const double length = wavelengths.at(wave / directions);
        const std::complex<double> direction = std::polar(1.0, wave % directions * std::numbers::pi / directions);
        cv::Mat1f window(1, filterTaps);
        for (int tap = 0; tap < filterTaps; ++tap) {
            const cv::Point2d at = cv::Point2d(cv::Point(tap % filterSide, tap / filterSide)) - cv::Point2d(7.5, 7.5);
            const double phase = 2 * std::numbers::pi * (at.x * direction.real() + at.y * direction.imag()) / length;
            window(tap) = static_cast<float>(std::exp(-at.dot(at) / (2 * std::pow(0.55 * length, 2))));
            filters(wave, tap) = window(tap) * static_cast<float>(std::cos(phase));
            filters(waves + wave, tap) = window(tap) * static_cast<float>(std::sin(phase));
        }
        const double area = cv::sum(window)[0];
        for (const cv::Mat1f& filter : {filters.row(wave), filters.row(waves + wave)}) {
            cv::addWeighted(filter, 1 / area, window, -cv::sum(filter)[0] / (area * area), 0, filter);
        }
    }
    return ScaledColumns::from(filters / levelsForContrast);
}

/// Adds one place's responses to its node. Each wavelength is divided by its own contrast there.
void addResponses(const std::int32_t* __restrict sums, const float* __restrict factors, float* __restrict node)
{
    std::array<float, 2 * waves> response;
    std::array<float, waves> power;
    std::array<float, waves> gain;
    for (int i = 0; i < 2 * waves; ++i) {
        response[i] = static_cast<float>(sums[i]) * factors[i];
    }
    for (int i = 0; i < waves; ++i) {
        power[i] = response[i] * response[i] + response[waves + i] * response[waves + i];
    }
    for (int first = 0; first < waves; first += directions) {
        const float* p = &power[first];
        const float total = ((p[0] + p[4]) + (p[2] + p[6])) + ((p[1] + p[5]) + (p[3] + p[7]));
        std::fill_n(&gain[first], directions, 1 / (std::sqrt(total / directions) + quiet));
    }
#pragma GCC unroll 1
    for (int i = 0; i < waves; ++i) {
        const float even = response[i] * gain[i] / 2;
        const float odd = response[waves + i] * gain[i] / 2;
        node[i] += std::sqrt(power[i]) * gain[i];
        node[waves + i] += std::abs(even) + even;
        node[2 * waves + i] += std::abs(even) - even;
        node[3 * waves + i] += std::abs(odd) + odd;
        node[4 * waves + i] += std::abs(odd) - odd;
    }
}

/// Smooths a lattice along one axis by 1 4 6 4 1, repeating its border.
void smoothAlong(const cv::Mat1f& from, cv::Mat1f& to, int along, int across)
{
    for (int line = 0; line < latticeSide; ++line) {
        for (int i = 0; i < latticeSide; ++i) {
            const auto at = [&](int offset) {
                return from[line * across + std::clamp(i + offset, 0, latticeSide - 1) * along];
            };
            const std::array<const float*, 5> near{at(-2), at(-1), at(0), at(1), at(2)};
            float* __restrict out = to[line * across + i * along];
            for (int c = 0; c < waveChannels; ++c) {
                out[c] = (near[0][c] + near[4][c] + 4 * (near[1][c] + near[3][c]) + 6 * near[2][c]) / 16;
            }
        }
    }
}

} // namespace

AlignedImage::AlignedImage(const LogImage& image, const Warp& toFrame)
    : reached(latticeSide, latticeSide), shown(latticeSide, latticeSide)
{
    // The warp is smooth, so it is inverted on a coarse grid and interpolated.
    constexpr int step = 10;
    const Affine straight = inverted(toFrame.affine);
    cv::Mat2f coarse(alignedSide / step + 2, alignedSide / step + 2);
    for (int y = 0; y < coarse.rows; ++y) {
        for (int x = 0; x < coarse.cols; ++x) {
            const cv::Point2d target((x - 0.5) * step - 0.5 - alignedMargin, (y - 0.5) * step - 0.5 - alignedMargin);
            coarse(y, x) = cv::Point2f(unwarp(toFrame, target).value_or(mapPoint(straight, target)));
        }
    }
    cv::Mat2f fine;
    cv::resize(coarse, fine, {}, step, step, cv::INTER_LINEAR);
    const cv::Mat2f map = fine(cv::Rect(step, step, alignedSide, alignedSide));

    const double reduction = scaleOf(straight);
    cv::Mat1f source;
    if (reduction > 1.2) {
        cv::GaussianBlur(image.values, source, {}, 0.5 * std::sqrt(reduction * reduction - 1));
    }
    cv::Mat1f aligned;
    cv::Mat1f light;
    cv::remap(source.empty() ? image.values : source, aligned, map, cv::noArray(), cv::INTER_LINEAR,
              cv::BORDER_REPLICATE);
    // No skin is one even shade for nine pixels either way. The rim of such an area is no part of the face either.
    cv::Mat1f range;
    cv::Mat1b blank;
    cv::morphologyEx(aligned, range, cv::MORPH_GRADIENT, cv::Mat1b::ones(9, 9));
    cv::dilate(range < 1e-4, blank, cv::Mat1b::ones(13, 13));

    const int lightSide = 13;
    cv::blur(aligned, light, {lightSide, lightSide});
    aligned -= light;
    // Dividing by the local contrast lets seven bits hold the grain of skin as well as the edge of a shadow.
    cv::Mat1f contrast;
    cv::blur(cv::abs(aligned), contrast, {lightSide, lightSide});
    cv::divide(aligned, contrast + 0.01, aligned);
    aligned.convertTo(pixels, CV_8U, levelsForContrast, rowZero);
    pixels = cv::min(pixels, 2 * rowZero - 1);

    for (int y = 0; y < latticeSide; ++y) {
        for (int x = 0; x < latticeSide; ++x) {
            const cv::Point pixel(cvFloor(nodePosition(x - 1)), cvFloor(nodePosition(y - 1)));
            const cv::Point at = pixel + cv::Point(alignedMargin, alignedMargin);
            reached(y, x) = image.shows(cv::Point2f(map(at) + map(at + cv::Point(1, 1))) / 2, 2) ? 1 : 0;
            shown(y, x) = blank(at) == 0 ? reached(y, x) : 0;
        }
    }
}

AlignedImage AlignedImage::mirrored() const
{
    AlignedImage mirror;
    cv::flip(pixels, mirror.pixels, 1);
    cv::flip(reached, mirror.reached, 1);
    cv::flip(shown, mirror.shown, 1);
    return mirror;
}

cv::Mat1b waveResponses(const AlignedImage& image)
{
    static const ScaledColumns filters = gaborFilters();
    // Only the nodes that are shown are read later, and their neighbours by the smoothing.
    cv::Mat1b needed;
    cv::dilate(image.shown, needed, cv::Mat1b::ones(3, 3));

    // In a strip of the image sixteen pixels wide, each place's patch is a run of consecutive bytes.
    cv::Mat1b strip(alignedSide, filterSide);
    cv::Mat1i sums(placesInRow, 2 * waves);
    cv::Mat1f pooled(latticeNodes, waveChannels, 0.0F);
    std::vector<const std::uint8_t*> patches;
    std::vector<float*> nodes;
    for (int x = 0; x < placesInRow; ++x) {
        patches.clear();
        nodes.clear();
        for (int y = 0; y < placesInRow; ++y) {
            if (needed(y / 2, x / 2) != 0) {
                patches.push_back(strip[2 * y]);
                nodes.push_back(pooled[y / 2 * latticeSide + x / 2]);
            }
        }
        for (int y = 0; y < alignedSide; ++y) {
            std::memcpy(strip[y], image.pixels[y] + 2 * x, filterSide);
        }
        filters.bytes.multiply(patches, sums[0]);
        withLanes([&]<class Lanes>() {
            for (int i = 0; i < std::ssize(nodes); ++i) {
                addResponses(sums[i], filters.factors.data(), nodes[i]);
            }
        });
    }

    cv::Mat1f half(pooled.size());
    cv::Mat1b responses(pooled.size());
    withLanes([&]<class Lanes>() {
        smoothAlong(pooled, half, 1, latticeSide);
        smoothAlong(half, pooled, latticeSide, 1);
        const float* __restrict from = pooled[0];
        std::uint8_t* __restrict to = responses[0];
        for (int i = 0; i < latticeNodes * waveChannels; ++i) {
            to[i] = rowByte(40 * std::sqrt(from[i]) - rowZero);
        }
    });
    return responses;
}

ChannelMix::ChannelMix(const cv::Mat1f& weights) : m_weights(ScaledColumns::from(weights.colRange(0, waveChannels)))
{
    for (int c = 0; c < latticeChannels; ++c) {
        m_offsets[c] = weights(c, waveChannels);
    }
}

Lattice ChannelMix::operator()(const AlignedImage& image) const
{
    const cv::Mat1i sums = m_weights.bytes.multiply(waveResponses(image));
    Lattice lattice{cv::Mat1b(latticeNodes, latticeChannels), image.shown, image.reached};
    withLanes([&]<class Lanes>() {
        const float* __restrict factors = m_weights.factors.data();
        const float* __restrict offsets = m_offsets.data();
        for (int node = 0; node < latticeNodes; ++node) {
            const std::int32_t* __restrict sum = sums[node];
            std::uint8_t* __restrict out = lattice.nodes[node];
            for (int c = 0; c < latticeChannels; ++c) {
                out[c] = rowByte(static_cast<float>(sum[c]) * factors[c] + offsets[c]);
            }
        }
    });
    return lattice;
}

} // namespace partface
