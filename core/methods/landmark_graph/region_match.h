#pragma once

#include "core/methods/explanation.h"
#include "core/methods/landmark_graph/face_graphs.h"
#include "core/methods/landmark_graph/relaxation.h"

namespace partface {

struct RegionOptions {
    double radius = 0.55;      ///< In units of the distance between the eyes.
    double evenScore = 0.05;   ///< The region score that speaks neither for nor against.
    double trust = 0.7;        ///< The reliability of a region in plain view.
    double hiddenBelow = 0.25; ///< The likeness under which a region abstains.

    void describe(Fields& fields);
};

/// Compares two faces region by region and fuses the evidence. The distance is the fourth root of the odds against
/// their being one person, so it is a product of one factor a region, and 1 is undecided.
/// `parts`, when given, gets the Regions and the Terms.
Score compareRegions(const FaceGraphs& probe, const FaceGraphs& gallery, const RegionOptions& options,
                     const RelaxationOptions& relaxation, Explanation* parts = nullptr);

} // namespace partface
