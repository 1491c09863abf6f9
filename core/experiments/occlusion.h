#pragma once

#include "core/experiments/sweep.h"

namespace partface {

struct OcclusionPoint {
    double covered = 0; ///< The share of each probe's area.
    Accuracy accuracy;
};

struct OcclusionOptions {
    std::vector<double> shares{0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7};
    Cover look{.fill = Cover::Fill::Texture}; ///< The block's fill, shade and picture.
};

/// Accuracy against the share covered: each probe gains one random block, over whatever edits it already has.
std::vector<OcclusionPoint> occlusionCurve(Pipeline& pipeline, const EnrolmentPtr& enrolment, const ImageSet& probes,
                                           const Settings& settings, const OcclusionOptions& options = {},
                                           const Progress& progress = {});

} // namespace partface
