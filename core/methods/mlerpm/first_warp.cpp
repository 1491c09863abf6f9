#include "core/methods/mlerpm/first_warp.h"

#include <complex>
#include <numbers>
#include <vector>

namespace partface {
namespace {

// As complex numbers, a similarity is gallery = turn * probe + shift.
using Complex = std::complex<float>;

struct Vote {
    Complex probe;
    Complex gallery;
    Complex turn;

    explicit Vote(const KeypointPair& pair)
        : probe(pair.probe.position.x, pair.probe.position.y),
          gallery(pair.gallery.position.x, pair.gallery.position.y),
          turn(std::polar(pair.gallery.size / pair.probe.size,
                          (pair.gallery.degrees - pair.probe.degrees) * std::numbers::pi_v<float> / 180))
    {
    }

    /// One keypoint's turn is rough, so the error allowed grows with the distance from it.
    bool predicts(const Vote& other) const
    {
        constexpr float nearError = 4 * 4;
        constexpr float errorGrowth = 0.25F * 0.25F;
        constexpr float turnError = 0.5F * 0.5F;
        const Complex reach = turn * (other.probe - probe);
        return std::norm(other.turn - turn) < turnError * std::norm(turn) &&
               std::norm(gallery + reach - other.gallery) < nearError + errorGrowth * std::norm(reach);
    }
};

} // namespace

Affine votedSimilarity(std::span<const KeypointPair> pairs)
{
    std::vector<Vote> votes(pairs.begin(), pairs.end());
    const Vote winner = std::ranges::max(votes, {}, [&](const Vote& vote) {
        return std::ranges::count_if(votes, [&](const Vote& other) { return vote.predicts(other); });
    });
    std::erase_if(votes, [&](const Vote& other) { return !winner.predicts(other); });

    Complex from;
    Complex to;
    for (const Vote& vote : votes) {
        from += vote.probe / float(votes.size());
        to += vote.gallery / float(votes.size());
    }
    // Least squares, in which each keypoint's own turn counts as a point a few pixels from the centre.
    constexpr float ownLever = 3 * 3;
    Complex product;
    float spread = 0;
    for (const Vote& vote : votes) {
        product += std::conj(vote.probe - from) * (vote.gallery - to) + ownLever * vote.turn;
        spread += std::norm(vote.probe - from) + ownLever;
    }
    return similarity(std::abs(product) / spread, std::arg(product), {from.real(), from.imag()},
                      {to.real(), to.imag()});
}

} // namespace partface
