#include "core/methods/mlerpm/training_set.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/methods/mlerpm/set_distance.h"

#include <numeric>

namespace partface {
namespace {

constexpr std::size_t mostImages = 2000;
constexpr std::size_t mostOfOnePerson = 10;
constexpr int rivalsMet = 40;

} // namespace

TrainingSet::TrainingSet(const LabelledFaces& gallery, int centres, const Context& context)
    : m_context(context), m_featureOptions(readOptions<FeatureOptions>(context.values))
{
    chooseImages(gallery);
    parallelFor(static_cast<int>(m_images.size()), context.progress, Text::tr("Finding keypoints"), [&](int i) {
        m_images[i].features = findFeatures(*m_images[i].face, m_featureOptions, context.cache);
    });
    for (int centre = 0; centre < std::min<int>(centres, std::ssize(m_images)); ++centre) {
        m_candidates.push_back(chooseCandidates(centre));
    }
}

/// People with two images or more: everyone's first image, then everyone's second, and so on.
void TrainingSet::chooseImages(const LabelledFaces& gallery)
{
    std::vector<std::vector<Image>> people(gallery.people.size());
    for (std::size_t i = 0; i < gallery.faces.size(); ++i) {
        people[gallery.personOf[i]].push_back({gallery.faces[i], gallery.personOf[i]});
    }
    std::erase_if(people, [](const std::vector<Image>& images) { return images.size() < 2; });
    // Ordering by content makes the metric the same however the files are named.
    const auto place = [&](const Image& image) { return keyOf(m_context.seed, image.face->key); };
    for (std::vector<Image>& images : people) {
        std::ranges::sort(images, {}, place);
        images.resize(std::min(images.size(), mostOfOnePerson));
    }
    std::ranges::stable_sort(people, {}, [&](const std::vector<Image>& images) { return place(images[0]); });
    std::size_t taken = 0;
    std::size_t kept = 0;
    for (; kept < people.size() && taken < mostImages; ++kept) {
        taken += people[kept].size();
    }
    people.resize(kept);
    for (std::size_t turn = 0; turn < mostOfOnePerson; ++turn) {
        for (const std::vector<Image>& images : people) {
            if (turn < images.size()) {
                m_images.push_back(images[turn]);
            }
        }
    }
}

std::vector<int> TrainingSet::chooseCandidates(int centre) const
{
    std::vector<int> candidates(m_images.size());
    std::iota(candidates.begin(), candidates.end(), 0);
    cv::RNG random = randomFor(m_context.seed, QStringLiteral("rivals"), centre);
    shuffle(candidates, random);
    std::vector<int> chosen;
    int rivals = 0;
    for (const int image : candidates) {
        if (image != centre && (m_images[image].person == m_images[centre].person || rivals++ < rivalsMet)) {
            chosen.push_back(image);
        }
    }
    return chosen;
}

FloatRows TrainingSet::sampleDescriptors() const
{
    constexpr int mostSampled = 64;
    cv::Mat1f rows;
    for (int i = 0; i < std::min<int>(mostSampled, std::ssize(m_images)); ++i) {
        rows.push_back(m_images[i].features->descriptors.values());
    }
    return eigenRows(rows);
}

std::vector<TrainingSet::Neighbours> TrainingSet::neighbours(const Metric& metric, int centres, int count,
                                                             const QString& task) const
{
    std::vector<Features> features(m_images.size());
    parallelFor(static_cast<int>(features.size()), m_context.progress,
                [&](int i) { features[i] = metric.apply(*m_images[i].features); });
    const PairOptions options{.metricTrace = metric.trace(m_featureOptions.descriptor), .seed = m_context.seed};

    std::vector<Neighbours> all(std::min(centres, centreCount()));
    parallelFor(static_cast<int>(all.size()), m_context.progress, task, [&](int centre) {
        const ProbeFeatures probe(features[centre]);
        std::vector<std::pair<PairMatch, int>> matches;
        for (const int other : m_candidates[centre]) {
            m_context.progress.check();
            matches.emplace_back(matchPair(probe, features[other], options), other);
        }
        std::ranges::stable_sort(matches, std::less(), [](const auto& match) { return match.first.score; });
        std::array<int, 2> taken{};
        for (const auto& [match, other] : matches) {
            const bool same = m_images[other].person == m_images[centre].person;
            if (match.score.distance() && taken[same ? 1 : 0]++ < count) {
                all[centre].push_back(
                    {other, *match.score.distance(), same, trainingPair(centre, other, match, options)});
            }
        }
    });
    return all;
}

TrainingPair TrainingSet::trainingPair(int centre, int other, const PairMatch& match, const PairOptions& options) const
{
    using StoredRow = Eigen::Map<const Eigen::RowVectorX<std::int8_t>>;
    const Annealed& annealed = *match.annealed;
    const Descriptors& ours = m_images[centre].features->descriptors;
    const Descriptors& theirs = m_images[other].features->descriptors;
    FloatRows differences(match.probePoints.size(), ours.dimensions());
    Eigen::Index paired = 0;
    for (int i = 0; i < differences.rows(); ++i) {
        if (const auto j = partnerOf(annealed, i)) {
            differences.row(paired++) =
                std::sqrt(annealed.correspondence(i, *j)) *
                (StoredRow(ours.row(match.probePoints[i]), ours.dimensions()).cast<float>() -
                 StoredRow(theirs.row(match.galleryPoints[*j]), ours.dimensions()).cast<float>());
        }
    }
    const double scale = (1 + skewness(annealed.warp.affine)) / (annealed.mass * annealed.mass);
    return {differences.topRows(paired), scale * options.textureFactor() * options.metricTrace,
            scale * annealed.geometry};
}

} // namespace partface
