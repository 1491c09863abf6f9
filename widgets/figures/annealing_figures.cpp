#include "widgets/figures/annealing_figures.h"

#include "core/base/text.h"
#include "widgets/figures/keypoint_figures.h"
#include "widgets/figures/warp_figure.h"

namespace partface {
namespace {

struct AnnealingBoxes {
    QRectF points;
    QRectF warped;
    QRectF error;
    QRectF matrix;
    QRectF energy{};
};

/// Each box has room for a caption above it. The point sets get the most room, and the images the next most.
AnnealingBoxes arrange(QRectF rect, double aspect)
{
    AnnealingBoxes boxes;
    const auto below = [](const QRectF& room) { return room.adjusted(0, captionRoom, 0, 0); };

    if (rect.width() < 1.15 * rect.height()) {
        boxes.energy = below(cutBottom(rect, std::clamp(0.3 * rect.height(), 150.0, 260.0), 8));
        QRectF top = below(cutTop(rect, rect.height() / 2, 4));
        boxes.points = cutLeft(top, (top.width() - gutter) / 2, gutter);
        boxes.matrix = top;
        boxes.warped = below(cutLeft(rect, top.width(), gutter));
        boxes.error = below(rect);
    } else if (rect.width() > 2.5 * rect.height()) {
        const double side = std::min((rect.height() - captionRoom) * aspect, rect.width() / 5.8);
        for (QRectF* box : {&boxes.points, &boxes.warped, &boxes.error, &boxes.matrix}) {
            *box = below(cutLeft(rect, side, gutter));
        }
        boxes.energy = below(rect);
    } else {
        boxes.points = below(cutLeft(rect, std::min(0.4 * rect.width(), rect.height() * aspect), gutter));
        const double third = (rect.width() - 2 * gutter) / 3;
        QRectF top = below(cutTop(rect, std::min(third / aspect + captionRoom + 2, 0.54 * rect.height()), 8));
        for (QRectF* box : {&boxes.warped, &boxes.error, &boxes.matrix}) {
            *box = cutLeft(top, third, gutter);
        }
        boxes.energy = below(rect);
    }
    return boxes;
}

QString stateOf(const AnnealingFrame& frame)
{
    return Text::tr("temperature %1 · stiffness %2 · matched %3")
        .arg(numberText(frame.temperature), numberText(frame.lambda2), numberText(frame.mass));
}

QString iterationText(const Annealing& annealing, int frame)
{
    return Text::tr("Iteration %1 of %2").arg(frame + 1).arg(annealing.frameCount());
}

void paintPanes(Sheet& sheet, AnnealingBoxes boxes, const Annealing& annealing, int frame, const Spotlight& spotlight)
{
    const Legend legend = Annealing::pointsLegend(sheet.style());
    const Warped warped(annealing.faces(), annealing.trace().frames[frame].warp);
    const auto foot = [](QRectF& box) { return cutBottom(box, lineHeight, 2); };
    if (const QRectF place = foot(boxes.points); sheet.style().overlays) {
        sheet.legend(place, legend);
    }
    sheet.caption(boxes.points, Text::tr("Point sets"), Text::tr("with the probe's grid"));
    annealing.paintPoints(sheet, boxes.points, frame, spotlight);

    sheet.text(foot(boxes.warped), Text::tr("bent to fit the gallery"), Type::Note, Qt::AlignHCenter);
    sheet.caption(boxes.warped, Text::tr("Warped probe"));
    warped.paintProbe(sheet, boxes.warped);

    paintHeatScale(sheet, foot(boxes.error), Text::tr("alike"), Text::tr("unlike"));
    sheet.caption(boxes.error, Text::tr("Error image"));
    warped.paintError(sheet, boxes.error);

    paintHeatScale(sheet, foot(boxes.matrix), QStringLiteral("0"), QStringLiteral("1"));
    sheet.caption(boxes.matrix, Text::tr("Correspondence"));
    annealing.paintMatrix(sheet, boxes.matrix, frame, spotlight);
}

/// Frames at even steps of the distance that the points travel, since most of a schedule moves nothing.
std::vector<int> tellingFrames(const Annealing& annealing, int count)
{
    std::vector<double> travelled{0};
    const auto rows = static_cast<int>(annealing.trace().probePoints.size());
    for (int frame = 1; frame < annealing.frameCount(); ++frame) {
        double step = 0.02 * rows;
        for (int row = 0; row < rows; ++row) {
            step += cv::norm(annealing.probePoint(frame, row) - annealing.probePoint(frame - 1, row));
        }
        travelled.push_back(travelled.back() + step);
    }
    count = std::min(count, annealing.frameCount());
    std::vector<int> frames{0};
    for (int i = 1; i < count; ++i) {
        const auto reached =
            std::ranges::lower_bound(travelled, travelled.back() * i / (count - 1)) - travelled.begin();
        frames.push_back(std::clamp(static_cast<int>(reached), frames.back() + 1, annealing.frameCount() - count + i));
    }
    frames.back() = annealing.frameCount() - 1;
    return frames;
}

QStringList frameArguments(const std::vector<int>& frames)
{
    QStringList numbers;
    for (const int frame : frames) {
        numbers << QString::number(frame + 1);
    }
    return {QStringLiteral("--frame"), numbers.join(u',')};
}

} // namespace

Figure annealingFigure(const AnnealingPtr& annealing, int frame, const Spotlight& spotlight)
{
    const QString state = stateOf(annealing->trace().frames[frame]);
    const auto draw = [=](Sheet& sheet, const QRectF& rect) {
        const AnnealingBoxes boxes = arrange(rect, std::clamp(annealing->faces().gallery.aspect(), 0.7, 1.3) * 0.9);
        paintPanes(sheet, boxes, *annealing, frame, spotlight);
        sheet.caption(boxes.energy, iterationText(*annealing, frame), state);
        annealing->paintEnergy(sheet, boxes.energy, frame);
    };
    QStringList arguments = frameArguments({frame}) + keypointArguments(spotlight.keypoint);
    return {QStringLiteral("annealing"),
            Text::tr("Annealing"),
            [](double width) { return width < narrowWidth ? 1.7 * width : width / 1.8; },
            draw,
            QStringList{iterationText(*annealing, frame), state}.join(u'\n'),
            arguments};
}

Figure annealingStill(const AnnealingPtr& annealing, int frame)
{
    const QString state = stateOf(annealing->trace().frames[frame]);
    const double aspect = annealing->faces().gallery.aspect();
    const auto draw = [=](Sheet& sheet, QRectF rect) {
        QRectF bar = cutBottom(rect, 4, captionRoom + 4);
        sheet.caption(bar, iterationText(*annealing, frame), state);
        sheet.box(bar, sheet.style().rule, 2);
        sheet.box(cutLeft(bar, bar.width() * (frame + 1) / annealing->frameCount()), sheet.style().good, 2);
        cutTop(rect, captionRoom);
        const double side = (rect.width() - 3 * gutter) / 4;
        const auto next = [&] { return cutLeft(rect, side, gutter); };
        paintPanes(sheet, {next(), next(), next(), next()}, *annealing, frame, {});
    };
    return {QStringLiteral("annealing"), Text::tr("Annealing"), shaped(4.18 * aspect, 3.85), draw, state};
}

Figure stagesFigure(const AnnealingPtr& annealing)
{
    const FacePair& faces = annealing->faces();
    const Figure keypoints = keypointsFigure(faces.comparison);
    const Figure matches = matchesFigure(faces.comparison);
    const std::vector<int> frames = tellingFrames(*annealing, 2);
    const QString score = scoreText(faces.explanation().score);
    const auto draw = [=](Sheet& sheet, QRectF rect) {
        const bool narrow = rect.height() > 1.6 * rect.width();
        const QSizeF size(narrow ? rect.width() : rect.width() / 2 - 1.5 * gutter,
                          (rect.height() + gutter) / (narrow ? 4 : 2) - gutter);
        const auto panel = [&](int index, const QString& title) {
            const QPoint place = narrow ? QPoint(0, index) : QPoint(index % 2, index / 2);
            QRectF room(rect.topLeft() +
                            QPointF(place.x() * (size.width() + 3 * gutter), place.y() * (size.height() + gutter)),
                        size);
            sheet.text(cutTop(room, lineHeight, 4), title, Type::Strong);
            sheet.line(room.topLeft() - QPointF(0, 3), room.topRight() - QPointF(0, 3), {sheet.style().rule, 1});
            return room;
        };
        const double aspect = annealing->faces().gallery.aspect();
        const auto two = [&](QRectF room) {
            cutBottom(room, 2 * lineHeight, 6);
            return rowOf(room, {aspect, aspect}, captionRoom, 2 * gutter);
        };
        const auto foot = [](const std::vector<QRectF>& boxes) {
            return QRectF(boxes[0].bottomLeft() + QPointF(0, 6), boxes[1].bottomRight() + QPointF(0, 6 + lineHeight));
        };
        keypoints.draw(sheet, panel(0, Text::tr("(a) Keypoints")));
        matches.draw(sheet, panel(1, Text::tr("(b) Selection")));

        std::vector<QRectF> boxes = two(panel(2, Text::tr("(c) Alignment")));
        for (const auto& [box, frame] : {std::pair(boxes[0], frames.front()), {boxes[1], frames.back()}}) {
            sheet.caption(box, Text::tr("Iteration %1").arg(frame + 1));
            annealing->paintPoints(sheet, box, frame);
        }
        sheet.legend(foot(boxes), Annealing::pointsLegend(sheet.style()));

        boxes = two(panel(3, Text::tr("(d) Result")));
        sheet.caption(boxes[0], Text::tr("Warped probe"));
        sheet.caption(boxes[1], Text::tr("Gallery"));
        sheet.text(foot(boxes), score, Type::Body, Qt::AlignHCenter);
        Warped(annealing->faces(), annealing->trace().frames.back().warp).paintProbe(sheet, boxes[0]);
        const Picture gallery(sheet, boxes[1], annealing->faces().gallery, Role::Gallery);
    };
    const auto height = [matches](double width) {
        constexpr double heading = lineHeight + 4 + gutter;
        return (width < narrowWidth ? 4 * (matches.height(0.78 * width) + heading)
                                    : 2 * (matches.height(width / 2 - 1.5 * gutter) + heading)) -
               gutter;
    };
    return {QStringLiteral("stages"), Text::tr("Stages (Weng's Figure 2)"), height, draw, score};
}

Figure iterationsFigure(const AnnealingPtr& annealing, std::vector<int> frames)
{
    if (frames.empty()) {
        frames = tellingFrames(*annealing, 5);
    }
    const double aspect = annealing->faces().gallery.aspect();
    const auto count = static_cast<int>(frames.size());
    const auto draw = [=](Sheet& sheet, QRectF rect) {
        const FacePair& faces = annealing->faces();
        const QRectF legend = cutBottom(rect, lineHeight, 4);
        cutBottom(rect, 3 * (lineHeight - 2), 4);
        const double rowHeight = (rect.width() - (count - 1) * gutter / 2) / count / aspect;
        const double topHeight = (rect.width() - 3 * gutter) / 4 / aspect;
        const double shrink = std::min(1.0, (rect.height() - 3 * captionRoom - gutter) / (topHeight + 2 * rowHeight));

        const std::vector<QRectF> top =
            rowOf(cutTop(rect, shrink * topHeight + captionRoom, gutter), std::vector(4, aspect), captionRoom);
        const Warped last(faces, annealing->trace().frames.back().warp);
        sheet.caption(top[0], Text::tr("Probe"));
        sheet.caption(top[1], Text::tr("Gallery"));
        sheet.caption(top[2], Text::tr("Warped probe"));
        sheet.caption(top[3], Text::tr("Error image"));
        Picture(sheet, top[0], framing(faces.probe.extent, top[0]), Role::Probe).show(faces.probe);
        Picture(sheet, top[1], faces.gallery.extent, Role::Gallery).show(faces.gallery);
        last.paintProbe(sheet, top[2]);
        last.paintError(sheet, top[3]);

        const std::vector<QRectF> row =
            rowOf(cutTop(rect, shrink * rowHeight + captionRoom), std::vector(count, aspect), captionRoom, gutter / 2);
        for (int i = 0; i < count; ++i) {
            const AnnealingFrame& frame = annealing->trace().frames[frames[i]];
            const bool roomy = row[i].width() > 110;
            sheet.caption(row[i], (roomy ? Text::tr("Iteration %1") : Text::tr("It. %1")).arg(frames[i] + 1));
            annealing->paintPoints(sheet, row[i], frames[i]);
            const QRectF under = row[i].translated(0, row[i].height() + captionRoom);
            sheet.text({under.left(), row[i].bottom() + 2, under.width(), lineHeight}, Text::tr("Warped"), Type::Note);
            Warped(faces, frame.warp).paintProbe(sheet, under);
            QRectF words(under.left(), under.bottom() + 4, under.width(), 3 * lineHeight);
            for (const QString& line : {Text::tr("C = %1").arg(numberText(frame.temperature)),
                                        Text::tr("λ2 = %1").arg(numberText(frame.lambda2)),
                                        Text::tr("Σm = %1").arg(numberText(frame.mass))}) {
                sheet.text(cutTop(words, lineHeight - 2), line, Type::Note, Qt::AlignLeft, sheet.style().text);
            }
        }
        sheet.legend(legend, Annealing::pointsLegend(sheet.style()));
    };
    return {QStringLiteral("iterations"),
            Text::tr("Iterations (Weng's Figure 3)"),
            shaped(1.035 * aspect / (0.25 + 2.0 / count), 8.1),
            draw,
            scoreText(annealing->faces().explanation().score),
            frameArguments(frames)};
}

} // namespace partface
