#pragma once

#include "core/methods/dense/pose_search.h"
#include "core/methods/dense/refinement.h"

#include <QUuid>

namespace partface {

/// Finds the probe's pose, refines it with MLERPM, and compares the overlap with every person and every image.
class DenseMatcher : public Matcher {
public:
    DenseMatcher(const LabelledFaces& gallery, const std::vector<QByteArray>& features, const ModelPtr& model,
                 const Progress& progress);

    std::vector<Score> score(const Face& face, std::span<const int> leftOut, const Context& context) const override;
    Explanation explain(const Face& face, int image, std::span<const int> leftOut,
                        const Context& context) const override;
    qsizetype byteSize() const override;

private:
    static constexpr qsizetype inspectedBytes = qsizetype(1) << 20;

    struct Probe;
    struct People;
    struct View;
    struct Outcome;

    CellCodes meanOf(int person, std::span<const int> leftOut) const;
    People peopleWithout(std::span<const int> leftOut) const;
    std::vector<Pose> posesOf(const Probe& probe, const Context& context) const;
    std::shared_ptr<const ProbeCells> cellsOf(const Probe& probe, const Warp& toFrame, bool shifts) const;
    View bestView(const Probe& probe, const People& people, const Context& context) const;
    std::vector<std::optional<float>> imageEvidence(const View& view, const Progress& progress) const;
    Outcome compare(const Probe& probe, std::span<const int> leftOut, const Context& context) const;

    QUuid m_identity = QUuid::createUuid(); ///< Keeps its entries in a shared cache apart from other matchers'.
    std::shared_ptr<const DenseModel> m_model;
    std::vector<ImageCodes> m_images;
    std::vector<const CellCodes*> m_imageCodes;
    std::vector<int> m_personOf;
    std::vector<std::vector<int>> m_imagesOf;
    std::vector<CellCodes> m_means;
    /// The cells of the probe last explained, so that a slider redoes only those that it moves.
    mutable Cache m_inspected{inspectedBytes};
};

} // namespace partface
