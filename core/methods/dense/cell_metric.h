#pragma once

#include "core/methods/dense/cells.h"
#include "core/methods/dense/discriminant.h"
#include "core/methods/dense/options.h"

class QDataStream;

namespace partface {

using CellVector = std::array<float, cellDimensions>;

/// A gallery's descriptor of one cell, as a row of a byte product.
using CellCode = std::array<std::uint8_t, cellDimensions>;

struct CellDescriptors {
    std::vector<CellVector> units;
    /// The least squared length before scaling, over that of the gallery's faces. A cover is far from the mean face
    /// in directions in which faces hardly vary, so it is long.
    float strangeness = 0;
};

/// The learned metric of one cell, M = L'L: L keeps the directions in which people differ most against how each
/// person's own images differ.
class CellMetric {
public:
    /// A code's product with a unit descriptor of someone else has this deviation.
    static constexpr float codeDeviation = 14;

    CellMetric() = default;

    /// `centre` is the mean face's inputs. The generic model makes up for what the gallery's scatter lacks.
    static CellMetric learn(const Scatter& scatter, const cv::Mat1b& centre, const CellMetricOptions& options);
    static CellMetric read(QDataStream& stream);
    void write(QDataStream& stream) const;

    /// The same metric about another mean.
    CellMetric centredOn(const cv::Mat1b& centre) const;

    /// L (x - centre) at unit length, for each row x of inputs.
    CellDescriptors project(const cv::Mat1b& inputs) const;

    /// Scales a descriptor, or a sum of several, so that strangers resemble it no more than any other. Without this
    /// the ordinary faces of a gallery attract every probe.
    CellCode encode(const CellVector& descriptor) const;

    /// The variance of the gallery's faces over that of one person's, as a mean over the dimensions.
    float separation() const { return static_cast<float>(cv::mean(m_spreads)[0]); }

private:
    ScaledColumns m_directions;
    cv::Mat1i m_centre;  ///< The byte product of the mean face.
    cv::Mat1f m_spreads; ///< The variance of the gallery's faces in each dimension.
};

} // namespace partface
