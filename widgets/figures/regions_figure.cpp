#include "widgets/figures/regions_figure.h"

#include "core/base/text.h"

namespace partface {
namespace {

constexpr double massRowHeight = 22;

std::array<cv::Point2d, 4> marksOf(const Face& face, const std::optional<Landmarks>& found)
{
    if (const std::optional<Landmarks> marks = found ? found : face.landmarks) {
        return marks->points();
    }
    const auto at = [&](double x, double y) { return cv::Point2d(x * face.grey.cols, y * face.grey.rows); };
    return {at(0.32, 0.42), at(0.68, 0.42), at(0.5, 0.6), at(0.5, 0.78)};
}

void paintGraph(Sheet& sheet, const Picture& picture, const std::vector<Keypoint>& nodes, cv::Point2d centre,
                double radius, bool hidden)
{
    sheet.circle(picture(centre), radius * picture.scale(),
                 {hidden ? onPhoto::bad : onPhoto::plain, 1.1, hidden ? Qt::DashLine : Qt::SolidLine, true});
    // The graph is complete; each node's edges to its two nearest stand for it.
    for (const Keypoint& node : hidden ? std::vector<Keypoint>() : nodes) {
        std::vector<Keypoint> nearest(std::min<std::size_t>(3, nodes.size()));
        const auto distance = [&](const Keypoint& other) { return cv::norm(other.position - node.position); };
        std::ranges::partial_sort_copy(nodes, nearest, {}, distance, distance);
        for (const Keypoint& other : nearest) {
            sheet.line(picture(node.position), picture(other.position),
                       {faded(onPhoto::plain, 0.7), 0.6, Qt::SolidLine, true});
        }
        sheet.mark(picture(node.position), Shape::Dot, {onPhoto::plain, 0.6}, 1.2);
    }
}

/// Paired nodes fill in as their probability grows. Only the surest few are joined, so that the graphs stay in view.
void paintAssignments(Sheet& sheet, const std::vector<QRectF>& boxes, const Picture& probe, const Picture& gallery,
                      const RegionGraphs& region, int round, std::size_t mostJoined)
{
    if (region.rounds.empty()) {
        return;
    }
    const cv::Mat1f& chances = region.rounds[std::min<std::size_t>(round, region.rounds.size() - 1)];
    std::vector<std::pair<float, QLineF>> pairs;
    for (int row = 0; row < chances.rows; ++row) {
        const auto column =
            static_cast<int>(std::max_element(chances[row], chances[row] + chances.cols) - chances[row]);
        if (column < chances.cols - 1) {
            pairs.emplace_back(chances(row, column), QLineF(probe(region.probeNodes[row].position),
                                                            gallery(region.galleryNodes[column].position)));
        }
    }
    std::ranges::stable_sort(pairs, std::greater(), &std::pair<float, QLineF>::first);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const auto& [chance, link] = pairs[i];
        const Ink ink{faded(onPhoto::good, 0.25 + 0.75 * chance), 0.9, Qt::SolidLine, true};
        if (i < mostJoined && boxes[0].contains(link.p1()) && boxes[1].contains(link.p2())) {
            sheet.line(link.p1(), link.p2(), ink);
        }
        for (const auto& [box, end] : {std::pair(boxes[0], link.p1()), {boxes[1], link.p2()}}) {
            sheet.setClip(box);
            sheet.mark(end, Shape::Dot, ink, 1 + 1.6 * chance);
        }
        sheet.setClip({});
    }
}

/// "Same" grows from the left and "different" from the right, so that place tells them apart as well as colour.
void paintMassRow(Sheet& sheet, QRectF row, const Masses& masses, bool abstains, Type type)
{
    const Style& style = sheet.style();
    const double number = sheet.widthOf(percentText(1), Type::Strong);
    sheet.text(cutLeft(row, number, 4), percentText(masses.same), type, Qt::AlignRight);
    sheet.text(cutRight(row, number, 4), percentText(masses.different), type);
    const QRectF bar = row.adjusted(0, 4, 0, -4);
    sheet.box(bar, style.rule);
    sheet.box(bar.adjusted(0, 0, -bar.width() * (1 - masses.same), 0), style.good);
    sheet.box(bar.adjusted(bar.width() * (1 - masses.different), 3, 0, -3), style.bad);
    if (abstains) {
        sheet.text(bar, Text::tr("abstains"), Type::Note, Qt::AlignHCenter, style.text);
    }
}

QString beliefText(const Regions& regions)
{
    return Text::tr("Belief in a match %1 · conflict %2")
        .arg(percentText(regions.fused.same), percentText(regions.conflict));
}

void paintMasses(Sheet& sheet, QRectF rect, const Regions& regions)
{
    const double rowHeight = std::min(massRowHeight, rect.height() / 7);
    double names = sheet.widthOf(Text::tr("Fused"), Type::Strong);
    for (const RegionGraphs& region : regions.regions) {
        names = std::max(names, sheet.widthOf(region.name));
    }
    const auto nextRow = [&](const QString& name, Type type) {
        QRectF row = cutTop(rect, rowHeight);
        sheet.text(cutLeft(row, names), name, type);
        return row;
    };
    const QRectF heading = nextRow({}, Type::Note);
    sheet.text(heading.adjusted(8, 0, 0, 0), Text::tr("Same"), Type::Note);
    sheet.text(heading.adjusted(0, 0, -8, 0), Text::tr("Undecided"), Type::Note, Qt::AlignHCenter);
    sheet.text(heading, Text::tr("Different"), Type::Note, Qt::AlignRight);
    for (const RegionGraphs& region : regions.regions) {
        paintMassRow(sheet, nextRow(region.name, Type::Body), region.masses, region.reliability == 0, Type::Body);
    }
    sheet.line(rect.topLeft(), rect.topRight(), {sheet.style().muted, 0.7});
    paintMassRow(sheet, nextRow(Text::tr("Fused"), Type::Strong), regions.fused, false, Type::Strong);
    cutTop(rect, 2);
    sheet.paragraph(rect, beliefText(regions), Type::Body, Qt::AlignHCenter);
}

} // namespace

Handles handlesOf(const Comparison& comparison)
{
    const std::optional<Regions>& regions = comparison.explanation.regions;
    Handles handles;
    std::ranges::copy(marksOf(*comparison.probe, regions ? std::optional(regions->probe) : std::nullopt),
                      handles.begin());
    std::ranges::copy(marksOf(*comparison.gallery, regions ? std::optional(regions->gallery) : std::nullopt),
                      handles.begin() + 4);
    return handles;
}

bool usesLandmarks(const Explanation& explanation)
{
    return explanation.regions || explanation.score.failure() == Failure::NoLandmarks;
}

int roundCount(const Explanation& explanation)
{
    std::size_t rounds = 0;
    for (std::size_t i = 0; explanation.regions && i < explanation.regions->regions.size(); ++i) {
        rounds = std::max(rounds, explanation.regions->regions[i].rounds.size());
    }
    return static_cast<int>(rounds);
}

Figure regionsFigure(const ComparisonPtr& comparison, int round, const Handles& handles, std::optional<int> chosen)
{
    const Explanation& parts = comparison->explanation;
    if (!usesLandmarks(parts)) {
        return missingPartFigure(comparison,
                                 Text::tr("This method uses no landmarks. Choose the landmark graphs to see them."));
    }
    const FacePair faces(comparison);
    const QString summary =
        parts.regions
            ? beliefText(*parts.regions)
            : Text::tr(
                  "No landmarks were found. Drag the four marks on each face to the eyes, the nose and the mouth.");
    const int rounds = std::max(1, roundCount(parts));
    const auto draw = [=](Sheet& sheet, QRectF rect) {
        const std::optional<Regions>& regions = faces.explanation().regions;
        Legend legend{{Text::tr("Landmark"), {onPhoto::chosen, 1.8, Qt::SolidLine, true}, Shape::Plus}};
        if (regions) {
            legend.push_back({Text::tr("Paired at round %1 of %2").arg(round + 1).arg(rounds),
                              {onPhoto::good, 1.2},
                              Shape::Dot,
                              true});
            if (std::ranges::count(regions->regions, 0, &RegionGraphs::reliability) > 0) {
                legend.push_back({Text::tr("Hidden, so it abstains"), {onPhoto::bad, 1.4, Qt::DashLine}, {}, true});
            }
            paintMasses(sheet,
                        cutTable(rect, 7 * massRowHeight, 1.05 * (faces.probe.aspect() + faces.gallery.aspect()),
                                 captionRoom + lineHeight + 6),
                        *regions);
        } else {
            sheet.paragraph(rect, summary, Type::Body, Qt::AlignHCenter);
        }
        const std::vector<QRectF> boxes = faces.place(sheet, rect, legend);
        const Picture probe(sheet, boxes[0], faces.probe, Role::Probe);
        const Picture gallery(sheet, boxes[1], faces.gallery, Role::Gallery);
        if (!sheet.style().overlays) {
            return;
        }
        sheet.batch([&] {
            for (std::size_t i = 0; regions && i < regions->regions.size(); ++i) {
                const RegionGraphs& region = regions->regions[i];
                sheet.setClip(boxes[0]);
                paintGraph(sheet, probe, region.probeNodes, handles[i], region.probeRadius, region.reliability == 0);
                sheet.setClip(boxes[1]);
                paintGraph(sheet, gallery, region.galleryNodes, handles[i + 4], region.galleryRadius,
                           region.reliability == 0);
                sheet.setClip({});
                if (chosen && sheet.style().onScreen) {
                    paintAssignments(sheet, boxes, probe, gallery, region, round,
                                     *chosen % 4 == static_cast<int>(i) ? region.probeNodes.size() : 0);
                } else if (region.reliability > 0) {
                    paintAssignments(sheet, boxes, probe, gallery, region, round, 3);
                }
            }
        });
        for (int i = 0; i < std::ssize(handles); ++i) {
            const QPointF at = (i < 4 ? probe : gallery)(handles[i]);
            sheet.setClip(boxes[i / 4]);
            sheet.mark(at, Shape::Plus, legend.front().ink, 5);
            if (chosen == i && sheet.style().onScreen) {
                sheet.mark(at, Shape::Ring, legend.front().ink, 12);
            }
        }
    };
    return {QStringLiteral("graphs"),
            Text::tr("Landmark graphs"),
            withTable(faces.height(), 7 * massRowHeight),
            draw,
            summary,
            {QStringLiteral("--frame"), QString::number(round + 1)}};
}

} // namespace partface
