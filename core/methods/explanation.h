#pragma once

#include "core/features/keypoint.h"
#include "core/image/face.h"
#include "core/methods/score.h"
#include "core/methods/warp.h"

#include <QString>

#include <array>
#include <optional>
#include <vector>

// The typed parts in which a method explains one comparison. Positions are in each image's working frame.
namespace partface {

/// How far a probe keypoint got.
enum class Fate {
    Rejected, ///< It failed the ratio test.
    Outlier,  ///< It passed the test, and the alignment left it unpaired.
    Kept,
};

struct KeypointMatch {
    int probe = 0;     ///< Index into Matches::probe.
    int gallery = 0;   ///< Index into Matches::gallery: its final partner if kept, else its nearest neighbour.
    float nearest = 0; ///< Descriptor distances, not squared.
    float second = 0;
    Fate fate = Fate::Rejected;
    float weight = 0; ///< The final m_ij.
};

struct Matches {
    std::vector<Keypoint> probe;
    std::vector<Keypoint> gallery;
    std::vector<KeypointMatch> pairs; ///< At most one a probe keypoint.
    double ratio = 1;                 ///< A pair passes when nearest < ratio * second.
};

struct PointPair {
    cv::Point2d probe;
    cv::Point2d gallery;
    double weight = 0;
};

/// The warp that the score used, and the pairs that hold it.
struct Alignment {
    Warp warp;
    std::vector<PointPair> pairs;
    int iterations = 0;
};

/// The terms of Weng's Eq. 1, each with its sign and weight.
struct Energy {
    double geometry = 0;
    double texture = 0;
    double reward = 0;
    double entropy = 0;
    double bending = 0;

    double total() const { return geometry + texture + reward + entropy + bending; }
};

struct AnnealingFrame {
    double temperature = 0;
    double lambda2 = 0;
    Energy energy;
    double mass = 0;          ///< The sum of m_ij outside the outlier slots.
    Warp warp;                ///< After this iteration.
    cv::Mat1f correspondence; ///< A row a probe point, a column a gallery point; the last of each is the outlier slot.
};

struct Trace {
    std::vector<int> probePoints;   ///< For each row of the correspondence, an index into Matches::probe.
    std::vector<int> galleryPoints; ///< For each column, an index into Matches::gallery.
    std::vector<AnnealingFrame> frames;
    bool converged = false; ///< It stopped early, rather than at the end of the schedule.
};

enum class Verdict { For, Against, Covered };

/// One cell of the aligned overlap, on the gallery image.
struct Cell {
    std::array<cv::Point2f, 4> corners; ///< Cells tile the overlap without covering one another.
    float similarity = 0;               ///< From -1 to 1.
    float evidence = 0;                 ///< From -1, firmly against, to 1, firmly for.
    Verdict verdict = Verdict::Covered;
};

/// Dempster-Shafer masses; they sum to 1.
struct Masses {
    double same = 0;
    double different = 0;
    double either = 1;
};

/// The graphs round one landmark on both faces.
struct RegionGraphs {
    QString name; ///< Translated.
    double probeRadius = 0;
    double galleryRadius = 0;
    std::vector<Keypoint> probeNodes;
    std::vector<Keypoint> galleryNodes;
    /// P of Gupta's Eq. 3 at each round: a row a probe node, a column a gallery node; the last column is "none".
    std::vector<cv::Mat1f> rounds;
    std::vector<double> changes; ///< The left side of Eq. 5 at each round.
    double score = 0;
    double reliability = 0; ///< Zero for a hidden region, which abstains.
    Masses masses;
};

struct Regions {
    Landmarks probe;
    Landmarks gallery;
    std::vector<RegionGraphs> regions; ///< In the order of the fields of Landmarks.
    double conflict = 0;
    Masses fused;
};

struct Term {
    QString key; ///< Stable, for JSON.
    QString label;
    QString help;
    double value = 0; ///< Lower speaks for the match.
};

/// The distance taken apart: the terms give it exactly.
struct Terms {
    enum class Rule { Sum, Product };

    Rule rule = Rule::Sum;
    std::vector<Term> terms;
};

/// A view shows the parts that are there. A failed comparison has the parts that it got to.
struct Explanation {
    Score score;
    std::optional<Matches> matches;
    std::optional<Alignment> alignment;
    std::optional<Trace> trace;
    std::optional<std::vector<Cell>> cells;
    std::optional<Regions> regions;
    std::optional<Terms> terms;
};

} // namespace partface
