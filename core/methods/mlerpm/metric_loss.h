#pragma once

#include "core/features/eigen_rows.h"

#include <vector>

namespace partface {

/// Two aligned gallery images. With m and f held fixed, their set distance is linear in M (Weng's Eq. 10):
/// S = slope * sum over its differences d of d'Md / tr(M) + offset.
struct TrainingPair {
    FloatRows differences; ///< t_i - t_j times the root of m_ij, a row for each paired keypoint.
    double slope = 0;
    double offset = 0;
};

/// One image against its nearest of the same person, N+, and of other people, N-.
struct TrainingExample {
    std::vector<TrainingPair> mates;
    std::vector<TrainingPair> rivals;
};

/// The `dimensions` directions in which descriptors vary most for how little they vary between mates, each scaled to
/// even out that variation. Of all metrics of one volume, this one makes the first sum of Eq. 11 least.
FloatRows whiteningFactor(const std::vector<TrainingExample>& examples, const FloatRows& centredDescriptors,
                          int dimensions);

/// Weng's Eq. 11, for each example: the sum of S over mates, plus zeta times each slack max(0, 1 + S_mate - S_rival).
double metricLoss(const std::vector<TrainingExample>& examples, const FloatRows& factor, double zeta);

/// L after one step down the gradient of metricLoss(), of at most `stride` times its size, that does not raise it.
FloatRows descend(const std::vector<TrainingExample>& examples, const FloatRows& factor, double zeta, double stride);

} // namespace partface
