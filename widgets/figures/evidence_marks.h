#pragma once

#include "core/methods/explanation.h"
#include "widgets/figures/picture.h"
#include "widgets/figures/sheet.h"

// Where on a face the evidence lies: its cells, or else its regions, or else its kept pairs.

namespace partface {

/// In the order of the verdicts.
Legend verdictLegend();

/// Those of the cells, or else of the regions.
std::vector<Verdict> verdictsOf(const Explanation& parts);

/// The count of each verdict, after its name or in its place; or else that of the kept pairs.
Legend marksLegend(const Explanation& parts, bool named);

/// On the sheet, with the first corner again at the end.
QPolygonF cornersOf(const Cell& cell, const Picture& picture);

/// `side` says which face the picture shows. Cells lie on the gallery's alone.
void paintEvidenceMarks(Sheet& sheet, const Picture& picture, const Explanation& parts, Role side);

} // namespace partface
