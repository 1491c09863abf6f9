#pragma once

#include "core/metrics/score_matrix.h"

#include <limits>

// Everything in this folder is written for a similarity s, where higher is closer and s >= t accepts.
// One of our distances d has s = -d, and a threshold t on it is the distance -t.
namespace partface {

/// The similarity of a failed comparison: it ranks last and every threshold rejects it.
inline constexpr double failedSimilarity = -std::numeric_limits<double>::infinity();

/// One comparison.
struct Trial {
    double similarity = 0; ///< Finite, or failedSimilarity.
    int probe = 0;         ///< Index into Trials::probes.
    int image = 0;         ///< Index into Trials::gallery.
    bool mated = false;    ///< Both show one person.

    bool failed() const { return similarity == failedSimilarity; }
    bool acceptedAt(double threshold) const { return !failed() && similarity >= threshold; }
    bool operator==(const Trial&) const = default;
};

/// Comparisons, ours or another tool's: what every metric is computed from.
struct Trials {
    enum class Design {
        Search, ///< Probes against a gallery, so there are ranks.
        Pairs,  ///< One-to-one comparisons.
        Bare,   ///< Scores alone: there are no labels, and a trial's indices mean nothing.
    };

    Design design = Design::Search;
    std::vector<ScoreMatrix::Label> probes{};
    std::vector<ScoreMatrix::Label> gallery{};
    std::vector<Trial> all{};

    bool operator==(const Trials&) const = default;
};

/// What a probe is compared with: each person, through their closest image, or each image.
enum class By { Person, Image };

/// The comparisons of the labelled probes. Indices are the matrix's own rows and columns.
Trials trialsOf(const ScoreMatrix& scores, By by = By::Person);

/// Keeps only each probe's best trial with each person. Trials that are not a search stay as they are.
Trials bestOfEachPerson(const Trials& trials);

/// The non-mated trials that the threshold accepts, the most similar first.
std::vector<Trial> falseMatches(const Trials& trials, double threshold);

/// The mated trials that the threshold rejects, the least similar first.
std::vector<Trial> falseNonMatches(const Trials& trials, double threshold);

/// Whether lower scores look like the closer ones, as when distances were taken for similarities.
bool looksReversed(const Trials& trials);

} // namespace partface
