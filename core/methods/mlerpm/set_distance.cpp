#include "core/methods/mlerpm/set_distance.h"

#include "core/base/text.h"
#include "core/methods/warp_health.h"

namespace partface {
namespace {

// A probe is never ten times the size of the gallery image, so a warp that shrinks it so far has collapsed.
constexpr double leastStretch = 0.1;

double meanCost(const Annealed& annealed)
{
    return (annealed.geometry + annealed.texture) / annealed.mass;
}

} // namespace

double skewness(const Affine& affine)
{
    const Stretches stretches = stretchesOf(affine);
    const double k1 = stretches.least * stretches.least;
    const double k2 = stretches.most * stretches.most;
    return (k2 / k1 - 1) * std::max(1 / k1, (k1 - 1) * (k1 - 1));
}

std::optional<Failure> failureOf(const Annealed& annealed, int leastPairs)
{
    if (annealed.mass < leastPairs - 0.5) {
        return Failure::TooFewMatches;
    }
    if (stretchesOf(annealed.warp.affine).least < leastStretch) {
        return Failure::CollapsedWarp;
    }
    if (determinantOf(annealed.warp.affine) < 0) {
        return Failure::MirroredWarp;
    }
    return std::nullopt;
}

double setDistance(const Annealed& annealed)
{
    return meanCost(annealed) * (1 + skewness(annealed.warp.affine)) / annealed.mass;
}

Terms setDistanceTerms(const Annealed& annealed)
{
    return {
        Terms::Rule::Product,
        {{"difference", Text::tr("Mean difference"),
          Text::tr("How far paired keypoints differ, in position after the warp and in texture."), meanCost(annealed)},
         {"skew", Text::tr("Skew of the warp"),
          Text::tr("1 when the probe was only turned and scaled; more when it had to be stretched one way."),
          1 + skewness(annealed.warp.affine)},
         {"scarcity", Text::tr("Scarcity of pairs"), Text::tr("1 divided by the number of paired keypoints."),
          1 / annealed.mass}}};
}

std::optional<int> partnerOf(const Annealed& annealed, int probePoint)
{
    const float* row = annealed.correspondence[probePoint];
    const float* heaviest = std::max_element(row, row + annealed.correspondence.cols - 1);
    return *heaviest > 0.5F ? std::optional(static_cast<int>(heaviest - row)) : std::nullopt;
}

Alignment alignmentOf(const Annealed& annealed, const PointSets& sets)
{
    Alignment alignment{annealed.warp, {}, annealed.iterations};
    for (int i = 0; i < std::ssize(sets.probe); ++i) {
        if (const auto j = partnerOf(annealed, i)) {
            alignment.pairs.push_back({sets.probe[i], sets.gallery[*j], annealed.correspondence(i, *j)});
        }
    }
    return alignment;
}

} // namespace partface
