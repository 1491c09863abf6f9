#include "core/base/text.h"
#include "widgets/figures/keypoint_figures.h"
#include "widgets/figures/plot.h"

#include <QPainter>

namespace partface {
namespace {

/// The square that a SIFT descriptor reads, turned so that the keypoint points right.
Photo patchOf(const Photo& face, const Keypoint& keypoint)
{
    constexpr int side = 192;
    const double scale = side / std::max(6.0 * keypoint.size, 8.0);
    QImage patch(side, side, QImage::Format_ARGB32_Premultiplied);
    patch.fill(Qt::transparent);
    QPainter painter(&patch);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(scale, scale);
    painter.rotate(-keypoint.degrees);
    painter.translate(-keypoint.position.x, -keypoint.position.y);
    painter.drawImage(face.extent, face.image);
    painter.end();
    return {patch, QRectF(-1, -1, 2, 2)};
}

/// The weight on the pair and on the outlier slot, by iteration; empty when the annealing never had the keypoint.
std::array<QPolygonF, 2> weightsOf(const std::optional<Trace>& trace, const KeypointMatch& pair)
{
    std::array<QPolygonF, 2> weights;
    if (!trace) {
        return weights;
    }
    const auto row = std::ranges::find(trace->probePoints, pair.probe);
    const auto column = std::ranges::find(trace->galleryPoints, pair.gallery);
    if (row == trace->probePoints.end() || column == trace->galleryPoints.end()) {
        return weights;
    }
    for (const AnnealingFrame& frame : trace->frames) {
        const float* values = frame.correspondence[static_cast<int>(row - trace->probePoints.begin())];
        const auto iteration = static_cast<double>(weights[0].size() + 1);
        weights[0] << QPointF(iteration, values[column - trace->galleryPoints.begin()]);
        weights[1] << QPointF(iteration, values[frame.correspondence.cols - 1]);
    }
    return weights;
}

struct KeypointStory {
    QString title;
    QString story;
    QString distances{};
    std::vector<std::pair<QString, Photo>> patches{};
    std::array<QPolygonF, 2> weights{};

    void operator()(Sheet& sheet, QRectF rect) const
    {
        const bool wide = rect.width() > 2.2 * rect.height();
        const bool plotted = weights[0].size() > 1;
        const double side = std::min(wide ? rect.height() - captionRoom : rect.height() / 3,
                                     rect.width() / (wide ? 6 : 2) - gutter / 2);
        const QRectF pictures = wide ? cutLeft(rect, 2 * side + gutter, 16) : cutTop(rect, side + captionRoom, 8);
        for (std::size_t i = 0; i < patches.size(); ++i) {
            const QRectF box(pictures.left() + static_cast<double>(i) * (side + gutter), pictures.top() + captionRoom,
                             side, side);
            sheet.caption(box, patches[i].first);
            const Picture picture(sheet, box, patches[i].second, std::nullopt);
            if (sheet.style().overlays) {
                sheet.circle(box.center(), side / 12, {onPhoto::chosen, 1.2, Qt::SolidLine, true});
            }
        }
        QRectF words = wide && plotted ? cutLeft(rect, rect.width() * 0.42, gutter) : rect;
        sheet.paragraph(words, title, Type::Strong);
        sheet.paragraph(words, story);
        cutTop(words, 4);
        sheet.paragraph(words, distances, Type::Note);
        QRectF chart = wide ? rect : words.adjusted(0, 8, 0, 0);
        chart.setHeight(std::min(chart.height(), 220.0));
        if (plotted && chart.height() >= 100) {
            paintPlot(sheet, chart,
                      {.x = {Text::tr("Iteration"), 1, static_cast<double>(weights[0].size()), Axis::Spacing::Whole},
                       .y = {Text::tr("Weight"), -0.04, 1.04},
                       .series = {{Text::tr("This pair"), seriesInk(sheet.style(), 0), weights[0]},
                                  {Text::tr("Outlier slot"), seriesInk(sheet.style(), 1), weights[1]}},
                       .zooms = false});
        }
    }
};

} // namespace

Figure inspectorFigure(const ComparisonPtr& comparison, std::optional<int> keypoint)
{
    if (!keypoint || !comparison->explanation.matches) {
        return sentenceFigure(comparison->explanation.matches
                                  ? Text::tr("Click a keypoint to see what became of it.")
                                  : Text::tr("This comparison has no keypoints to inspect."));
    }
    const Matches& matches = *comparison->explanation.matches;
    KeypointStory story{Text::tr("Keypoint %1").arg(*keypoint + 1), storyOf(matches, *keypoint)};
    story.patches.emplace_back(Text::tr("Probe"), patchOf(photoOf(*comparison->probe), matches.probe[*keypoint]));
    if (const KeypointMatch* pair = pairOf(matches, keypoint)) {
        story.patches.emplace_back(pair->fate == Fate::Kept ? Text::tr("Partner") : Text::tr("Nearest"),
                                   patchOf(photoOf(*comparison->gallery), matches.gallery[pair->gallery]));
        story.distances =
            pair->second > 0 && std::isfinite(pair->second)
                ? Text::tr("Nearest distance %1, second %2. Their ratio is %3, and the test needs less than %4.")
                      .arg(numberText(pair->nearest), numberText(pair->second),
                           numberText(pair->nearest / pair->second), numberText(matches.ratio))
                : Text::tr("Nearest distance %1.").arg(numberText(pair->nearest));
        story.weights = weightsOf(comparison->explanation.trace, *pair);
    }
    return {QStringLiteral("keypoint"),
            Text::tr("One keypoint"),
            [](double width) { return width < narrowWidth ? 520.0 : 170.0; },
            story,
            QStringList{story.story, story.distances}.join(u' '),
            keypointArguments(keypoint)};
}

} // namespace partface
