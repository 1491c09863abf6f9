#include "core/methods/mlerpm/learn_metric.h"

#include "core/base/text.h"
#include "core/methods/mlerpm/training_set.h"

namespace partface {
namespace {

// Longer steps fit the gallery better and the probes worse.
constexpr double longestStride = 0.05;
constexpr int neighbourhoodsShown = 16;
constexpr int everyNeighbour = std::numeric_limits<int>::max();

std::vector<TrainingExample> examplesOf(std::vector<TrainingSet::Neighbours> all)
{
    std::vector<TrainingExample> examples;
    for (TrainingSet::Neighbours& neighbours : all) {
        TrainingExample example;
        for (TrainingSet::Neighbour& neighbour : neighbours) {
            (neighbour.samePerson ? example.mates : example.rivals).push_back(std::move(neighbour.pair));
        }
        if (!example.mates.empty()) {
            examples.push_back(std::move(example));
        }
    }
    return examples;
}

/// How many keypoints are paired between mates. Those that are exactly alike teach nothing, and are not counted.
int lessonsIn(const std::vector<TrainingExample>& examples)
{
    Eigen::Index count = 0;
    for (const TrainingExample& example : examples) {
        for (const TrainingPair& mate : example.mates) {
            count += (mate.differences.rowwise().squaredNorm().array() > 0).count();
        }
    }
    return static_cast<int>(count);
}

/// L scaled so that its widest output fills the stored range, and few values are clipped.
cv::Mat1f storedFactor(const FloatRows& factor, const FloatRows& centredDescriptors)
{
    constexpr float deviationsInRange = 3;
    const float widest = (centredDescriptors * factor.transpose()).colwise().norm().maxCoeff() /
                         std::sqrt(float(centredDescriptors.rows()));
    return cvRows(factor * (Descriptors::largestValue / (deviationsInRange * widest)));
}

/// The neighbours that are among the nearest either before or after, and have a distance both times.
std::vector<Neighbourhood> neighbourhoodsOf(const TrainingSet& set, const Metric& learned, int count)
{
    const QString task = Text::tr("Comparing neighbours before and after");
    const auto before = set.neighbours(Metric(), neighbourhoodsShown, everyNeighbour, task);
    const auto after = set.neighbours(learned, neighbourhoodsShown, everyNeighbour, task);
    std::vector<Neighbourhood> neighbourhoods;
    for (int centre = 0; centre < std::ssize(before); ++centre) {
        Neighbourhood neighbourhood{set.keyOfImage(centre), {}};
        std::array<int, 2> taken{};
        for (const TrainingSet::Neighbour& was : before[centre]) {
            const auto now = std::ranges::find(after[centre], was.image, &TrainingSet::Neighbour::image);
            if (now != after[centre].end() && taken[was.samePerson ? 1 : 0]++ < count) {
                neighbourhood.neighbours.push_back(
                    {set.keyOfImage(was.image), was.samePerson, was.distance, now->distance});
            }
        }
        if (!neighbourhood.neighbours.empty()) {
            neighbourhoods.push_back(std::move(neighbourhood));
        }
    }
    return neighbourhoods;
}

} // namespace

Metric learnMetric(const LabelledFaces& gallery, const Context& context)
{
    const auto options = readOptions<LearningOptions>(context.values);
    const DescriptorKind descriptor = readOptions<FeatureOptions>(context.values).descriptor;
    const int dimensions = dimensionsOf(descriptor);
    const TrainingSet set(gallery, options.images, context);
    if (set.centreCount() == 0) {
        return Metric({Text::tr("No person has two images, so nothing was learned and the metric is the identity.")});
    }
    const auto examplesUnder = [&](const Metric& metric, int round) {
        const QString task = Text::tr("Learning the metric, round %1 of %2").arg(round).arg(options.rounds);
        return examplesOf(set.neighbours(metric, options.images, options.neighbours, task));
    };

    std::vector<TrainingExample> examples = examplesUnder(Metric(), 1);
    const int lessons = lessonsIn(examples);
    if (lessons < 2 * dimensions) {
        return Metric({Text::tr(
            "Too few keypoints pair up between images of one person to learn from, so the metric is the identity.")});
    }
    LearningReport report{Text::tr("Learned from %1 paired keypoints in %2 images.").arg(lessons).arg(examples.size())};
    report.loss.push_back(metricLoss(examples, FloatRows::Identity(dimensions, dimensions), options.zeta));

    FloatRows sample = set.sampleDescriptors();
    const cv::Mat1f mean = cvRows(sample.colwise().mean());
    sample.rowwise() -= eigenRows(mean).row(0);
    FloatRows factor = whiteningFactor(examples, sample, std::min(options.dimensions, dimensions) / 4 * 4);
    for (int round = 1; round <= options.rounds; ++round) {
        if (round > 1) {
            examples = examplesUnder(Metric(descriptor, storedFactor(factor, sample), mean), round);
        }
        report.loss.push_back(metricLoss(examples, factor, options.zeta));
        for (int step = 0; step < options.steps; ++step) {
            context.progress.check();
            factor = descend(examples, factor, options.zeta, longestStride);
            report.loss.push_back(metricLoss(examples, factor, options.zeta));
        }
    }
    const cv::Mat1f stored = storedFactor(factor, sample);
    report.neighbourhoods = neighbourhoodsOf(set, Metric(descriptor, stored, mean), options.neighbours);
    return {descriptor, stored, mean, std::move(report)};
}

void LearningOptions::describe(Fields& fields)
{
    fields.add(neighbours,
               {"learn.neighbours", Text::tr("Neighbours"),
                Text::tr("Each image is drawn toward this many of the same person, and pushed from as many of others."),
                "Weng 3.2"},
               {1, 9});
    fields.add(zeta,
               {"learn.zeta", Text::tr("Weight of pushing"),
                Text::tr("Zeta: how much it costs when another person's image is nearer than the same person's."),
                "Weng 3.2"},
               {0, 100});
    fields.add(dimensions,
               {"learn.dimensions", Text::tr("Dimensions"),
                Text::tr("How many numbers describe a keypoint after learning, in fours. Fewer are quicker to match.")},
               {8, double(dimensionsOf(DescriptorKind::SiftSurf))});
    fields.add(rounds,
               {"learn.rounds",
                Text::tr("Rounds"),
                Text::tr("How often the gallery images are aligned afresh under the metric learned so far."),
                {},
                true},
               {1, 10});
    fields.add(steps,
               {"learn.steps",
                Text::tr("Steps in a round"),
                Text::tr("How often the metric is improved in each round."),
                {},
                true},
               {0, 50});
    fields.add(images,
               {"learn.images",
                Text::tr("Images to learn from"),
                Text::tr("At most this many gallery images are compared with their neighbours."),
                {},
                true},
               {10, 2000, Scale::Logarithmic});
}

} // namespace partface
