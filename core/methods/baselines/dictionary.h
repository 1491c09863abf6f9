#pragma once

#include "core/base/progress.h"

#include <Eigen/Core>

namespace partface {

/// A probe y taken apart as A x + e.
struct Code {
    Eigen::VectorXf mixture; ///< x: one for each gallery image.
    Eigen::VectorXf cover;   ///< e: one for each pixel.
};

/// The gallery's images as the columns of a matrix A, with A A' + ridge I factored once for all probes.
class Dictionary {
public:
    Dictionary(Eigen::MatrixXf images, double ridge);

    const Eigen::MatrixXf& images() const { return m_images; }
    qsizetype byteSize() const
    {
        return m_images.size() * qsizetype(sizeof(float)) + m_cholesky.size() * qsizetype(sizeof(double));
    }

    /// x = (A'A + ridge I)^-1 A'y, and no cover.
    Code collaborativeCode(const Eigen::VectorXf& probe) const;

    /// The least |x|_1 + |e|_1 with y = A x + e, by the alternating direction method of multipliers. The ridge is 1.
    Code sparseCode(const Eigen::VectorXf& probe, int iterations, const Progress& progress) const;

private:
    Eigen::VectorXf solve(const Eigen::VectorXf& pixels) const;

    Eigen::MatrixXf m_images;
    Eigen::MatrixXd m_cholesky; ///< In the lower triangle.
};

} // namespace partface
