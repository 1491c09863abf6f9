#include "core/methods/dense/dense_matcher.h"

#include "core/base/parallel.h"
#include "core/methods/dense/dense_explanation.h"

#include <list>

namespace partface {
namespace {

// Poses that fit at least this share as well as the best are compared with the gallery.
constexpr double closeFit = 0.8;
// A pose that fits this well has found a face, whatever the framing suggests.
constexpr double clearFaceFit = 4.5;
// How many deviations of lead one unit of fit is worth, in choosing between poses.
constexpr double fitWeight = 3;
// A person's say in the alignment falls by a factor of e for this much less evidence than the best.
constexpr float leaderSpread = 4;

struct Poses {
    std::vector<Pose> all;

    // With its key and the cache's own records.
    qsizetype byteSize() const { return 256 + std::ssize(all) * qsizetype(sizeof(Pose)); }
};

/// The poses that are worth comparing with the gallery.
std::vector<Pose> likelyPoses(const LogImage& image, const GalleryFrame& frame, const PoseOptions& search)
{
    std::vector<Pose> poses = frame.face().search(image, search.degrees, search.candidates);
    const double bestFit = poses.front().fit;
    poses.erase(
        std::find_if(poses.begin() + 1, poses.end(), [&](const Pose& pose) { return pose.fit < closeFit * bestFit; }),
        poses.end());
    // A large cover misleads the search, so a probe of the gallery's shape is also tried as it is framed.
    if (const std::optional<Affine> usual = frame.usualPose(image.values.size())) {
        const bool trusted = frame.isSteady() && bestFit < clearFaceFit;
        poses.insert(poses.begin(), {*usual, bestFit + (trusted ? 1 : -0.3)});
    }
    return poses;
}

} // namespace

struct DenseMatcher::Probe {
    LogImage image;
    Key key;               ///< Stands for the face and this matcher.
    Cache* kept = nullptr; ///< Where its cells are kept, when it is being explained.
};

/// Each person's mean, as this probe may see it.
struct DenseMatcher::People {
    std::vector<const CellCodes*> codes;
    std::list<CellCodes> remade; ///< The means that had to do without an image.
};

/// The probe under one warp, against the people's means.
struct DenseMatcher::View {
    std::shared_ptr<const ProbeCells> probe;
    cv::Mat1f likeness;
    EvidenceScale scale;
    std::vector<std::optional<float>> evidence;

    View(std::shared_ptr<const ProbeCells> cells, const People& people, const EvidenceOptions& options)
        : probe(std::move(cells)), likeness(probe->likeness(people.codes)),
          scale(*probe, likeness, people.codes, options.power), evidence(scale.evidence(likeness, people.codes))
    {
    }

    std::optional<float> most() const { return *std::ranges::max_element(evidence); }

    /// By how many deviations the best person leads the runners-up.
    double lead() const
    {
        std::vector<float> known;
        known.reserve(evidence.size());
        for (const std::optional<float>& one : evidence) {
            known.push_back(one.value_or(0));
        }
        const Cohort cohort = Cohort::of(known);
        return (most().value_or(0) - cohort.level) / cohort.spread;
    }

    /// The people with the most evidence, with weights that sum to 1.
    std::vector<Leader> leaders(const People& people) const
    {
        std::vector<Leader> found;
        float total = 0;
        const float best = most().value_or(0);
        for (std::size_t person = 0; person < evidence.size(); ++person) {
            const float weight = evidence[person] ? std::exp((*evidence[person] - best) / leaderSpread) : 0;
            if (weight > 0.1F) {
                found.push_back({people.codes[person], weight});
                total += weight;
            }
        }
        for (Leader& leader : found) {
            leader.weight /= total;
        }
        return found;
    }
};

struct DenseMatcher::Outcome {
    View view;
    Refinement refinement;
    std::vector<std::optional<DenseEvidence>> evidence; ///< For each image.
};

DenseMatcher::DenseMatcher(const LabelledFaces& gallery, const std::vector<QByteArray>& features, const ModelPtr& model,
                           const Progress& progress)
    : m_model(std::static_pointer_cast<const DenseModel>(model)), m_images(features.begin(), features.end()),
      m_personOf(gallery.personOf), m_imagesOf(gallery.people.size()), m_means(gallery.people.size())
{
    for (int image = 0; image < std::ssize(m_images); ++image) {
        m_imageCodes.push_back(&m_images[image].cells());
        m_imagesOf[m_personOf[image]].push_back(image);
    }
    parallelFor(static_cast<int>(m_means.size()), progress, [&](int person) { m_means[person] = meanOf(person, {}); });
}

CellCodes DenseMatcher::meanOf(int person, std::span<const int> leftOut) const
{
    std::vector<const ImageCodes*> images;
    for (const int image : m_imagesOf[person]) {
        if (std::ranges::find(leftOut, image) == leftOut.end()) {
            images.push_back(&m_images[image]);
        }
    }
    return meanCodes(images, *m_model);
}

DenseMatcher::People DenseMatcher::peopleWithout(std::span<const int> leftOut) const
{
    People people;
    for (const CellCodes& mean : m_means) {
        people.codes.push_back(&mean);
    }
    for (const int image : leftOut) {
        people.codes[m_personOf[image]] = &people.remade.emplace_back(meanOf(m_personOf[image], leftOut));
    }
    return people;
}

std::vector<Pose> DenseMatcher::posesOf(const Probe& probe, const Context& context) const
{
    const auto search = readOptions<PoseOptions>(context.values);
    const Key key = keyOf(QString("poses"), probe.key, search.degrees, search.candidates);
    const auto make = [&] { return Poses{likelyPoses(probe.image, m_model->frame(), search)}; };
    return context.cache.get<Poses>(key, make)->all;
}

std::shared_ptr<const ProbeCells> DenseMatcher::cellsOf(const Probe& probe, const Warp& toFrame, bool shifts) const
{
    const auto make = [&] { return ProbeCells(probe.image, toFrame, *m_model, shifts); };
    if (probe.kept == nullptr) {
        return std::make_shared<const ProbeCells>(make());
    }
    QList<double> numbers(std::begin(toFrame.affine.val), std::end(toFrame.affine.val));
    numbers << toFrame.sigma;
    for (std::size_t i = 0; i < toFrame.anchors.size(); ++i) {
        numbers << toFrame.anchors[i].x << toFrame.anchors[i].y << toFrame.weights[i].x << toFrame.weights[i].y;
    }
    return probe.kept->get<ProbeCells>(keyOf(QString("cells"), probe.key, numbers, shifts), make);
}

DenseMatcher::View DenseMatcher::bestView(const Probe& probe, const People& people, const Context& context) const
{
    const auto options = readOptions<EvidenceOptions>(context.values);
    std::optional<View> best;
    double bestWorth = 0;
    for (const Pose& pose : posesOf(probe, context)) {
        context.progress.check();
        View view(cellsOf(probe, {pose.toFrame}, options.shifts), people, options);
        const double worth = view.lead() + fitWeight * pose.fit;
        if (!best || worth > bestWorth) {
            best = std::move(view);
            bestWorth = worth;
        }
    }
    return *std::move(best);
}

std::vector<std::optional<float>> DenseMatcher::imageEvidence(const View& view, const Progress& progress) const
{
    // The likenesses of this many images are still in the processor's cache when their evidence is summed.
    constexpr int lot = 720;
    const auto count = static_cast<int>(m_images.size());
    std::vector<std::optional<float>> evidence(count);
    parallelFor(cv::divUp(count, lot), progress, [&](int index) {
        const int first = index * lot;
        const auto codes = std::span(m_imageCodes).subspan(first, std::min(lot, count - first));
        std::ranges::copy(view.scale.evidence(view.probe->likeness(codes), codes), evidence.begin() + first);
    });
    return evidence;
}

DenseMatcher::Outcome DenseMatcher::compare(const Probe& probe, std::span<const int> leftOut,
                                            const Context& context) const
{
    const auto options = readOptions<EvidenceOptions>(context.values);
    const People people = peopleWithout(leftOut);
    View view = bestView(probe, people, context);
    Refinement refinement =
        refine(*view.probe, view.scale, view.leaders(people), readOptions<PoseOptions>(context.values),
               readOptions<AnnealOptions>(context.values), context.seed, probe.kept != nullptr);
    if (refinement.alignment.iterations > 0) {
        view = View(cellsOf(probe, refinement.toFrame, options.shifts), people, options);
    }

    const std::vector<std::optional<float>> ofImages = imageEvidence(view, context.progress);
    const auto share = static_cast<float>(options.personShare);
    std::vector<std::optional<DenseEvidence>> evidence(m_images.size());
    std::vector<float> bestOfPeople;
    for (int person = 0; person < std::ssize(m_means); ++person) {
        std::optional<float> best;
        for (const int i : m_imagesOf[person]) {
            if (ofImages[i]) {
                evidence[i] = {share * view.evidence[person].value_or(0), (1 - share) * *ofImages[i], {}};
                if (std::ranges::find(leftOut, i) == leftOut.end()) {
                    best = std::max(best, std::optional(evidence[i]->person + evidence[i]->image));
                }
            }
        }
        if (best) {
            bestOfPeople.push_back(*best);
        }
    }
    const Cohort cohort = Cohort::of(options.cohort ? bestOfPeople : std::vector<float>());
    for (std::optional<DenseEvidence>& one : evidence) {
        if (one) {
            one->cohort = cohort;
        }
    }
    return {std::move(view), std::move(refinement), std::move(evidence)};
}

std::vector<Score> DenseMatcher::score(const Face& face, std::span<const int> leftOut, const Context& context) const
{
    const Probe probe{LogImage(face), keyOf(m_identity, face.key)};
    std::vector<Score> scores(m_images.size(), Failure::Featureless);
    if (!probe.image.isFlat()) {
        std::ranges::transform(compare(probe, leftOut, context).evidence, scores.begin(), denseScore);
    }
    return scores;
}

Explanation DenseMatcher::explain(const Face& face, int image, std::span<const int> leftOut,
                                  const Context& context) const
{
    const Probe probe{LogImage(face), keyOf(m_identity, face.key), &m_inspected};
    if (probe.image.isFlat()) {
        return {};
    }
    Outcome outcome = compare(probe, leftOut, context);
    const View& view = outcome.view;
    const auto share = static_cast<float>(readOptions<EvidenceOptions>(context.values).personShare);
    const cv::Mat1f likeness = share * view.likeness.col(m_personOf[image]) +
                               (1 - share) * view.probe->likeness(std::span(m_imageCodes).subspan(image, 1));
    Explanation explanation =
        explainDense(std::move(outcome.refinement), outcome.evidence[image], m_images[image].pose());
    explanation.cells = evidenceMap(*view.probe, view.scale, likeness, m_images[image], *m_model);
    return explanation;
}

qsizetype DenseMatcher::byteSize() const
{
    return std::ssize(m_means) * qsizetype(sizeof(CellCodes)) + inspectedBytes;
}

} // namespace partface
