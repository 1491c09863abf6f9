#include "core/methods/dense/dense_model.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/methods/dense/matrix_stream.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace partface {
namespace {

constexpr quint8 denseModelVersion = 2;

/// The images to learn from. Past some thousands the metrics stop improving, so people are drawn until there are
/// that many.
std::vector<int> learningSample(const LabelledFaces& gallery, quint32 seed)
{
    constexpr std::size_t mostImages = 4000;
    constexpr std::size_t mostOfOnePerson = 64;
    std::vector<std::vector<int>> imagesOf(gallery.people.size());
    for (int i = 0; i < std::ssize(gallery.faces); ++i) {
        if (imagesOf[gallery.personOf[i]].size() < mostOfOnePerson) {
            imagesOf[gallery.personOf[i]].push_back(i);
        }
    }
    cv::RNG random = randomFor(seed, QString("cell metrics"));
    shuffle(imagesOf, random);
    std::vector<int> sample;
    for (const std::vector<int>& images : imagesOf) {
        if (sample.size() < mostImages) {
            sample.insert(sample.end(), images.begin(), images.end());
        }
    }
    std::ranges::sort(sample);
    return sample;
}

} // namespace

cv::Mat1b DenseModel::centreOf(int cell) const
{
    cv::Mat1b centre(1, cellInputs);
    gatherCell({m_mean, cv::Mat1b::ones(latticeSide, latticeSide)}, m_mean, cell, {}, centre[0]);
    return centre;
}

void DenseModel::learnMean(const std::vector<Lattice>& lattices, int people)
{
    const Affine toFrame = fromNodes(-1);
    const Affine toGeneric = compose(inverted(toFrame), compose(inverted(m_frame.fromGeneric()), toFrame));
    // The mean of a few people is mostly those people, and taking it away would take away what identifies them.
    const double trust = (people - 1) / (people - 1 + 6.0);
    cv::Mat1i sums = cv::Mat1i::zeros(latticeNodes, latticeChannels);
    std::vector<int> counts(latticeNodes);
    for (const Lattice& lattice : lattices) {
        for (int node = 0; node < latticeNodes; ++node) {
            if (lattice.shown.data[node] != 0) {
                std::transform(sums[node], sums[node] + latticeChannels, lattice.nodes[node], sums[node], std::plus());
                ++counts[node];
            }
        }
    }
    m_mean.create(latticeNodes, latticeChannels);
    for (int c = 0; c < latticeChannels; ++c) {
        cv::Mat1f generic;
        cv::warpAffine(GenericModel::bundled().lattice.col(c).clone().reshape(1, latticeSide), generic, toGeneric,
                       {latticeSide, latticeSide}, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
        for (int node = 0; node < latticeNodes; ++node) {
            const double gap = (sums(node, c) - counts[node] * static_cast<double>(generic(node))) / (counts[node] + 1);
            m_mean(node, c) = rowByte(static_cast<float>(generic(node) + trust * gap - rowZero));
        }
    }
}

void DenseModel::learnModes(const std::vector<Lattice>& lattices, const std::vector<int>& personOf,
                            const Progress& progress)
{
    // The cost grows with the square of the images, so only the first people are used.
    constexpr std::size_t mostLattices = 1200;
    std::vector<int> chosen(lattices.size());
    std::iota(chosen.begin(), chosen.end(), 0);
    std::ranges::stable_sort(chosen, {}, [&](int i) { return personOf[i]; });
    chosen.resize(std::min(chosen.size(), mostLattices));

    cv::Mat1b rows(static_cast<int>(chosen.size()), cellCount * cellDimensions);
    std::vector<int> people(chosen.size());
    parallelFor(rows.rows, progress, [&](int i) {
        FaceModes::rowOf(describe(lattices[chosen[i]])).copyTo(rows.row(i));
        people[i] = personOf[chosen[i]];
    });
    m_modes = FaceModes::learn(rows, people, progress);
}

ModelPtr DenseModel::learn(const LabelledFaces& gallery, const Context& context)
{
    const auto options = readOptions<CellMetricOptions>(context.values);
    auto model = std::make_shared<DenseModel>();
    model->m_frame = GalleryFrame::learn(gallery, context.progress);

    const std::vector<int> sample = learningSample(gallery, context.seed);
    std::vector<Lattice> lattices(2 * sample.size());
    parallelFor(static_cast<int>(sample.size()), context.progress, Text::tr("Measuring the gallery"), [&](int i) {
        const LogImage image(*gallery.faces[sample[i]]);
        const AlignedImage aligned(image, {model->m_frame.place(image)});
        lattices[2 * i] = model->latticeOf(aligned);
        lattices[2 * i + 1] = model->latticeOf(aligned.mirrored());
    });
    std::vector<int> personOf;
    QHash<int, int> numberOf;
    for (const int image : sample) {
        const int person = gallery.personOf[image];
        numberOf.insert(person, numberOf.value(person, static_cast<int>(numberOf.size())));
        personOf.insert(personOf.end(), 2, numberOf[person]);
    }
    const auto people = static_cast<int>(numberOf.size());
    model->learnMean(lattices, people);

    model->m_metrics.resize(cellCount);
    if (!options.learn || people < 2) {
        const CellMetric generic =
            CellMetric::learn(scatterOf(cv::Mat1b(0, cellInputs), {}), model->centreOf(0), options);
        for (int cell = 0; cell < cellCount; ++cell) {
            model->m_metrics[cell] = generic.centredOn(model->centreOf(cell));
        }
        return model;
    }
    model->m_images = static_cast<qint32>(sample.size());
    model->m_people = people;
    parallelFor(cellCount, context.progress, Text::tr("Learning the cells' metrics"), [&](int cell) {
        cv::Mat1b samples(static_cast<int>(lattices.size()), cellInputs);
        for (int i = 0; i < samples.rows; ++i) {
            gatherCell(lattices[i], model->m_mean, cell, {}, samples[i]);
        }
        model->m_metrics[cell] = CellMetric::learn(scatterOf(samples, personOf), model->centreOf(cell), options);
    });
    model->learnModes(lattices, personOf, context.progress);
    return model;
}

std::vector<ShownCell> DenseModel::describe(const Lattice& lattice, std::span<const cv::Point> shifts) const
{
    std::vector<ShownCell> cells;
    cv::Mat1b inputs(static_cast<int>(shifts.size()), cellInputs);
    for (int cell = 0; cell < cellCount; ++cell) {
        if (const float share = shareOf(lattice.shown, cell); share >= leastShown) {
            for (int i = 0; i < inputs.rows; ++i) {
                gatherCell(lattice, m_mean, cell, shifts[i], inputs[i]);
            }
            CellDescriptors descriptors = m_metrics[cell].project(inputs);
            cells.push_back({cell, share, std::move(descriptors.units), descriptors.strangeness / share});
        }
    }
    m_modes.remove(cells);
    return cells;
}

float DenseModel::faceShare(const Lattice& lattice, int cell) const
{
    constexpr int taps = cellTaps * cellTaps;
    cv::Mat1b inputs(taps, latticeChannels);
    gatherCell(lattice, m_mean, cell, {}, inputs[0]);
    cv::Mat1f pattern = centreOf(cell).reshape(1, taps);
    cv::Mat1f level;
    cv::reduce(pattern, level, 0, cv::REDUCE_AVG);
    pattern -= cv::repeat(level, taps, 1);
    return static_cast<float>(pattern.dot(cv::Mat1f(inputs)) / (pattern.dot(pattern) + 1));
}

LearningReport DenseModel::report() const
{
    if (m_people == 0) {
        return {Text::tr("Every cell uses the generic metric; nothing was learned from the gallery's labels.")};
    }
    LearningReport report{Text::tr("A metric for each of %1 cells was learned from %2 images of %3 people.")
                              .arg(cellCount)
                              .arg(m_images)
                              .arg(m_people)};
    for (int cell = 0; cell < cellCount; ++cell) {
        const auto corner = [&](double x, double y) {
            return m_frame.inUsualImage(cellCentre(cell) + cellStride * nodeStep * cv::Point2d(x, y));
        };
        report.patches.push_back({{corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)},
                                  m_metrics[cell].separation()});
    }
    return report;
}

QByteArray DenseModel::bytes() const
{
    QByteArray all;
    QDataStream stream(&all, QIODevice::WriteOnly);
    stream << denseModelVersion << m_images << m_people;
    // A stored model carries its own channels, so that it outlives a change of the generic model.
    writeMatrix(stream, m_channels);
    m_frame.write(stream);
    writeMatrix(stream, m_mean);
    // When nothing was learned the cells share one metric.
    for (int cell = 0; cell < (m_people > 0 ? cellCount : 1); ++cell) {
        m_metrics[cell].write(stream);
    }
    m_modes.write(stream);
    return all;
}

ModelPtr DenseModel::read(const QByteArray& bytes)
{
    QDataStream stream(bytes);
    auto model = std::make_shared<DenseModel>();
    quint8 version = 0;
    stream >> version >> model->m_images >> model->m_people;
    model->m_channels = readMatrix<float>(stream, latticeChannels, waveChannels + 1);
    if (cv::norm(model->m_channels, cv::NORM_INF) > 1e4) {
        stream.setStatus(QDataStream::ReadCorruptData); // The mixed channels would overflow.
    }
    model->m_mix = ChannelMix(model->m_channels);
    model->m_frame = GalleryFrame::read(stream);
    model->m_mean = cv::min(readMatrix<std::uint8_t>(stream, latticeNodes, latticeChannels), 2 * rowZero - 1);
    for (int cell = 0; cell < cellCount; ++cell) {
        const CellMetric metric = cell == 0 || model->m_people > 0 ? CellMetric::read(stream) : model->m_metrics[0];
        model->m_metrics.push_back(metric.centredOn(model->centreOf(cell)));
    }
    if (version >= 2) {
        model->m_modes = FaceModes::read(stream);
    }
    if (version < 1 || version > denseModelVersion || stream.status() != QDataStream::Ok || !stream.atEnd()) {
        throw InputError(Text::tr("The learned cell metrics are damaged"));
    }
    return model;
}

} // namespace partface
