#include "widgets/figures/evidence_figures.h"

#include "core/base/text.h"
#include "widgets/figures/evidence_marks.h"
#include "widgets/figures/terms_table.h"
#include "widgets/figures/warp_figure.h"

namespace partface {
namespace {

/// What each term means, if there is room for them all.
void paintGlossary(Sheet& sheet, QRectF rect, const Terms& terms)
{
    QStringList lines;
    double height = 0;
    for (const Term& term : terms.terms) {
        // Terms that mean the same share a line.
        QStringList labels;
        for (const Term& other : terms.terms) {
            if (other.help == term.help) {
                labels << other.label;
            }
        }
        if (labels.front() != term.label) {
            continue;
        }
        lines << Text::tr("%1: %2").arg(labels.join(QStringLiteral(", ")), term.help);
        height += sheet.heightOf(lines.back(), rect.width(), Type::Note) + 4;
    }
    for (const QString& line : height <= rect.height() ? lines : QStringList()) {
        sheet.paragraph(rect, line, Type::Note);
        cutTop(rect, 4);
    }
}

/// The term that did most for the winner; null when the two have none in common.
const Term* decidingTerm(const Explanation& winner, const Explanation& loser)
{
    if (!winner.terms || !loser.terms || !loser.score.distance()) {
        return nullptr;
    }
    const Term* deciding = nullptr;
    double widest = 0;
    for (const Term& term : winner.terms->terms) {
        const auto other = std::ranges::find(loser.terms->terms, term.key, &Term::key);
        if (other != loser.terms->terms.end()) {
            const double gap = contributionOf(*other, loser.terms->rule) - contributionOf(term, winner.terms->rule);
            deciding = gap > widest ? &term : deciding;
            widest = std::max(widest, gap);
        }
    }
    return deciding;
}

QString cellText(const Cell& cell)
{
    return (cell.verdict == Verdict::For       ? Text::tr("This cell speaks for the match. Its similarity is %1.")
            : cell.verdict == Verdict::Against ? Text::tr("This cell speaks against the match. Its similarity is %1.")
                                               : Text::tr("This cell was judged covered. Its similarity is %1."))
        .arg(numberText(cell.similarity));
}

} // namespace

Figure evidenceFigure(const ComparisonPtr& comparison, std::optional<int> cell)
{
    const Explanation& parts = comparison->explanation;
    if (!parts.cells && !parts.terms) {
        return missingPartFigure(comparison,
                                 Text::tr("%1. This method does not split it into parts.").arg(scoreText(parts.score)));
    }
    const FacePair faces(comparison);
    const TermsTable table{{{{}, parts.score, parts.terms}}};
    const bool mapped = parts.cells && parts.alignment;
    const Photo first = mapped ? Warped(faces, parts.alignment->warp).photo() : faces.probe;
    const double aspect = first.aspect() + faces.gallery.aspect();
    const auto draw = [=](Sheet& sheet, QRectF rect) {
        const Explanation& explanation = faces.explanation();
        const Legend legend = marksLegend(explanation, true);
        const double foot = legend.empty() ? 0 : lineHeight + 4;
        QRectF side = cutTable(rect, table.height(), aspect * 1.02, captionRoom + foot);
        table.paint(sheet, cutTop(side, table.height(), gutter), 0);
        paintGlossary(sheet, side.adjusted(4, 0, 0, 0), explanation.terms.value_or(Terms()));
        cutBottom(rect, foot);
        const std::vector<QRectF> boxes = rowOf(rect, {first.aspect(), faces.gallery.aspect()}, captionRoom);
        if (sheet.style().overlays) {
            sheet.legend({rect.left(), boxes[0].bottom() + 4, rect.width(), lineHeight}, legend);
        }
        sheet.caption(boxes[0], mapped ? Text::tr("Warped probe") : Text::tr("Probe"), nameOf(comparison->probeItem));
        sheet.caption(boxes[1], Text::tr("Gallery"), nameOf(comparison->galleryItem));
        const auto point = [&](const Picture& picture) {
            if (cell && sheet.style().overlays) {
                sheet.line(cornersOf((*explanation.cells)[*cell], picture), {onPhoto::chosen, 2, Qt::SolidLine, true});
            }
        };
        if (const Picture picture(sheet, boxes[0], first, mapped ? Role::Gallery : Role::Probe, mapped ? 1 : 0);
            mapped) {
            point(picture);
        } else {
            paintEvidenceMarks(sheet, picture, explanation, Role::Probe);
        }
        const Picture picture(sheet, boxes[1], faces.gallery, Role::Gallery);

        paintEvidenceMarks(sheet, picture, explanation, Role::Gallery);
        point(picture);
        if (cell && sheet.style().onScreen) {
            sheet.badge(boxes[0] | boxes[1], cellText((*explanation.cells)[*cell]), Qt::AlignHCenter | Qt::AlignBottom);
        }
    };
    return {QStringLiteral("evidence"), Text::tr("Evidence"), withTable(shaped(1.02 * aspect, 2.4), table.height()),
            draw, cell ? cellText((*parts.cells)[*cell]) : scoreText(parts.score)};
}

QString verdictOf(const Comparison& mate, const Comparison& rival)
{
    const Explanation& ours = mate.explanation;
    const Explanation& theirs = rival.explanation;
    if (ours.score.failure()) {
        return Text::tr("The true person has no distance: %1.").arg(failureText(*ours.score.failure()));
    }
    if (theirs.score.failure()) {
        return Text::tr("The true person wins, since the rival has no distance: %1.")
            .arg(failureText(*theirs.score.failure()));
    }
    if (ours.score == theirs.score) {
        return Text::tr("The two are equally close, and a tie counts against the true person.");
    }
    const bool right = ours.score < theirs.score;
    const Explanation& winner = right ? ours : theirs;
    const Explanation& loser = right ? theirs : ours;
    const Term* term = decidingTerm(winner, loser);
    if (!term) {
        return (right ? Text::tr("The true person wins, with a distance of %1 against %2.")
                      : Text::tr("The rival wins, with a distance of %1 against %2."))
            .arg(numberText(*winner.score.distance()), numberText(*loser.score.distance()));
    }
    return (right ? Text::tr("The true person wins, mostly on “%1”: %2 against the rival's %3.")
                  : Text::tr("The rival wins, mostly on “%1”: %2 against the true person's %3."))
        .arg(term->label, numberText(term->value),
             numberText(std::ranges::find(loser.terms->terms, term->key, &Term::key)->value));
}

Figure rivalsFigure(const ComparisonPtr& mate, const ComparisonPtr& rival)
{
    const std::array pairs{FacePair(mate), FacePair(rival)};
    const QString verdict = verdictOf(*mate, *rival);
    const Explanation& ours = mate->explanation;
    const Explanation& theirs = rival->explanation;
    const Term* deciding = ours.score < theirs.score ? decidingTerm(ours, theirs) : decidingTerm(theirs, ours);
    const TermsTable table{
        {{Text::tr("True person"), ours.score, ours.terms}, {Text::tr("Best rival"), theirs.score, theirs.terms}},
        deciding ? deciding->key : QString()};
    const std::vector aspects{pairs[0].probe.aspect(), pairs[0].gallery.aspect(), pairs[1].gallery.aspect()};
    const double aspect = 1.03 * (aspects[0] + aspects[1] + aspects[2]);
    const auto draw = [=](Sheet& sheet, QRectF rect) {
        sheet.paragraph(rect, verdict, Type::Strong, Qt::AlignHCenter);
        cutTop(rect, 8);
        const bool judged = !verdictsOf(mate->explanation).empty() || !verdictsOf(rival->explanation).empty();
        const double foot = (judged && rect.width() < narrowWidth ? 2 : 1) * lineHeight + 2;
        table.paint(sheet, cutTable(rect, table.height(), aspect, captionRoom + foot, 1.4 * tableWidth), 2);
        cutBottom(rect, foot);
        const std::vector<QRectF> boxes = rowOf(rect, aspects, captionRoom);
        sheet.caption(boxes[0], Text::tr("Probe"), nameOf(mate->probeItem));
        Picture(sheet, boxes[0], pairs[0].probe.extent, std::nullopt).show(pairs[0].probe);
        if (judged && sheet.style().overlays) {
            QRectF key(boxes[0].left() - gutter, boxes[0].bottom() + 2, boxes[0].width() + 2 * gutter, foot);
            if (sheet.heightOf(verdictLegend(), key.width()) > foot) {
                key.setLeft(rect.left()); // A narrow probe leaves room beside it.
            }
            sheet.legend(key, verdictLegend());
        }
        for (int i = 0; i < 2; ++i) {
            const QRectF& box = boxes[i + 1];
            const Explanation& explanation = pairs[i].explanation();
            sheet.caption(box, table.columns[i].heading, pairs[i].comparison->galleryItem.person);
            sheet.add({Role::Tile, box, i});
            if (sheet.style().overlays) {
                sheet.legend({box.left() - 4, box.bottom() + 2, box.width() + 8, foot},
                             marksLegend(explanation, false));
            }
            const Picture picture(sheet, box, pairs[i].gallery, std::nullopt);

            paintEvidenceMarks(sheet, picture, explanation, Role::Gallery);
        }
    };
    return {QStringLiteral("rivals"), Text::tr("True person and best rival"),
            shaped(aspect, 5.5 + table.height() / lineHeight), draw, verdict};
}

} // namespace partface
