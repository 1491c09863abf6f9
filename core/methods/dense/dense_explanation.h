#pragma once

#include "core/methods/dense/refinement.h"

namespace partface {

/// The evidence for one gallery image.
struct DenseEvidence {
    float person = 0; ///< From the mean of the person's images.
    float image = 0;  ///< From this image alone.
    Cohort cohort;
};

/// exp(-(person + image - level) / (16 spread)): 1 for a candidate who is level with the runners-up, and less by a
/// factor of e for every sixteen deviations by which it leads them. Without evidence the two have no overlap.
Score denseScore(const std::optional<DenseEvidence>& evidence);

/// The score, its terms, and the refinement moved from the common frame onto the gallery image that has this pose.
Explanation explainDense(Refinement refinement, const std::optional<DenseEvidence>& evidence, const Affine& pose);

/// What each cell of the overlap said. `likeness` is to this candidate.
std::vector<Cell> evidenceMap(const ProbeCells& probe, const EvidenceScale& scale, const cv::Mat1f& likeness,
                              const ImageCodes& image, const DenseModel& model);

} // namespace partface
