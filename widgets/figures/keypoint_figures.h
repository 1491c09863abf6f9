#pragma once

#include "widgets/figures/face_pair.h"

#include <set>

// `keypoint` is an index into Matches::probe; the others dim round it.
namespace partface {

/// In the order of the legend of matchesFigure(), whose entries are its tiles.
inline constexpr std::array fates{Fate::Kept, Fate::Outlier, Fate::Rejected};

/// As in `--hide`.
QString fateName(Fate fate);

QStringList keypointArguments(std::optional<int> keypoint);

/// The pair that starts at a probe keypoint; null when there is none.
const KeypointMatch* pairOf(const Matches& matches, std::optional<int> keypoint);

/// One sentence on how far a probe keypoint got, and the stage that dropped it.
QString storyOf(const Matches& matches, int keypoint);

Figure keypointsFigure(const ComparisonPtr& comparison, std::optional<int> keypoint = {});

Figure matchesFigure(const ComparisonPtr& comparison, const std::set<Fate>& hidden = {},
                     std::optional<int> keypoint = {});

/// Both patches enlarged and turned upright, the distances, and the weight over the iterations.
Figure inspectorFigure(const ComparisonPtr& comparison, std::optional<int> keypoint);

} // namespace partface
