#include "widgets/figures/layouts.h"

#include "widgets/figures/annealing_figures.h"
#include "widgets/figures/evidence_figures.h"
#include "widgets/figures/keypoint_figures.h"
#include "widgets/figures/regions_figure.h"
#include "widgets/figures/warp_figure.h"

namespace partface {

std::vector<Figure> pairLayouts(const ComparisonPtr& comparison, const PairChoices& choices)
{
    const Explanation& parts = comparison->explanation;
    const auto framesWithin = [&](int count) {
        std::vector<int> frames = choices.frames;
        for (int& frame : frames) {
            frame = std::min(frame, std::max(0, count - 1));
        }
        return frames;
    };
    const auto frameWithin = [&](int count) {
        return choices.frames.empty() ? std::max(0, count - 1) : framesWithin(count).back();
    };
    std::vector<Figure> figures;
    if (hasTrace(parts)) {
        const auto annealing = std::make_shared<const Annealing>(comparison);
        figures = {stagesFigure(annealing), iterationsFigure(annealing, framesWithin(annealing->frameCount())),
                   annealingFigure(annealing, frameWithin(annealing->frameCount()), {choices.keypoint})};
    }
    if (parts.regions) {
        figures.push_back(regionsFigure(comparison, frameWithin(roundCount(parts)), handlesOf(*comparison)));
    }
    if (parts.matches) {
        figures.push_back(matchesFigure(comparison, choices.hidden, choices.keypoint));
        figures.push_back(keypointsFigure(comparison, choices.keypoint));
    }
    if (parts.matches && choices.keypoint) {
        figures.push_back(inspectorFigure(comparison, choices.keypoint));
    }
    if (parts.cells || parts.terms) {
        figures.push_back(evidenceFigure(comparison));
    }
    if (parts.alignment) {
        figures.push_back(warpFigure(comparison, choices.blend ? WarpMode::Blend : WarpMode::Swipe, choices.mix));
    }
    figures.push_back(facesFigure(comparison, scoreText(parts.score)));
    return figures;
}

} // namespace partface
