#pragma once

#include "core/methods/dense/probe_cells.h"

namespace partface {

/// Turns one probe's cell likenesses into evidence. With z a likeness, less that cell's mean likeness to the
/// gallery's people, a cell gives g(z) = max(z + 1, 0)^power less what chance gives. A covered cell thus costs little,
/// while a cell that matches well counts for much. The evidence is the sum over the root of the number of cells.
class EvidenceScale {
public:
    /// `people` is the probe's likeness to each of `codes`, the people's means.
    EvidenceScale(const ProbeCells& probe, const cv::Mat1f& people, std::span<const CellCodes* const> codes,
                  double power);

    /// For each column of `likeness`; empty where no cell is in both.
    std::vector<std::optional<float>> evidence(const cv::Mat1f& likeness,
                                               std::span<const CellCodes* const> codes) const;

    /// The index-th cell's likeness, in deviations above what it has with most people.
    float standardised(int index, float likeness) const { return likeness - m_means[index]; }

    float usualLikeness(int index) const { return m_means[index]; }

private:
    std::vector<int> m_cells;
    std::vector<float> m_says;
    std::vector<float> m_means;
    float m_cubeShare;
    float m_squareShare;
};

/// What the runners-up reach, against which the leader is measured.
struct Cohort {
    float level = 0;
    float spread = 1;

    /// From each person's evidence, in any order. Strangers in general make up for a gallery of few people.
    static Cohort of(std::vector<float> evidence);
};

} // namespace partface
