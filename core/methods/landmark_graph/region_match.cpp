#include "core/methods/landmark_graph/region_match.h"

#include "core/base/text.h"
#include "core/features/nearest.h"
#include "core/methods/landmark_graph/belief.h"
#include "core/methods/landmark_graph/likeness.h"

namespace partface {
namespace {

/// One face's nodes round a landmark.
struct RegionNodes {
    std::vector<int> keypoints;
    std::vector<cv::Point2f> places; ///< From the landmark, in units of the distance between the eyes.
};

RegionNodes nodesOf(const FaceGraphs& face, int part, double radius)
{
    constexpr std::size_t mostNodes = 100; // The strongest; relaxation takes time as the square of this.
    const cv::Point2f centre = mapPoint(inverted(face.toWorking()), (*face.landmarks)[part]);
    RegionNodes nodes;
    for (int i = 0; i < std::ssize(face.features.keypoints) && nodes.keypoints.size() < mostNodes; ++i) {
        const cv::Point2f place = (face.features.keypoints[i].position - centre) / levelEyeDistance;
        if (place.dot(place) <= radius * radius) {
            nodes.keypoints.push_back(i);
            nodes.places.push_back(place);
        }
    }
    return nodes;
}

/// From 0 for a hidden part to 1 for one in plain view.
double visibilityOf(const FaceGraphs& face, int part, const RegionOptions& options)
{
    constexpr double ramp = 0.15;
    return options.hiddenBelow > 0 ? std::clamp((face.likeness[part] - options.hiddenBelow) / ramp, 0.0, 1.0) : 1;
}

std::vector<Keypoint> inWorkingFrame(const FaceGraphs& face, const RegionNodes& nodes)
{
    const Affine map = face.toWorking();
    const double turn = std::atan2(map(1, 0), map(0, 0)) * 180 / CV_PI;
    std::vector<Keypoint> keypoints;
    for (const int index : nodes.keypoints) {
        const Keypoint& level = face.features.keypoints[index];
        keypoints.push_back({mapPoint(map, level.position), static_cast<float>(level.size * scaleOf(map)),
                             static_cast<float>(std::fmod(level.degrees + turn + 360, 360)), level.response});
    }
    return keypoints;
}

/// The verdict of one region. The rest of the result is filled in only when `inFull`.
RegionGraphs compareRegion(const FaceGraphs& probe, const FaceGraphs& gallery, int part, const RegionOptions& options,
                           const RelaxationOptions& relaxation, bool inFull)
{
    const RegionNodes probeNodes = nodesOf(probe, part, options.radius);
    const RegionNodes galleryNodes = nodesOf(gallery, part, options.radius);
    RegionGraphs region;
    RelaxationRounds rounds;
    if (!probeNodes.keypoints.empty() && !galleryNodes.keypoints.empty()) {
        region.reliability =
            options.trust * std::min(visibilityOf(probe, part, options), visibilityOf(gallery, part, options));
        if (region.reliability > 0 || inFull) {
            const GraphPair graphs{probeNodes.places, galleryNodes.places,
                                   squaredDistances(probe.features.descriptors, probeNodes.keypoints,
                                                    gallery.features.descriptors, galleryNodes.keypoints,
                                                    1 / (Descriptors::unit * Descriptors::unit))};
            region.score = relax(graphs, relaxation, inFull ? &rounds : nullptr);
        }
    }
    region.masses = massesOf(region.score, options.evenScore, region.reliability);
    if (inFull) {
        region.probeRadius = options.radius * levelEyeDistance * scaleOf(probe.toWorking());
        region.galleryRadius = options.radius * levelEyeDistance * scaleOf(gallery.toWorking());
        region.probeNodes = inWorkingFrame(probe, probeNodes);
        region.galleryNodes = inWorkingFrame(gallery, galleryNodes);
        region.rounds = std::move(rounds.probabilities);
        region.changes = std::move(rounds.changes);
    }
    return region;
}

double factorOf(const Masses& masses)
{
    return std::pow(oddsAgainst(masses), 1.0 / regionCount);
}

void explainRegions(const FaceGraphs& probe, const FaceGraphs& gallery, std::vector<RegionGraphs> regions,
                    Explanation& parts)
{
    const std::array keys{"leftEye", "rightEye", "nose", "mouth"};
    const std::array names{Text::tr("Left eye"), Text::tr("Right eye"), Text::tr("Nose"), Text::tr("Mouth")};
    const QString help = Text::tr("What this region multiplies the distance by: below 1 when it speaks for the match, "
                                  "above 1 when against, and 1 when it is hidden.");
    std::vector<Masses> sources;
    parts.terms = Terms{.rule = Terms::Rule::Product, .terms = {}};
    for (int part = 0; part < regionCount; ++part) {
        regions[part].name = names[part];
        sources.push_back(regions[part].masses);
        parts.terms->terms.push_back({keys[part], names[part], help, factorOf(regions[part].masses)});
    }
    const auto landmarksOf = [](const FaceGraphs& face) {
        const auto& [leftEye, rightEye, nose, mouth] = *face.landmarks;
        return Landmarks{leftEye, rightEye, nose, mouth};
    };
    const Fusion fusion = fuse(sources);
    parts.regions =
        Regions{landmarksOf(probe), landmarksOf(gallery), std::move(regions), fusion.conflict, fusion.masses};
}

} // namespace

void RegionOptions::describe(Fields& fields)
{
    fields.add(radius,
               {"region.radius", Text::tr("Region radius"),
                Text::tr("How far from a landmark its keypoints may lie, as a share of the distance between the eyes."),
                "Gupta 2.2"},
               {0.1, 1.5});
    fields.add(
        evenScore,
        {"region.even", Text::tr("Even score"),
         Text::tr(
             "A region that scores more than this speaks for the match, and one that scores less speaks against it.")},
        {0.001, 1, Scale::Logarithmic});
    fields.add(trust,
               {"region.trust", Text::tr("Trust in a region"),
                Text::tr("How much belief a region in plain view may commit. Near 1, one region can veto the others.")},
               {0.05, 0.999});
    fields.add(hiddenBelow,
               {"region.hidden", Text::tr("Hidden below"),
                Text::tr("A region that looks less like an eye, nose or mouth than this is taken to be covered, and "
                         "abstains. At 0 every region has its say.")},
               {0, 0.6});
}

Score compareRegions(const FaceGraphs& probe, const FaceGraphs& gallery, const RegionOptions& options,
                     const RelaxationOptions& relaxation, Explanation* parts)
{
    if (!probe.landmarks || !gallery.landmarks) {
        return Failure::NoLandmarks;
    }
    std::vector<RegionGraphs> regions;
    double distance = 1;
    bool seen = false;
    for (int part = 0; part < regionCount; ++part) {
        regions.push_back(compareRegion(probe, gallery, part, options, relaxation, parts != nullptr));
        distance *= factorOf(regions.back().masses);
        seen |= regions.back().reliability > 0;
    }
    if (parts) {
        explainRegions(probe, gallery, std::move(regions), *parts);
    }
    return seen ? Score(distance) : Score(Failure::NoOverlap);
}

} // namespace partface
