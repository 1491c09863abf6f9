#pragma once

#include "core/methods/dense/refinement.h"

namespace partface {

/// Finds the probe's pose, refines it with MLERPM, and compares the overlap with every person and every image.
class DenseMatcher : public Matcher {
public:
    DenseMatcher(const LabelledFaces& gallery, const std::vector<QByteArray>& features, const ModelPtr& model,
                 const Progress& progress);

    std::vector<Score> score(const Face& probe, std::span<const int> leftOut, const Context& context) const override;
    Explanation explain(const Face& probe, int image, std::span<const int> leftOut,
                        const Context& context) const override;

private:
    struct People;
    struct View;
    struct Outcome;

    CellCodes meanOf(int person, std::span<const int> leftOut) const;
    People peopleWithout(std::span<const int> leftOut) const;
    View bestView(const LogImage& image, const People& people, const Context& context) const;
    Outcome compare(const LogImage& image, View view, const People& people, std::span<const int> leftOut,
                    const Context& context, bool traced) const;

    std::shared_ptr<const DenseModel> m_model;
    std::vector<ImageCodes> m_images;
    std::vector<const CellCodes*> m_imageCodes;
    std::vector<int> m_personOf;
    std::vector<std::vector<int>> m_imagesOf;
    std::vector<CellCodes> m_means;
    /// The best views of the probes last explained, so that an annealing slider does not repeat the search.
    mutable Cache m_views{qsizetype(1) << 20};
};

} // namespace partface
