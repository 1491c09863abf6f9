#include "core/methods/mlerpm/pair_match.h"

#include "core/base/text.h"
#include "core/methods/mlerpm/first_warp.h"
#include "core/methods/mlerpm/set_distance.h"

namespace partface {
namespace {

/// The probe keypoints that pass the ratio test, best first.
std::vector<int> selectedPoints(const std::vector<Neighbours>& neighbours, double ratio)
{
    std::vector<int> selected;
    for (int i = 0; i < std::ssize(neighbours); ++i) {
        if (neighbours[i].passes(ratio)) {
            selected.push_back(i);
        }
    }
    std::ranges::sort(selected, {},
                      [&](int i) { return std::pair(double(neighbours[i].nearest) / neighbours[i].second, i); });
    selected.resize(std::min<std::size_t>(selected.size(), SelectionOptions::mostPoints));
    return selected;
}

} // namespace

void SelectionOptions::describe(Fields& fields)
{
    RatioOptions::describe(fields);
    fields.add(textureWeight,
               {"match.lambda1", Text::tr("Weight of texture"),
                Text::tr("Lambda 1 times the trace of the metric: how much a difference in texture counts against "
                         "one in position."),
                "Weng 3.2"},
               {0, 400000});
    fields.add(leastPairs,
               {"match.least",
                Text::tr("Fewest pairs"),
                Text::tr("A comparison that ends with fewer paired keypoints fails."),
                {},
                true},
               {1, 20});
    fields.add(firstWarp,
               {"match.first-warp",
                Text::tr("First warp"),
                Text::tr("Where annealing starts: at the turn and scale that most matches agree on, or with the probe "
                         "as it lies, which suits faces that are nearly level."),
                {},
                true},
               {{"voted", Text::tr("Voted by the matches")}, {"identity", Text::tr("As it lies")}});
}

PairMatch matchPair(const ProbeFeatures& probe, const Features& gallery, const PairOptions& options, Trace* trace)
{
    PairMatch match;
    match.neighbours = probe.queries.twoNearest(gallery.descriptors);
    match.probePoints = selectedPoints(match.neighbours, options.selection.ratio);

    std::vector<KeypointPair> pairs;
    for (const int i : match.probePoints) {
        const int j = match.neighbours[i].index;
        pairs.push_back({probe.keypoints[i], gallery.keypoints[j]});
        match.sets.probe.push_back(probe.keypoints[i].position);
        if (std::ranges::find(match.galleryPoints, j) == match.galleryPoints.end()) {
            match.galleryPoints.push_back(j);
            match.sets.gallery.push_back(gallery.keypoints[j].position);
        }
    }
    if (std::ssize(match.galleryPoints) < options.selection.leastPairs) {
        match.score = Failure::TooFewMatches;
        return match;
    }
    match.sets.textureCost = squaredDistances(probe.descriptors, match.probePoints, gallery.descriptors,
                                              match.galleryPoints, static_cast<float>(options.textureFactor()));
    if (options.selection.firstWarp == FirstWarp::Voted) {
        match.sets.start = votedSimilarity(pairs);
    }

    match.annealed = anneal(match.sets, options.annealing, options.seed, trace);
    const std::optional<Failure> failure = failureOf(*match.annealed, options.selection.leastPairs);
    match.score = failure ? Score(*failure) : Score(setDistance(*match.annealed));
    return match;
}

Explanation explainPair(const ProbeFeatures& probe, const Features& gallery, const PairOptions& options)
{
    Trace trace;
    const PairMatch match = matchPair(probe, gallery, options, &trace);
    Explanation explanation;
    explanation.score = match.score;
    const double unit = Descriptors::unit * std::sqrt(options.metricTrace / probe.descriptors.dimensions());
    explanation.matches = matchesOf(probe, gallery, match.neighbours, options.selection.ratio, Fate::Outlier, unit);
    if (!match.annealed) {
        return explanation;
    }
    for (int i = 0; i < std::ssize(match.probePoints); ++i) {
        if (const auto j = partnerOf(*match.annealed, i)) {
            KeypointMatch& pair = explanation.matches->pairs[match.probePoints[i]];
            pair.gallery = match.galleryPoints[*j];
            pair.fate = Fate::Kept;
            pair.weight = match.annealed->correspondence(i, *j);
        }
    }
    trace.probePoints = match.probePoints;
    trace.galleryPoints = match.galleryPoints;
    explanation.trace = std::move(trace);
    explanation.alignment = alignmentOf(*match.annealed, match.sets);
    if (match.score.distance()) {
        explanation.terms = setDistanceTerms(*match.annealed);
    }
    return explanation;
}

} // namespace partface
