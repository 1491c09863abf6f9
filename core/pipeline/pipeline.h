#pragma once

#include "core/pipeline/results.h"

namespace partface {

/// What to do with a probe that is also in the gallery.
enum class SelfMatch {
    Compare,  ///< Treat it as any other probe.
    LeaveOut, ///< Keep it from its own comparison, and from the model that scores it.
};

/// The only route to a result. Each stage is cached under its options and its inputs' keys, so a call redoes only
/// what changed. Safe from several threads at once. Calls throw InputError, UsageError and Cancelled.
class Pipeline {
public:
    explicit Pipeline(qsizetype cacheBytes = Cache::defaultBytes) : m_cache(cacheBytes) {}

    FacePtr face(const Item& item);

    /// Unreadable files, and copies of a person's other images, are skipped and listed.
    GalleryPtr load(const ImageSet& items, const Progress& progress = {});

    /// Empty for a method that learns nothing.
    std::optional<Learned> learn(const GalleryPtr& gallery, const Settings& settings, const Progress& progress = {});

    /// Uses the pinned model if it fits the settings, however stale, and otherwise learns one.
    EnrolmentPtr enrol(const GalleryPtr& gallery, const Settings& settings, const std::optional<Learned>& pinned = {},
                       const Progress& progress = {});

    /// Makes an enrolment from stored features, one a gallery image. Those that are empty are computed.
    EnrolmentPtr restore(const GalleryPtr& gallery, const Settings& settings, const std::optional<Learned>& learned,
                         std::vector<QByteArray> features, const Progress& progress = {});

    /// `settings` may differ from the enrolment's at the Matching stage; a mismatch elsewhere throws InputError.
    Identification identify(const Enrolment& enrolment, const Item& probe, const Settings& settings,
                            SelfMatch self = SelfMatch::Compare, const Progress& progress = {});

    /// Reruns one comparison of identify() with its parts, and gives the same score.
    ComparisonPtr explain(const Enrolment& enrolment, const Item& probe, int image, const Settings& settings,
                          SelfMatch self = SelfMatch::Compare, const Progress& progress = {});

    /// As explain(), when the Features values have moved since the enrolment. For a pairwise method it describes
    /// that one gallery image alone, so the pair follows a slider long before the whole gallery does.
    ComparisonPtr preview(const Enrolment& enrolment, const Item& probe, int image, const Settings& settings,
                          SelfMatch self = SelfMatch::Compare, const Progress& progress = {});

    /// A bare pair: a gallery of one.
    ComparisonPtr match(const Item& probe, const Item& galleryImage, const Settings& settings,
                        const std::optional<Learned>& pinned = {}, const Progress& progress = {});

    /// Scores every probe, with SelfMatch::LeaveOut. A probe's row does not depend on the other probes.
    EvaluationPtr evaluate(const EnrolmentPtr& enrolment, const ImageSet& probes, const Settings& settings,
                           const Progress& progress = {});

private:
    struct Trial;

    Context contextFor(const Settings& settings, const Progress& progress);
    Trial trialFor(const Enrolment& enrolment, const Item& probe, SelfMatch self, const Progress& progress);
    EnrolmentPtr blindTo(const Enrolment& enrolment, int fold, const Progress& progress);
    std::vector<Score> scores(const Trial& trial, const Context& context);

    Cache m_cache;
};

} // namespace partface
