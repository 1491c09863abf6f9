#include "core/methods/dense/dense_explanation.h"

#include "core/base/text.h"

#include <numbers>

namespace partface {
namespace {

double factorOf(float evidence, const Cohort& cohort)
{
    return std::exp(std::clamp(-evidence / (16.0 * cohort.spread), -25.0, 25.0));
}

Terms denseTerms(const DenseEvidence& evidence)
{
    const Cohort& cohort = evidence.cohort;
    return {
        Terms::Rule::Product,
        {{"person", Text::tr("Unlikeness to the person"),
          Text::tr("How the overlap compares with the mean of all this person's images. 1 is no better than chance."),
          factorOf(evidence.person, cohort)},
         {"image", Text::tr("Unlikeness to this image"),
          Text::tr("How the overlap compares with this one image. 1 is no better than chance."),
          factorOf(evidence.image, cohort)},
         {"rivals", Text::tr("Strength of the rivals"),
          Text::tr("How well the runners-up match this probe. It is the same for every candidate."),
          factorOf(-cohort.level, cohort)}}};
}

Warp followedBy(Warp warp, const Affine& map)
{
    warp.affine = compose(map, warp.affine);
    for (cv::Point2d& weight : warp.weights) {
        weight = mapPoint(map, weight) - mapPoint(map, {});
    }
    return warp;
}

} // namespace

Score denseScore(const std::optional<DenseEvidence>& evidence)
{
    if (!evidence) {
        return Failure::NoOverlap;
    }
    return Score(factorOf(evidence->person + evidence->image - evidence->cohort.level, evidence->cohort));
}

Explanation explainDense(Refinement refinement, const std::optional<DenseEvidence>& evidence, const Affine& pose)
{
    const Affine toImage = inverted(pose);
    for (Keypoint& point : refinement.matches.gallery) {
        point.position = mapPoint(toImage, point.position);
        point.size *= static_cast<float>(scaleOf(toImage));
        point.degrees = static_cast<float>(std::fmod(turnOf(toImage) * 180 / std::numbers::pi + 360, 360));
    }
    refinement.alignment.warp = followedBy(refinement.alignment.warp, toImage);
    for (PointPair& pair : refinement.alignment.pairs) {
        pair.gallery = mapPoint(toImage, pair.gallery);
    }
    if (refinement.trace) {
        for (AnnealingFrame& frame : refinement.trace->frames) {
            frame.warp = followedBy(frame.warp, toImage);
        }
    }
    Explanation explanation;
    explanation.score = denseScore(evidence);
    explanation.matches = std::move(refinement.matches);
    explanation.alignment = std::move(refinement.alignment);
    explanation.trace = std::move(refinement.trace);
    if (evidence) {
        explanation.terms = denseTerms(*evidence);
    }
    return explanation;
}

std::vector<Cell> evidenceMap(const ProbeCells& probe, const EvidenceScale& scale, const cv::Mat1f& likeness,
                              const ImageCodes& image, const DenseModel& model)
{
    constexpr double half = cellStride * nodeStep / 2.0;
    constexpr std::array<std::array<double, 2>, 4> corners{
        {{-half, -half}, {half, -half}, {half, half}, {-half, half}}};
    const Affine toImage = inverted(image.pose());
    std::vector<Cell> cells;
    for (int place = 0; place < cellCount; ++place) {
        if (image.cells().shown[place] == 0 || shareOf(probe.lattice().reached, place) < leastShown) {
            continue;
        }
        Cell& cell = cells.emplace_back();
        for (std::size_t i = 0; i < corners.size(); ++i) {
            cell.corners[i] = mapPoint(toImage, cellCentre(place) + cv::Point2d(corners[i][0], corners[i][1]));
        }
        const auto index = static_cast<int>(std::ranges::find(probe.cells(), place) - probe.cells().begin());
        if (index == likeness.rows) {
            continue; // Blank, and so covered.
        }
        const float z = scale.standardised(index, likeness(index));
        cell.similarity = cosineOf(likeness(index));
        cell.evidence = std::tanh((z - 1) / 3);
        // A cell that is unlike any face is covered, unless it matches all the same.
        const bool faceless = probe.strangeness(index) > 1.5F || model.faceShare(probe.lattice(), place) < 0.45F;
        const bool covered = faceless && z < 2.5F;
        cell.verdict = covered ? Verdict::Covered : z > 1 ? Verdict::For : Verdict::Against;
    }
    return cells;
}

} // namespace partface
