#include "core/methods/dense/refinement.h"

#include "core/methods/mlerpm/set_distance.h"

#include <numbers>

namespace partface {
namespace {

struct Peak {
    cv::Point2d offset; ///< In pixels of the frame.
    float likeness = 0;
};

/// The top of a cell's likeness to the leaders, between the shifts that were tried.
Peak peakOf(const ProbeCells& probe, int index, std::span<const Leader> leaders)
{
    std::array<float, shiftCount> blend{};
    for (const Leader& leader : leaders) {
        const std::array<float, shiftCount> own = probe.likenessByShift(index, *leader.codes);
        std::ranges::transform(blend, own, blend.begin(), [&](float sum, float z) { return sum + leader.weight * z; });
    }
    const auto best = static_cast<int>(std::ranges::max_element(blend) - blend.begin());
    const auto top = [&](int middle, int step) {
        const double before = blend[middle - step];
        const double after = blend[middle + step];
        const double bend = std::max(2.0 * blend[middle] - before - after, 1e-3);
        return nodeStep * std::clamp((after - before) / (2 * bend), -1.2, 1.2);
    };
    return {{top(best / 3 * 3 + 1, 1), top(best % 3 + 3, 3)}, blend[best]};
}

float distanceOf(float likeness)
{
    return std::sqrt(2 - 2 * cosineOf(likeness));
}

} // namespace

Refinement refine(const ProbeCells& probe, const EvidenceScale& scale, std::span<const Leader> leaders,
                  const PoseOptions& pose, const AnnealOptions& annealing, quint32 seed, bool traced)
{
    constexpr float markSize = cellStride * nodeStep / 2.0F;
    const Affine start = probe.toFrame().affine;
    const Affine toProbe = inverted(start);
    const auto degrees = static_cast<float>(std::fmod(turnOf(toProbe) * 180 / std::numbers::pi + 360, 360));

    Refinement result{
        probe.toFrame(), {.probe = {}, .gallery = {}, .pairs = {}, .ratio = pose.ratio}, {probe.toFrame(), {}}, {}};
    PointSets sets{{}, {}, {}, start};
    std::vector<int> selected;
    for (int index = 0; index < std::ssize(probe.cells()); ++index) {
        const Peak peak = peakOf(probe, index, leaders);
        const cv::Point2d centre = cellCentre(probe.cells()[index]);
        // The peak of a weak likeness is mostly noise, so it is believed only in part.
        const double trust = std::clamp((scale.standardised(index, peak.likeness) - 1) / 4, 0.0F, 1.0F);
        const cv::Point2f found = mapPoint(toProbe, centre + peak.offset * trust);
        result.matches.probe.push_back(
            {found, markSize * static_cast<float>(scaleOf(toProbe)), degrees, peak.likeness});
        result.matches.gallery.push_back({centre, markSize, 0, peak.likeness});
        KeypointMatch& match = result.matches.pairs.emplace_back(
            KeypointMatch{index, index, distanceOf(peak.likeness), distanceOf(scale.usualLikeness(index))});
        if (match.nearest < pose.ratio * match.second) {
            match.fate = Fate::Outlier;
            selected.push_back(index);
            sets.probe.push_back(found);
            sets.gallery.emplace_back(centre);
        }
    }
    const int leastCells = 6;
    if (!pose.refine || std::ssize(selected) < leastCells) {
        return result;
    }

    // Descriptors of different cells are unrelated, so their squared distance is 2.
    const float lambda1 = 30.0F;
    const auto count = static_cast<int>(selected.size());
    sets.textureCost = cv::Mat1f(count, count, lambda1 * 2);
    for (int i = 0; i < count; ++i) {
        const float nearest = result.matches.pairs[selected[i]].nearest;
        sets.textureCost(i, i) = lambda1 * nearest * nearest;
    }
    Trace trace{selected, selected, {}};
    const Annealed annealed = anneal(sets, annealing, seed, traced ? &trace : nullptr);
    if (failureOf(annealed, leastCells)) {
        return result;
    }
    for (int i = 0; i < count; ++i) {
        KeypointMatch& match = result.matches.pairs[selected[i]];
        const std::optional<int> partner = partnerOf(annealed, i);
        match.fate = partner ? Fate::Kept : Fate::Outlier;
        match.gallery = selected[partner.value_or(i)];
        match.weight = annealed.correspondence(i, partner.value_or(i));
    }
    result.toFrame = annealed.warp;
    result.alignment = alignmentOf(annealed, sets);
    result.trace = std::move(trace);
    return result;
}

} // namespace partface
