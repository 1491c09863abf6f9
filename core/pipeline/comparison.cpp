// The pipeline's stages from a probe to scores and explanations.
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/methods/table.h"
#include "core/pipeline/pipeline.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace partface {
namespace {

/// A model that has seen a probe is replaced by one learned without that probe's fold of the gallery.
constexpr int foldCount = 5;

struct CachedScores {
    std::vector<Score> scores;

    qsizetype byteSize() const { return static_cast<qsizetype>(scores.size() * sizeof(Score)); }
};

/// Copies and edits of one file share a fold.
int foldOf(const Face& face)
{
    return static_cast<quint8>(face.checksum.front()) % foldCount;
}

bool samePixels(const cv::Mat1b& a, const cv::Mat1b& b)
{
    for (int y = 0; y < a.rows && a.size() == b.size(); ++y) {
        if (std::memcmp(a[y], b[y], a.cols) != 0) {
            return false;
        }
    }
    return a.size() == b.size();
}

/// The gallery images that are the probe's own photograph. One file may show several people.
std::vector<int> copiesOf(const Face& probe, const QString& person, const Gallery& gallery)
{
    std::vector<int> copies;
    for (int i = 0; i < std::ssize(gallery.faces); ++i) {
        const Face& face = *gallery.faces[i];
        if (samePixels(face.grey, probe.grey) ||
            (face.checksum == probe.checksum && gallery.items[i].person == person)) {
            copies.push_back(i);
        }
    }
    return copies;
}

/// The fold that the model must not have seen, if it has seen one of these images.
std::optional<int> foldToHide(const Enrolment& enrolment, const std::vector<int>& copies)
{
    for (const int image : copies) {
        const Face& face = *enrolment.gallery->faces[image];
        if (enrolment.learned && enrolment.learned->faces.contains(face.key)) {
            return foldOf(face);
        }
    }
    return std::nullopt;
}

void requireSameFeatures(const Enrolment& enrolment, const Settings& settings)
{
    if (const QStringList mismatches = enrolment.mismatches(settings); !mismatches.isEmpty()) {
        throw InputError(mismatches.join(' '));
    }
}

std::vector<Candidate> rankPeople(const std::vector<Score>& scores, const std::vector<int>& leftOut,
                                  const Gallery& gallery)
{
    std::vector<std::optional<Candidate>> best(gallery.people.size());
    for (int image = 0; image < std::ssize(scores); ++image) {
        std::optional<Candidate>& held = best[gallery.personOf[image]];
        if (!std::ranges::binary_search(leftOut, image) && (!held || scores[image] < held->score)) {
            held = {gallery.personOf[image], image, scores[image]};
        }
    }
    std::vector<Candidate> candidates;
    for (const std::optional<Candidate>& candidate : best) {
        if (candidate) {
            candidates.push_back(*candidate);
        }
    }
    std::ranges::stable_sort(candidates, std::less<>(), &Candidate::score);
    return candidates;
}

} // namespace

/// One probe, and the gallery as it may see it.
struct Pipeline::Trial {
    FacePtr probe;
    std::vector<int> leftOut;
    std::shared_ptr<const Matcher> matcher;
    Key enrolment;
};

EnrolmentPtr Pipeline::blindTo(const Enrolment& enrolment, int fold, const Progress& progress)
{
    const Gallery& gallery = *enrolment.gallery;
    ImageSet items;
    std::vector<FacePtr> faces;
    for (std::size_t i = 0; i < gallery.faces.size(); ++i) {
        if (foldOf(*gallery.faces[i]) != fold) {
            items.push_back(gallery.items[i]);
            faces.push_back(gallery.faces[i]);
        }
    }
    if (items.empty()) {
        // Nothing can be learned from a single image, so it stands in for an empty gallery.
        items = {gallery.items.front()};
        faces = {gallery.faces.front()};
    }
    Settings asLearned = enrolment.settings;
    asLearned.changes.insert(enrolment.learned->values);
    asLearned.seed = enrolment.learned->seed;
    const auto blind = learn(makeGallery(std::move(items), std::move(faces)), asLearned, progress);
    return enrol(enrolment.gallery, enrolment.settings, blind, progress);
}

Pipeline::Trial Pipeline::trialFor(const Enrolment& enrolment, const Item& probe, SelfMatch self,
                                   const Progress& progress)
{
    Trial trial{face(probe), {}, enrolment.matcher, enrolment.key};
    if (self == SelfMatch::LeaveOut) {
        trial.leftOut = copiesOf(*trial.probe, probe.person, *enrolment.gallery);
    }
    if (const std::optional<int> fold = foldToHide(enrolment, trial.leftOut)) {
        const EnrolmentPtr blind = blindTo(enrolment, *fold, progress);
        trial.matcher = blind->matcher;
        trial.enrolment = blind->key;
    }
    return trial;
}

std::vector<Score> Pipeline::scores(const Trial& trial, const Context& context)
{
    const Key key = keyOf(QString("scores"), trial.enrolment, trial.probe->key, context.values, context.seed,
                          QList<int>(trial.leftOut.begin(), trial.leftOut.end()));
    const auto make = [&] { return CachedScores{trial.matcher->score(*trial.probe, trial.leftOut, context)}; };
    return m_cache.get<CachedScores>(key, make)->scores;
}

Identification Pipeline::identify(const Enrolment& enrolment, const Item& probe, const Settings& settings,
                                  SelfMatch self, const Progress& progress)
{
    requireSameFeatures(enrolment, settings);
    const Trial trial = trialFor(enrolment, probe, self, progress);
    Identification result;
    result.probe = trial.probe;
    result.scores = scores(trial, contextFor(settings, progress));
    result.candidates = rankPeople(result.scores, trial.leftOut, *enrolment.gallery);
    if (result.candidates.empty()) {
        return result;
    }
    const Candidate& best = result.candidates.front();
    const std::optional<double> threshold = settings.matchThreshold();
    result.failure = best.score.failure();
    if (!result.failure && (!threshold || *best.score.distance() <= *threshold)) {
        result.match = best.person;
    }
    return result;
}

ComparisonPtr Pipeline::explain(const Enrolment& enrolment, const Item& probe, int image, const Settings& settings,
                                SelfMatch self, const Progress& progress)
{
    requireSameFeatures(enrolment, settings);
    const Trial trial = trialFor(enrolment, probe, self, progress);
    const Gallery& gallery = *enrolment.gallery;
    return std::make_shared<const Comparison>(
        Comparison{probe, gallery.items.at(image), trial.probe, gallery.faces.at(image),
                   trial.matcher->explain(*trial.probe, image, trial.leftOut, contextFor(settings, progress))});
}

ComparisonPtr Pipeline::preview(const Enrolment& enrolment, const Item& probe, int image, const Settings& settings,
                                SelfMatch self, const Progress& progress)
{
    if (enrolment.mismatches(settings).isEmpty()) {
        return explain(enrolment, probe, image, settings, self, progress);
    }
    const Gallery& gallery = *enrolment.gallery;
    const Method method = methodNamed(settings.method);
    const bool keepsModel = !method.learn || (enrolment.learned && enrolment.learned->fits(settings));
    const bool isCopy = self == SelfMatch::LeaveOut && !copiesOf(*face(probe), probe.person, gallery).empty();
    if (!method.pairwise || !keepsModel || isCopy) {
        const EnrolmentPtr whole = enrol(enrolment.gallery, settings, enrolment.learned, progress);
        return explain(*whole, probe, image, settings, self, progress);
    }
    const GalleryPtr one = makeGallery({gallery.items.at(image)}, {gallery.faces.at(image)});
    return explain(*enrol(one, settings, enrolment.learned, progress.quiet()), probe, 0, settings, SelfMatch::Compare,
                   progress);
}

ComparisonPtr Pipeline::match(const Item& probe, const Item& galleryImage, const Settings& settings,
                              const std::optional<Learned>& pinned, const Progress& progress)
{
    Item only = galleryImage;
    if (only.person.isEmpty()) {
        only.person = Text::tr("Gallery image");
    }
    const GalleryPtr one = makeGallery({only}, {face(only)});
    return explain(*enrol(one, settings, pinned, progress), probe, 0, settings, SelfMatch::Compare, progress);
}

EvaluationPtr Pipeline::evaluate(const EnrolmentPtr& enrolment, const ImageSet& probes, const Settings& settings,
                                 const Progress& progress)
{
    requireSameFeatures(*enrolment, settings);
    const Gallery& gallery = *enrolment->gallery;
    const int count = static_cast<int>(probes.size());
    auto result = std::make_shared<Evaluation>();
    result->probes = probes;
    result->enrolment = enrolment;
    result->settings = settings;

    std::vector<Trial> trials(count, {nullptr, {}, enrolment->matcher, enrolment->key});
    std::vector<QString> reasons(count);
    parallelFor(count, progress, Text::tr("Reading images"), [&](int i) {
        try {
            trials[i].probe = face(probes[i]);
            trials[i].leftOut = copiesOf(*trials[i].probe, probes[i].person, gallery);
        } catch (const InputError& error) {
            reasons[i] = error.message();
        }
    });

    std::array<EnrolmentPtr, foldCount> blind;
    for (int i = 0; i < count; ++i) {
        Trial& trial = trials[i];
        result->scores.probes.push_back({probes[i].path, probes[i].person});
        result->probeFaces.push_back(trial.probe);
        if (!trial.probe) {
            result->skipped.push_back({probes[i].path, reasons[i]});
        }
        for (const int image : trial.leftOut) {
            result->duplicates.push_back({i, image});
        }
        if (const std::optional<int> fold = foldToHide(*enrolment, trial.leftOut)) {
            blind[*fold] = blind[*fold] ? blind[*fold] : blindTo(*enrolment, *fold, progress);
            trial.matcher = blind[*fold]->matcher;
            trial.enrolment = blind[*fold]->key;
        }
    }
    for (const Item& item : gallery.items) {
        result->scores.gallery.push_back({item.path, item.person});
    }

    const std::size_t width = gallery.items.size();
    const Context context = contextFor(settings, progress.quiet());
    result->scores.cells.assign(count * width, Score(Failure::Unreadable));
    parallelFor(count, progress, Text::tr("Scoring probes"), [&](int i) {
        if (!trials[i].probe) {
            return;
        }
        const auto row = result->scores.cells.begin() + static_cast<std::ptrdiff_t>(i * width);
        std::ranges::copy(scores(trials[i], context), row);
        for (const int image : trials[i].leftOut) {
            row[image].reset();
        }
    });
    return result;
}

} // namespace partface
