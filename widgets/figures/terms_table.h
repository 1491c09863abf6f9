#pragma once

#include "core/methods/explanation.h"
#include "widgets/figures/sheet.h"

namespace partface {

/// One or two distances, a column each, taken apart into their terms, a row each, with a bar for every value.
struct TermsTable {
    struct Column {
        QString heading;
        Score score;
        std::optional<Terms> terms;
    };

    std::vector<Column> columns;
    QString decidingKey{}; ///< The term to pick out.

    double height() const;
    /// Each term's row becomes a tile, counting from `firstTile`.
    void paint(Sheet& sheet, QRectF rect, int firstTile) const;
};

/// How much a term adds to the distance: its value, or for a product its logarithm.
double contributionOf(const Term& term, Terms::Rule rule);

} // namespace partface
