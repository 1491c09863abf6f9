#pragma once

#include "core/base/progress.h"
#include "core/methods/dense/cell_metric.h"

namespace partface {

/// A cell that an image shows, with its descriptor at each shift. The unshifted one is in the middle.
struct ShownCell {
    int cell = 0;
    float share = 0; ///< How much of it is shown.
    std::vector<CellVector> units;
    float strangeness = 0; ///< As in CellDescriptors, for the part that is shown.

    const CellVector& unshifted() const { return units[units.size() / 2]; }

    /// The less it looks like any face, the less say it has.
    float say() const { return share / std::max(1.0F, strangeness); }
};

/// The few ways in which all the cells change together between photographs of one person, as when the head turns.
/// One cell cannot tell such a change from identity, but many together can measure it, and it is then taken out.
class FaceModes {
public:
    /// With no modes.
    FaceModes() = default;

    /// `images` holds the rowOf() each image; `personOf` counts from zero. Too few images give no modes.
    static FaceModes learn(const cv::Mat1b& images, std::span<const int> personOf, const Progress& progress);
    static FaceModes read(QDataStream& stream);
    void write(QDataStream& stream) const;

    /// An image's unshifted descriptors end to end, as a row of a byte product.
    static cv::Mat1b rowOf(std::span<const ShownCell> cells);

    /// Fits the modes to the cells, in which a strange cell has little say, and takes them out at every shift.
    void remove(std::span<ShownCell> cells) const;

private:
    cv::Mat1f m_modes; ///< A row each, as long as one person's deviation along it.
};

} // namespace partface
