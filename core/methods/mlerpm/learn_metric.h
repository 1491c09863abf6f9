#pragma once

#include "core/methods/mlerpm/metric.h"

namespace partface {

struct LearningOptions {
    int neighbours = 3; ///< n.
    double zeta = 10;
    int dimensions = 64; ///< The rank of M.
    int rounds = 2;
    int steps = 5;
    int images = 500; ///< N.

    void describe(Fields& fields);
};

/// Weng's section 2.5. Each round aligns gallery images with one another under the present M, picks each one's
/// nearest of the same and of other people, and lowers Eq. 11 with those correspondences held fixed. A gallery with
/// nothing to learn from gives the identity, and its report says why.
Metric learnMetric(const LabelledFaces& gallery, const Context& context);

} // namespace partface
