#include "core/methods/mlerpm/metric_loss.h"

namespace partface {
namespace {

/// The sum of d d' over the pairs' differences d, each pair with its own weight.
class Scatter {
public:
    explicit Scatter(Eigen::Index dimensions) : m_sum(FloatRows::Zero(dimensions, dimensions)) {}

    void add(const FloatRows& rows, double weight) { m_sum.noalias() += float(weight) * rows.transpose() * rows; }
    const FloatRows& sum() const { return m_sum; }

private:
    FloatRows m_sum;
};

struct Spectrum {
    Eigen::VectorXf values; ///< Largest first.
    FloatRows vectors;      ///< A row each.
};

Spectrum spectrumOf(const FloatRows& symmetric)
{
    cv::Mat1f values;
    cv::Mat1f vectors;
    cv::eigen(cvRows(symmetric), values, vectors);
    return {eigenRows(values), eigenRows(vectors)};
}

/// A pair under the present L.
struct Measured {
    FloatRows projected;
    double slope = 0;
    double distance = 0;
    double weight = 0; ///< The derivative of the loss by this distance.
};

/// Measures an example's mates and then its rivals, and returns its loss.
double measure(const TrainingExample& example, const FloatRows& factor, double zeta, std::vector<Measured>& pairs)
{
    const double trace = factor.squaredNorm();
    pairs.clear();
    for (const std::vector<TrainingPair>* side : {&example.mates, &example.rivals}) {
        for (const TrainingPair& pair : *side) {
            FloatRows projected = pair.differences * factor.transpose();
            const double distance = pair.slope * projected.squaredNorm() / trace + pair.offset;
            pairs.push_back({std::move(projected), pair.slope, distance});
        }
    }
    double loss = 0;
    for (std::size_t q = 0; q < example.mates.size(); ++q) {
        loss += pairs[q].distance;
        pairs[q].weight += 1;
        for (std::size_t l = example.mates.size(); l < pairs.size(); ++l) {
            if (const double slack = 1 + pairs[q].distance - pairs[l].distance; slack > 0) {
                loss += zeta * slack;
                pairs[q].weight += zeta;
                pairs[l].weight -= zeta;
            }
        }
    }
    return loss;
}

} // namespace

FloatRows whiteningFactor(const std::vector<TrainingExample>& examples, const FloatRows& centredDescriptors,
                          int dimensions)
{
    // Keeps a direction in which the examples happen to agree from being trusted without limit.
    constexpr float shrinkage = 0.2F;
    Scatter within(centredDescriptors.cols());
    for (const TrainingExample& example : examples) {
        for (const TrainingPair& mate : example.mates) {
            within.add(mate.differences, 1);
        }
    }
    const auto [variances, directions] = spectrumOf(within.sum());
    const Eigen::VectorXf gains = (variances.array() / variances.mean() + shrinkage).rsqrt();
    const FloatRows whitening = gains.asDiagonal() * directions;
    const FloatRows whitened = centredDescriptors * whitening.transpose();
    return spectrumOf(whitened.transpose() * whitened).vectors.topRows(dimensions) * whitening;
}

double metricLoss(const std::vector<TrainingExample>& examples, const FloatRows& factor, double zeta)
{
    double loss = 0;
    std::vector<Measured> pairs;
    for (const TrainingExample& example : examples) {
        loss += measure(example, factor, zeta, pairs);
    }
    return loss / double(examples.size());
}

FloatRows descend(const std::vector<TrainingExample>& examples, const FloatRows& factor, double zeta, double stride)
{
    // The step is L <- (I - s G) L, with G the gradient by that leading matrix. Its second term comes from tr(M).
    Scatter scatter(factor.rows());
    double loss = 0;
    std::vector<Measured> pairs;
    for (const TrainingExample& example : examples) {
        loss += measure(example, factor, zeta, pairs) / double(examples.size());
        for (const Measured& pair : pairs) {
            if (pair.weight != 0) {
                scatter.add(pair.projected, pair.weight * pair.slope);
            }
        }
    }
    const FloatRows gradient =
        scatter.sum() - scatter.sum().trace() / factor.squaredNorm() * factor * factor.transpose();
    const FloatRows direction = gradient.normalized() * factor;
    constexpr int mostHalvings = 4;
    for (int halving = 0; halving < mostHalvings; ++halving, stride /= 2) {
        FloatRows next = factor - float(stride) * direction;
        if (metricLoss(examples, next, zeta) < loss) {
            return next;
        }
    }
    return factor;
}

} // namespace partface
