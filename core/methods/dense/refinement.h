#pragma once

#include "core/methods/dense/evidence.h"
#include "core/methods/mlerpm/anneal.h"

namespace partface {

/// A person whom the probe may show, and how much say that person has in its alignment.
struct Leader {
    const CellCodes* codes = nullptr;
    float weight = 0;
};

/// MLERPM on cells. Each cell of the frame is a gallery point; its probe point is where the probe most resembles
/// the leading people there, and their texture cost is the distance under that cell's metric.
struct Refinement {
    Warp toFrame;
    /// The gallery side of all three is in the common frame.
    Matches matches;
    Alignment alignment;
    std::optional<Trace> trace;
};

/// The probe keeps its pose when too few cells match or the warp is not sound.
Refinement refine(const ProbeCells& probe, const EvidenceScale& scale, std::span<const Leader> leaders,
                  const PoseOptions& pose, const AnnealOptions& annealing, quint32 seed, bool traced);

} // namespace partface
