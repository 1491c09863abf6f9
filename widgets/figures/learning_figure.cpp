#include "widgets/figures/learning_figure.h"

#include "core/base/text.h"
#include "widgets/figures/patches_figure.h"
#include "widgets/figures/picture.h"
#include "widgets/figures/plot.h"

#include <numbers>

namespace partface {
namespace {

using Neighbour = Neighbourhood::Neighbour;
using Thumbnails = QMap<Key, Photo>;

LegendEntry kindOf(bool samePerson, const Style& style)
{
    return samePerson ? LegendEntry{Text::tr("Same person"), {style.good, 2}, {}, true}
                      : LegendEntry{Text::tr("Another person"), {style.bad, 2, Qt::DotLine}, {}, true};
}

void paintThumbnail(Sheet& sheet, QPointF centre, double side, const Thumbnails& photos, const Key& face,
                    const Ink& ink)
{
    const Photo photo = photos.value(face, {{}, QRectF(0, 0, 1, 1)});
    const QRectF box = fitted({centre - QPointF(side, side) / 2, QSizeF(side, side)}, photo.aspect());
    Picture(sheet, box, photo.extent, std::nullopt).show(photo);
    sheet.line(box, ink);
}

/// Neighbours lie in order of distance from the middle, on one scale for before and after. The dashed ring holds all of
/// the same person.
void paintNeighbourhood(Sheet& sheet, const QRectF& box, const Neighbourhood& hood, const Thumbnails& photos,
                        double Neighbour::*distance)
{
    const Style& style = sheet.style();
    sheet.box(box, style.well);
    const double side = box.width() / std::clamp(static_cast<double>(hood.neighbours.size()), 6.0, 9.0);
    std::vector<double> both;
    for (const Neighbour& each : hood.neighbours) {
        both.insert(both.end(), {each.before, each.after});
    }
    const double least = std::ranges::min(both);
    const double span = std::max(std::ranges::max(both) - least, 1e-12);
    const auto radius = [&](const Neighbour& each) {
        return std::lerp(1.25 * side, (box.width() - side) / 2 - 14, (each.*distance - least) / span);
    };
    double ring = 0;
    for (const Neighbour& each : hood.neighbours) {
        ring = each.samePerson ? std::max(ring, radius(each)) : ring;
    }
    sheet.circle(box.center(), ring, {style.muted, 1, Qt::DashLine});
    double angle = -0.7;
    for (const Neighbour& each : hood.neighbours) {
        angle += 2 * std::numbers::pi / static_cast<double>(hood.neighbours.size());
        const QPointF at = box.center() + radius(each) * QPointF(std::cos(angle), std::sin(angle));
        const Ink ink = kindOf(each.samePerson, style).ink;
        sheet.line(box.center(), at, {ink.colour, 1, ink.dash});
        paintThumbnail(sheet, at, side, photos, each.face, ink);
        const double width = sheet.widthOf(numberText(each.*distance), Type::Note) + 4;
        const QRectF label(at.x() - width / 2, at.y() + side / 2 + 2, width, 14);
        sheet.box(label, style.well);
        sheet.text(label, numberText(each.*distance), Type::Note, Qt::AlignHCenter, style.text);
    }
    paintThumbnail(sheet, box.center(), side, photos, hood.face, {style.text, 2});
}

void paintLoss(Sheet& sheet, QRectF rect, const std::vector<double>& loss)
{
    Series series{{}, seriesInk(sheet.style(), 0)};
    for (const double value : loss) {
        series.points << QPointF(static_cast<double>(series.points.size()), value);
    }
    const auto [least, most] = std::ranges::minmax(loss);
    cutTop(rect, captionRoom);
    sheet.caption(rect, Text::tr("Learning"),
                  Text::tr("from %1 to %2").arg(numberText(loss.front()), numberText(loss.back())));
    paintPlot(sheet, rect,
              {.x = {Text::tr("Step"), 0, series.points.back().x(), Axis::Spacing::Whole},
               .y = axisAround(Text::tr("Loss"), least, most),
               .series = {series},
               .zooms = false});
}

} // namespace

Figure learningFigure(const LearningReport& report, const GalleryPtr& gallery, int example)
{
    if (!report.patches.empty() && gallery && !gallery->faces.empty()) {
        return patchesFigure(report, *gallery);
    }
    const bool plotted = report.loss.size() > 1;
    const Neighbourhood hood = report.neighbourhoods.empty() ? Neighbourhood() : report.neighbourhoods[example];
    if (!plotted && hood.neighbours.empty()) {
        return sentenceFigure(report.summary);
    }
    Thumbnails photos;
    for (std::size_t i = 0; gallery && i < gallery->faces.size(); ++i) {
        const Face& face = *gallery->faces[i];
        if (face.key == hood.face || std::ranges::count(hood.neighbours, face.key, &Neighbour::face) > 0) {
            photos[face.key] = photoOf(face);
        }
    }
    const QString place = Text::tr("image %1 of %2").arg(example + 1).arg(report.neighbourhoods.size());
    const auto draw = [=, summary = report.summary, loss = report.loss](Sheet& sheet, QRectF rect) {
        sheet.paragraph(rect, summary, Type::Body, Qt::AlignHCenter);
        cutTop(rect, 6);
        if (plotted) {
            paintLoss(sheet,
                      hood.neighbours.empty() ? rect
                      : rect.width() > 2.4 * rect.height()
                          ? cutLeft(rect, 0.3 * rect.width(), gutter)
                          : cutBottom(rect,
                                      std::max(0.3 * rect.height(), rect.height() - rect.width() / 2 - 3 * lineHeight),
                                      6),
                      loss);
        }
        if (hood.neighbours.empty()) {
            return;
        }
        const Legend legend{
            kindOf(true, sheet.style()),
            kindOf(false, sheet.style()),
            {Text::tr("Farthest of the same person"), {sheet.style().muted, 1, Qt::DashLine}, {}, true}};
        QRectF foot = cutBottom(rect, sheet.heightOf(legend, rect.width()), 4);
        const std::vector<QRectF> boxes = rowOf(rect, {1, 1}, captionRoom);
        foot.moveTop(boxes[0].bottom() + 4);
        sheet.legend(foot, legend);
        sheet.caption(boxes[0], Text::tr("Neighbours before"), place);
        sheet.caption(boxes[1], Text::tr("After learning"),
                      sheet.style().onScreen ? Text::tr("click for another image") : QString());
        paintNeighbourhood(sheet, boxes[0], hood, photos, &Neighbour::before);
        paintNeighbourhood(sheet, boxes[1], hood, photos, &Neighbour::after);
        sheet.add({Role::Tile, boxes[0] | boxes[1]});
    };
    return {QStringLiteral("learning"),
            Text::tr("Metric learning (Weng's Figure 4)"),
            hood.neighbours.empty() ? shaped(2.4, 3) : shaped(2, 14),
            draw,
            report.summary,
            {QStringLiteral("--example"), QString::number(example + 1)}};
}

} // namespace partface
