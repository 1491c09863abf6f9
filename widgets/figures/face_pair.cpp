#include "widgets/figures/face_pair.h"

#include "core/base/text.h"

namespace partface {
namespace {

/// The same for any legend, so that figures side by side line up.
double legendRoom(double width)
{
    return (width < narrowWidth ? 2 : 1) * lineHeight;
}

} // namespace

FacePair::FacePair(ComparisonPtr of)
    : comparison(std::move(of)), probe(photoOf(*comparison->probe)), gallery(photoOf(*comparison->gallery))
{
}

Height FacePair::height() const
{
    return [aspect = probe.aspect() + gallery.aspect()](double width) {
        return (width - 2 * gutter) / aspect + captionRoom + 6 + legendRoom(width);
    };
}

std::vector<QRectF> FacePair::place(Sheet& sheet, const QRectF& rect, const Legend& legend, bool switches) const
{
    QRectF room = rect;
    const double legendHeight = sheet.style().overlays ? sheet.heightOf(legend, rect.width()) : 0;
    if (!legend.empty()) {
        cutBottom(room, std::max(sheet.heightOf(legend, rect.width()), legendRoom(rect.width())), 6);
    }
    std::vector<QRectF> boxes = rowOf(room, {probe.aspect(), gallery.aspect()}, captionRoom, 2 * gutter);
    sheet.caption(boxes[0], Text::tr("Probe"), nameOf(comparison->probeItem));
    sheet.caption(boxes[1], Text::tr("Gallery"), nameOf(comparison->galleryItem));
    int index = 0;
    for (const QRectF& entry : sheet.legend({rect.left(), boxes[0].bottom() + 6, rect.width(), legendHeight}, legend)) {
        if (switches && sheet.style().overlays) {
            sheet.add({Role::Tile, entry, index++});
        }
    }
    return boxes;
}

QString scoreText(const Score& score)
{
    return score.distance() ? Text::tr("Distance %1").arg(numberText(*score.distance()))
                            : Text::tr("No distance: %1").arg(failureText(*score.failure()));
}

Figure facesFigure(const ComparisonPtr& comparison, const QString& sentence)
{
    const FacePair faces(comparison);
    const auto draw = [faces, sentence](Sheet& sheet, QRectF rect) {
        QRectF words = cutBottom(rect, sheet.heightOf(sentence, rect.width()), 8);
        const std::vector<QRectF> boxes = faces.place(sheet, rect);
        words.moveTop(boxes[0].bottom() + 8);
        sheet.paragraph(words, sentence, Type::Body, Qt::AlignHCenter);
        const Picture probe(sheet, boxes[0], faces.probe, Role::Probe);
        const Picture gallery(sheet, boxes[1], faces.gallery, Role::Gallery);
    };
    return {QStringLiteral("faces"), Text::tr("The two faces"), faces.height(), draw, sentence};
}

Figure missingPartFigure(const ComparisonPtr& comparison, const QString& otherwise)
{
    const std::optional<Failure> failure = comparison->explanation.score.failure();
    return facesFigure(comparison, failure ? Text::tr("The comparison stopped before this step: %1. Try another "
                                                      "candidate, or change the parameters.")
                                                 .arg(failureText(*failure))
                                           : otherwise);
}

} // namespace partface
