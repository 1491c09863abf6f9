#include "core/base/text.h"
#include "core/methods/baselines/baselines.h"
#include "core/methods/keypoint_matcher.h"

namespace partface {
namespace {

PairScorer loweScorer(const Model* /*model*/, const Context& context)
{
    const double ratio = readOptions<RatioOptions>(context.values).ratio;
    return [ratio](const ProbeFeatures& probe, const Features& gallery, Explanation* parts) -> Score {
        const std::vector<Neighbours> neighbours = probe.queries.twoNearest(gallery.descriptors);
        const auto count =
            std::ranges::count_if(neighbours, [&](const Neighbours& found) { return found.passes(ratio); });
        if (parts != nullptr) {
            parts->matches = matchesOf(probe, gallery, neighbours, ratio, Fate::Kept);
        }
        if (count == 0) {
            return Failure::TooFewMatches;
        }
        const double distance = 1 / double(count);
        if (parts != nullptr) {
            parts->terms = Terms{
                .terms = {{"scarcity", Text::tr("Scarcity of matches"),
                           Text::tr("1 divided by the number of keypoints that pass the ratio test."), distance}}};
        }
        return Score(distance);
    };
}

double farthestOf(const std::vector<Neighbours>& neighbours)
{
    return std::sqrt(std::ranges::max(neighbours, {}, &Neighbours::nearest).nearest) / Descriptors::unit;
}

Score hausdorffScore(const ProbeFeatures& probe, const Features& gallery, Explanation* parts)
{
    const std::vector<Neighbours> forward = probe.queries.twoNearest(gallery.descriptors);
    const double distance =
        std::max(farthestOf(forward), farthestOf(Queries(gallery.descriptors).twoNearest(probe.descriptors)));
    if (parts != nullptr) {
        parts->matches = matchesOf(probe, gallery, forward, 1, Fate::Kept);
        parts->terms =
            Terms{.terms = {{"farthest", Text::tr("Loneliest keypoint"),
                             Text::tr("The farthest that a descriptor of either image lies from all of the other's."),
                             distance}}};
    }
    return Score(distance);
}

} // namespace

Method loweMethod()
{
    Method method;
    method.label = Text::tr("Lowe's matching");
    method.summary = Text::tr("Counts the keypoints that pass the ratio test, wherever they lie.");
    method.groups = {keypointGroup(), {Text::tr("Matching"), Stage::Matching, parametersOf<RatioOptions>()}};
    method.presets["paper"] = paperKeypointValues();
    method.presets["paper"].insert(paperRatioValues());
    setKeypointSteps(method, plainFeatures, loweScorer);
    return method;
}

Method hausdorffMethod()
{
    Method method;
    method.label = Text::tr("Hausdorff distance");
    method.summary = Text::tr("Scores by the one keypoint that is least like any in the other image.");
    method.groups = {keypointGroup()};
    method.presets["paper"] = paperKeypointValues();
    setKeypointSteps(method, plainFeatures, [](const Model*, const Context&) { return PairScorer(hausdorffScore); });
    return method;
}

} // namespace partface
