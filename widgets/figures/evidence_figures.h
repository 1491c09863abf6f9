#pragma once

#include "widgets/figures/face_pair.h"

namespace partface {

/// The map of cells and the score's terms. Each term's row is a tile; `cell` is outlined.
Figure evidenceFigure(const ComparisonPtr& comparison, std::optional<int> cell = {});

/// Who won, and by which term.
QString verdictOf(const Comparison& mate, const Comparison& rival);

/// The mate is tile 0 and the rival tile 1.
Figure rivalsFigure(const ComparisonPtr& mate, const ComparisonPtr& rival);

} // namespace partface
