#pragma once

#include "core/methods/dense/face_modes.h"
#include "core/methods/dense/gallery_frame.h"
#include "core/methods/method.h"

namespace partface {

/// All that the dense method learns from a gallery: its frame, its mean face, a metric for each cell, and the
/// modes of the whole face.
class DenseModel : public Model {
public:
    static ModelPtr learn(const LabelledFaces& gallery, const Context& context);
    /// Throws InputError on damaged bytes.
    static ModelPtr read(const QByteArray& bytes);

    QByteArray bytes() const override;
    qsizetype byteSize() const override { return qsizetype(cellCount) * cellDimensions * cellInputs; }
    LearningReport report() const override;
    bool fits(const Values& /*values*/) const override { return true; }

    const GalleryFrame& frame() const { return m_frame; }
    const CellMetric& metric(int cell) const { return m_metrics[cell]; }

    Lattice latticeOf(const AlignedImage& image) const { return m_mix(image); }

    /// The cells that a lattice shows, less the modes. The middle one of `shifts` is no shift.
    std::vector<ShownCell> describe(const Lattice& lattice,
                                    std::span<const cv::Point> shifts = std::array<cv::Point, 1>{}) const;

    /// How much of the mean face's pattern a cell shows: about 1 on a face, and about 0 on an unrelated texture.
    float faceShare(const Lattice& lattice, int cell) const;

private:
    cv::Mat1b centreOf(int cell) const;
    void learnMean(const std::vector<Lattice>& lattices, int people);
    void learnModes(const std::vector<Lattice>& lattices, const std::vector<int>& personOf, const Progress& progress);

    GalleryFrame m_frame;
    cv::Mat1f m_channels = GenericModel::bundled().channels;
    ChannelMix m_mix{m_channels};
    cv::Mat1b m_mean; ///< The mean lattice.
    std::vector<CellMetric> m_metrics;
    FaceModes m_modes;
    qint32 m_images = 0; ///< How many the metrics were learned from.
    qint32 m_people = 0;
};

} // namespace partface
