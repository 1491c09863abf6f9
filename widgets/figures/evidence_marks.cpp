#include "widgets/figures/evidence_marks.h"

#include "core/base/text.h"

#include <QLineF>

namespace partface {
namespace {

/// A region's verdict, which is that of its larger mass.
Verdict verdictOfRegion(const RegionGraphs& region)
{
    return region.reliability == 0                        ? Verdict::Covered
           : region.masses.same > region.masses.different ? Verdict::For
                                                          : Verdict::Against;
}

void paintCells(Sheet& sheet, const Picture& picture, const Explanation& explanation)
{
    if (!explanation.cells || !sheet.style().overlays) {
        return;
    }
    const Legend looks = verdictLegend();
    sheet.batch([&] {
        for (const Cell& cell : *explanation.cells) {
            const LegendEntry& look = looks[static_cast<int>(cell.verdict)];
            const QPolygonF outline = cornersOf(cell, picture);
            const double strength = cell.verdict == Verdict::Covered ? 0.5 : std::abs(cell.evidence);
            sheet.fill(outline, cell.verdict == Verdict::Covered ? QColor(40, 40, 40, 150)
                                                                 : faded(look.ink.colour, 0.14 + 0.3 * strength));
            const double radius = std::min(QLineF(outline[0], outline[1]).length() * (0.1 + 0.14 * strength), 10.0);
            const QColor colour = cell.verdict == Verdict::Covered ? faded(Qt::white, 0.55) : QColor(Qt::white);
            sheet.mark(outline.boundingRect().center(), *look.shape, {colour, std::clamp(radius / 3, 0.7, 2.4)},
                       radius);
        }
    });
}

/// What stands in for cells where a method has none: its regions, or its kept pairs, on one of the two faces.
void paintOtherMarks(Sheet& sheet, const Picture& picture, const Explanation& parts, Role side)
{
    if (!sheet.style().overlays || (parts.cells && !parts.cells->empty())) {
        return;
    }
    const bool onProbe = side == Role::Probe;
    if (parts.regions) {
        const std::array centres = (onProbe ? parts.regions->probe : parts.regions->gallery).points();
        for (std::size_t i = 0; const RegionGraphs& region : parts.regions->regions) {
            const auto verdict = static_cast<int>(verdictOfRegion(region));
            const Ink ink{std::array{onPhoto::good, onPhoto::bad, onPhoto::plain}.at(verdict), 1.6, Qt::SolidLine,
                          true};
            const QPointF centre = picture(centres.at(i++));
            sheet.circle(centre, picture.scale() * (onProbe ? region.probeRadius : region.galleryRadius), ink);
            sheet.mark(centre, *verdictLegend()[verdict].shape, ink, 5);
        }
    } else if (parts.matches) {
        const LegendEntry look = marksLegend(parts, true).front();
        for (const KeypointMatch& pair : parts.matches->pairs) {
            const Keypoint& end = onProbe ? parts.matches->probe[pair.probe] : parts.matches->gallery[pair.gallery];
            if (pair.fate == Fate::Kept) {
                sheet.mark(picture(end.position), Shape::Dot, look.ink, std::clamp(picture.scale(), 1.5, 5.0));
            }
        }
    }
}

} // namespace

Legend verdictLegend()
{
    return {{Text::tr("For"), {QColor(30, 144, 235), 1.8}, Shape::Plus},
            {Text::tr("Against"), {QColor(245, 115, 20), 1.8}, Shape::Minus},
            {Text::tr("Covered"), {QColor(125, 125, 125), 1.2}, Shape::Cross}};
}

std::vector<Verdict> verdictsOf(const Explanation& parts)
{
    std::vector<Verdict> verdicts;
    if (parts.cells) {
        std::ranges::transform(*parts.cells, std::back_inserter(verdicts), &Cell::verdict);
    } else if (parts.regions) {
        std::ranges::transform(parts.regions->regions, std::back_inserter(verdicts), verdictOfRegion);
    }
    return verdicts;
}

Legend marksLegend(const Explanation& parts, bool named)
{
    const std::vector<Verdict> verdicts = verdictsOf(parts);
    if (verdicts.empty() && parts.matches) {
        const auto kept = std::ranges::count(parts.matches->pairs, Fate::Kept, &KeypointMatch::fate);
        return {{Text::tr("Paired spots: %1").arg(kept), {onPhoto::good, 1.3, Qt::SolidLine, true}, Shape::Dot}};
    }
    Legend legend = verdicts.empty() ? Legend() : verdictLegend();
    for (std::size_t i = 0; i < legend.size(); ++i) {
        const QString count = QString::number(std::ranges::count(verdicts, static_cast<Verdict>(i)));
        legend[i].label = named ? Text::tr("%1: %2").arg(legend[i].label, count) : count;
    }
    return legend;
}

QPolygonF cornersOf(const Cell& cell, const Picture& picture)
{
    QPolygonF outline;
    for (const cv::Point2f& corner : cell.corners) {
        outline << picture(corner);
    }
    return outline << outline.front();
}

void paintEvidenceMarks(Sheet& sheet, const Picture& picture, const Explanation& parts, Role side)
{
    if (side == Role::Gallery) {
        paintCells(sheet, picture, parts);
    }
    paintOtherMarks(sheet, picture, parts, side);
}

} // namespace partface
