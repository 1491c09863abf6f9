#include "core/methods/dense/generic_training.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/methods/dense/cells.h"
#include "core/methods/dense/discriminant.h"

#include <opencv2/imgproc.hpp>

namespace partface {
namespace {

/// Each face and then its mirror image.
std::vector<LogImage> withMirrors(const LabelledFaces& faces)
{
    std::vector<LogImage> images;
    for (const FacePtr& face : faces.faces) {
        Face mirror;
        cv::flip(face->grey, mirror.grey, 1);
        images.emplace_back(*face);
        images.emplace_back(mirror);
    }
    return images;
}

void learnEdges(const std::vector<LogImage>& images, GenericModel& model)
{
    const double share = 1.0 / static_cast<double>(images.size());
    model.edges = cv::Mat4f::zeros(frameNodes, frameNodes);
    std::vector<cv::Mat> powers(4);
    for (const LogImage& image : images) {
        cv::Mat4f nodes;
        cv::Mat1f shown;
        EdgeField(image, 1).atNodes(Affine::eye(), nodes, shown);
        model.edges += nodes * share;
        for (int c = 0; c < 4; ++c) {
            cv::Mat waves;
            cv::extractChannel(nodes, waves, c);
            cv::dft(waves, waves, cv::DFT_COMPLEX_OUTPUT);
            cv::transform(waves.mul(waves), waves, cv::Matx12d(share, share));
            powers[c] = powers[c].empty() ? waves : cv::Mat(powers[c] + waves);
        }
    }
    cv::merge(powers, model.spectrum);
}

/// Covariances averaged over several places of the face, each about its own mean.
struct PooledCovariance {
    cv::Mat1f within;
    cv::Mat1f between;
    cv::Mat1f mean;

    PooledCovariance(const std::vector<cv::Mat1b>& places, const std::vector<int>& personOf, const Progress& progress)
        : within(cv::Mat1f::zeros(places[0].cols, places[0].cols)), between(within.clone()),
          mean(cv::Mat1f::zeros(1, within.cols))
    {
        const double share = 1.0 / static_cast<double>(places.size());
        for (const cv::Mat1b& samples : places) {
            progress.check();
            const Scatter scatter = scatterOf(samples, personOf);
            cv::Mat covariance;
            cv::Mat centre;
            cv::calcCovarMatrix(scatter.means, covariance, centre, cv::COVAR_NORMAL | cv::COVAR_ROWS | cv::COVAR_SCALE,
                                CV_32F);
            within += scatter.within * (share / scatter.freedom);
            between += covariance * share;
            mean += centre * share;
        }
    }

    /// Rows whose outer products sum to `between`.
    cv::Mat1f betweenRoot() const
    {
        cv::Mat1f values;
        cv::Mat1f vectors;
        cv::eigen(between, values, vectors);
        for (int i = 0; i < vectors.rows; ++i) {
            vectors.row(i) *= std::sqrt(std::max(0.0F, values(i)));
        }
        return vectors;
    }
};

cv::Mat1f learnChannels(const std::vector<LogImage>& images, const std::vector<int>& personOf, const Progress& progress)
{
    const auto count = static_cast<int>(images.size());
    std::vector<cv::Mat1b> places(cellCount);
    std::ranges::generate(places, [&] { return cv::Mat1b(count, waveChannels); });
    parallelFor(count, progress, partface::Text::tr("Learning the texture channels"), [&](int i) {
        const cv::Mat1b responses = waveResponses(AlignedImage(images[i], {}));
        for (int cell = 0; cell < cellCount; ++cell) {
            responses.row(tapNode(cell, cellTaps + 1, {1, 1})).copyTo(places[cell].row(i));
        }
    });
    const PooledCovariance pooled(places, personOf, progress);
    const Discriminant mix = discriminantOf(pooled.within, pooled.betweenRoot(), 0.5, latticeChannels);
    // The widest channel then fills a byte row's range at about three and a half deviations.
    const cv::Mat1f weights = mix.directions * (18 / std::sqrt(1 + mix.ratios[0]));
    cv::Mat1f channels;
    cv::hconcat(weights, -weights * pooled.mean.t(), channels);
    return channels;
}

void learnCells(const std::vector<LogImage>& images, const std::vector<int>& personOf, GenericModel& model,
                const Progress& progress)
{
    const auto count = static_cast<int>(images.size());
    const ChannelMix mix(model.channels);
    std::vector<Lattice> lattices(count);
    parallelFor(count, progress, partface::Text::tr("Learning the cells"),
                [&](int i) { lattices[i] = mix(AlignedImage(images[i], {})); });
    model.lattice = cv::Mat1f::zeros(latticeNodes, latticeChannels);
    for (const Lattice& lattice : lattices) {
        cv::accumulate(lattice.nodes, model.lattice);
    }
    model.lattice /= count;
    const cv::Mat1b mean = model.lattice;

    std::vector<cv::Mat1b> places;
    for (int cell = 0; cell < cellCount; cell += 2) {
        cv::Mat1b& samples = places.emplace_back(count, cellInputs);
        for (int i = 0; i < count; ++i) {
            gatherCell(lattices[i], mean, cell, {}, samples[i]);
        }
    }
    const PooledCovariance pooled(places, personOf, progress);
    model.within = pooled.within;
    // With V the leading directions, B V / sqrt(ratio) spans the part of B that they see.
    const Discriminant leading = discriminantOf(pooled.within, pooled.betweenRoot(), 0.2, cellDimensions);
    model.between = leading.directions * pooled.between;
    for (int i = 0; i < cellDimensions; ++i) {
        model.between.row(i) /= std::sqrt(leading.ratios[i]);
    }
}

} // namespace

GenericModel learnGenericModel(const LabelledFaces& faces, const Progress& progress)
{
    constexpr int leastPeople = 100;
    if (faces.people.size() < leastPeople || std::ssize(faces.faces) < 2 * faces.people.size()) {
        throw InputError(Text::tr("A generic model needs %1 people or more, with two images each").arg(leastPeople));
    }
    const std::vector<LogImage> images = withMirrors(faces);
    std::vector<int> personOf;
    for (const int person : faces.personOf) {
        personOf.insert(personOf.end(), 2, person);
    }
    GenericModel model;
    learnEdges(images, model);
    model.channels = learnChannels(images, personOf, progress);
    learnCells(images, personOf, model, progress);
    return model;
}

} // namespace partface
