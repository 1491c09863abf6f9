#pragma once

#include "core/methods/mlerpm/metric.h"
#include "core/methods/mlerpm/metric_loss.h"
#include "core/methods/mlerpm/pair_match.h"

namespace partface {

/// The gallery images that a metric is learned from, and which is compared with which. Comparing all with all would
/// take time that grows with the square of the gallery, so each image meets a seeded choice of other people's.
class TrainingSet {
public:
    /// One image against another, under some metric.
    struct Neighbour {
        int image = 0;
        double distance = 0;
        bool samePerson = false;
        TrainingPair pair;
    };

    /// Nearest first, without the comparisons that failed.
    using Neighbours = std::vector<Neighbour>;

    /// At most `centres` images, spread over the people, have their neighbours looked for.
    TrainingSet(const LabelledFaces& gallery, int centres, const Context& context);

    /// The centres are the first images.
    int centreCount() const { return static_cast<int>(m_candidates.size()); }
    const Key& keyOfImage(int image) const { return m_images[image].face->key; }

    /// The stored values of some thousands of descriptors, a row each.
    FloatRows sampleDescriptors() const;

    /// For each of the first `centres` images, its `count` nearest of the same person and as many of others.
    std::vector<Neighbours> neighbours(const Metric& metric, int centres, int count, const QString& task) const;

private:
    struct Image {
        FacePtr face;
        int person = 0;
        std::shared_ptr<const Features> features{};
    };

    void chooseImages(const LabelledFaces& gallery);
    std::vector<int> chooseCandidates(int centre) const;
    TrainingPair trainingPair(int centre, int other, const PairMatch& match, const PairOptions& options) const;

    const Context& m_context;
    FeatureOptions m_featureOptions;
    std::vector<Image> m_images;
    std::vector<std::vector<int>> m_candidates;
};

} // namespace partface
