#pragma once

#include "core/dataset/item.h"
#include "core/metrics/score_matrix.h"
#include "core/pipeline/settings.h"

// The values that pass between the pipeline's stages. All are immutable once made, and cheap to share.
namespace partface {

/// The readable images of a labelled set. `items` and `faces` run in step.
struct Gallery : LabelledFaces {
    ImageSet items;
    std::vector<Skipped> skipped;
    Key key; ///< Stands for the faces and their labels.
};

using GalleryPtr = std::shared_ptr<const Gallery>;

/// Puts together faces that are already loaded. Throws InputError when there are none or one has no person.
GalleryPtr makeGallery(ImageSet items, std::vector<FacePtr> faces, std::vector<Skipped> skipped = {});

/// A model, pinned with what it was learned from.
struct Learned {
    QString method;
    ModelPtr model;
    Key key;       ///< Stands for the model.
    Key gallery;   ///< The key of the gallery that it was learned from.
    Values values; ///< Those of the Features and Learning stages.
    quint32 seed = 0;
    QByteArrayList faces{}; ///< The keys of the faces that it has seen.

    /// Whether it can be used with these settings at all.
    bool fits(const Settings& settings) const;
    /// Whether learning again would give another model.
    bool isStale(const Gallery& present, const Settings& settings) const;
};

/// A gallery ready for probes, under one method and one set of Features values.
struct Enrolment {
    GalleryPtr gallery;
    Settings settings; ///< Those that made it.
    std::optional<Learned> learned;
    std::vector<QByteArray> features; ///< One a gallery image.
    std::shared_ptr<const Matcher> matcher;
    Key key;

    /// The settings that differ in a way that the features cannot follow, each as a sentence; empty when none does.
    QStringList mismatches(const Settings& other) const;
    qsizetype byteSize() const;
};

using EnrolmentPtr = std::shared_ptr<const Enrolment>;

/// A person's closest gallery image.
struct Candidate {
    int person = 0; ///< Index into Gallery::people.
    int image = 0;  ///< Index into Gallery::items.
    Score score;
};

struct Identification {
    FacePtr probe;
    std::vector<Score> scores;         ///< One a gallery image.
    std::vector<Candidate> candidates; ///< One a person, best first.
    std::optional<Failure> failure;    ///< Set when no comparison gave a distance.
    std::optional<int> match;          ///< The best person, if within the threshold.
};

/// One probe against one gallery image, explained.
struct Comparison {
    Item probeItem;
    Item galleryItem;
    FacePtr probe;
    FacePtr gallery;
    Explanation explanation;
};

using ComparisonPtr = std::shared_ptr<const Comparison>;

/// A probe that is also a gallery image.
struct Duplicate {
    int probe = 0;
    int image = 0;
};

struct Evaluation {
    /// Its rows are the probes as given, and its columns the gallery's items. An unreadable probe fails everywhere.
    ScoreMatrix scores;
    ImageSet probes;
    std::vector<FacePtr> probeFaces; ///< Null for an unreadable probe.
    std::vector<Skipped> skipped;    ///< The unreadable probes.
    std::vector<Duplicate> duplicates;
    EnrolmentPtr enrolment;
    Settings settings;
};

using EvaluationPtr = std::shared_ptr<const Evaluation>;

} // namespace partface
