#include "widgets/figures/terms_table.h"

#include "core/base/text.h"

#include <cmath>

namespace partface {
namespace {

constexpr double termRowHeight = 24;

/// The terms that name the rows: the longest list.
Terms rowsOf(const TermsTable& table)
{
    Terms rows;
    for (const TermsTable::Column& column : table.columns) {
        if (column.terms && column.terms->terms.size() > rows.terms.size()) {
            rows = *column.terms;
        }
    }
    return rows;
}

} // namespace

double contributionOf(const Term& term, Terms::Rule rule)
{
    return rule == Terms::Rule::Sum ? term.value : std::log(std::max(term.value, 1e-6));
}

double TermsTable::height() const
{
    return termRowHeight * static_cast<double>(rowsOf(*this).terms.size() + 2);
}

void TermsTable::paint(Sheet& sheet, QRectF rect, int firstTile) const
{
    const Style& style = sheet.style();
    const Terms rows = rowsOf(*this);
    const QString total = rows.terms.empty()              ? Text::tr("Distance")
                          : rows.rule == Terms::Rule::Sum ? Text::tr("Distance, their sum")
                                                          : Text::tr("Distance, their product");
    const QString heading = Text::tr("Lower speaks for a match");
    double labelWidth = std::max(sheet.widthOf(total, Type::Strong), sheet.widthOf(heading, Type::Note));
    double valueWidth = sheet.widthOf(Text::tr("none"), Type::Strong);
    double least = 0;
    double most = 1e-9;
    for (const Column& column : columns) {
        valueWidth = std::max(valueWidth, sheet.widthOf(numberText(column.score.distance().value_or(0)), Type::Strong));
        for (const Term& term : column.terms.value_or(Terms()).terms) {
            valueWidth = std::max(valueWidth, sheet.widthOf(numberText(term.value), Type::Strong));
            labelWidth = std::max(labelWidth, sheet.widthOf(term.label, Type::Strong));
            least = std::min(least, contributionOf(term, rows.rule));
            most = std::max(most, contributionOf(term, rows.rule));
        }
    }
    const auto count = static_cast<double>(columns.size());
    labelWidth = std::min(labelWidth + gutter, rect.width() - (valueWidth + 30) * count);
    const double rowHeight = std::min(termRowHeight, termRowHeight * rect.height() / height());
    const auto cellOf = [&](const QRectF& row, std::size_t column) {
        const double width = (row.width() - labelWidth) / count;
        return QRectF(row.left() + labelWidth + width * static_cast<double>(column) + 4, row.top(), width - 8,
                      row.height());
    };
    const auto nextRow = [&](const QString& label, Type type) {
        const QRectF row = cutTop(rect, rowHeight);
        sheet.text({row.left() + 4, row.top(), labelWidth - 4, row.height()}, label, type);
        return row;
    };

    const QRectF top = nextRow(heading, Type::Note);
    for (const Term& named : rows.terms) {
        const bool deciding = !decidingKey.isEmpty() && named.key == decidingKey;
        if (deciding) {
            sheet.box({rect.topLeft(), QSizeF(rect.width(), rowHeight)}, style.rule, 4);
        }
        const QRectF row = nextRow(named.label, deciding ? Type::Strong : Type::Body);
        sheet.add({Role::Tile, row, firstTile++});
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const std::vector<Term> terms = columns[i].terms.value_or(Terms()).terms;
            const auto term = std::ranges::find(terms, named.key, &Term::key);
            if (term == terms.end()) {
                continue;
            }
            QRectF cell = cellOf(row, i);
            sheet.text(cutLeft(cell, valueWidth, 8), numberText(term->value), deciding ? Type::Strong : Type::Body,
                       Qt::AlignRight);
            const auto x = [&](double value) { return cell.left() + cell.width() * (value - least) / (most - least); };
            const QRectF bar(QPointF(x(0), cell.center().y() - 5),
                             QPointF(x(contributionOf(*term, rows.rule)), cell.center().y() + 5));
            sheet.box(bar.normalized(), style.series(static_cast<int>(i)), 1.5);
            sheet.line({x(0), cell.top()}, {x(0), cell.bottom()}, {style.muted, 0.7});
        }
    }
    sheet.line(rect.topLeft(), rect.topRight(), {style.muted, 0.7});
    const QRectF bottom = nextRow(total, Type::Strong);
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const std::optional<float> distance = columns[i].score.distance();
        QRectF cell = cellOf(bottom, i);
        sheet.text(cellOf(top, i), columns[i].heading, Type::Strong);
        sheet.text(cutLeft(cell, valueWidth), distance ? numberText(*distance) : Text::tr("none"), Type::Strong,
                   Qt::AlignRight);
        if (rows.rule == Terms::Rule::Product && i + 1 == columns.size() &&
            cell.width() > sheet.widthOf(Text::tr("log scale"), Type::Note) + 6) {
            sheet.text(cell, Text::tr("log scale"), Type::Note, Qt::AlignRight);
        }
    }
}

} // namespace partface
