#pragma once

#include "core/pipeline/results.h"
#include "widgets/figures/picture.h"

namespace partface {

/// The two faces of a comparison, ready to draw.
struct FacePair {
    explicit FacePair(ComparisonPtr of);

    ComparisonPtr comparison;
    Photo probe;
    Photo gallery;

    const Explanation& explanation() const { return comparison->explanation; }
    /// Of both side by side, with their captions and a legend or a sentence.
    Height height() const;
    /// Captions two boxes side by side and returns them, the probe's first. The legend goes just below them, and
    /// with `switches` each of its entries is a tile.
    std::vector<QRectF> place(Sheet& sheet, const QRectF& rect, const Legend& legend = {}, bool switches = false) const;
};

/// "Distance 0.31", or why there is none.
QString scoreText(const Score& score);

/// The two faces alone, with a sentence under them.
Figure facesFigure(const ComparisonPtr& comparison, const QString& sentence);

/// The faces and the reason that a part is missing: the comparison's failure, or else `otherwise`.
Figure missingPartFigure(const ComparisonPtr& comparison, const QString& otherwise);

} // namespace partface
