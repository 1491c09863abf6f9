#include "widgets/figures/warp_figure.h"

#include "core/base/text.h"
#include "core/methods/warp_health.h"

#include <opencv2/imgproc.hpp>

namespace partface {
namespace {

void paintModeSwitch(Sheet& sheet, QRectF rect, WarpMode mode)
{
    const QStringList labels{Text::tr("Swipe"), Text::tr("Blend"), Text::tr("Blink")};
    const Style& style = sheet.style();
    sheet.box(rect, style.rule, 5);
    const double width = rect.width() / 3;
    for (int index = 0; index < labels.size(); ++index) {
        const QRectF tile = cutLeft(rect, width);
        const bool chosen = index == static_cast<int>(mode);
        if (chosen) {
            sheet.box(tile.adjusted(2, 2, -2, -2), style.page, 4);
        }
        sheet.text(tile, labels[index], chosen ? Type::Strong : Type::Body, Qt::AlignHCenter);
        sheet.add({Role::Tile, tile, index});
    }
}

void paintMixed(Sheet& sheet, const QRectF& box, const FacePair& faces, const Photo& warped, WarpMode mode, double mix)
{
    const Picture picture(sheet, box, faces.gallery, Role::Gallery);
    if (mode != WarpMode::Swipe) {
        picture.show(warped, mix);
        sheet.badge(box, mix == 0   ? Text::tr("Gallery")
                         : mix == 1 ? Text::tr("Warped probe")
                                    : Text::tr("Warped probe %1% over gallery").arg(qRound(100 * mix)));
        return;
    }
    QRectF right = box;
    const QRectF left = cutLeft(right, mix * box.width());
    picture.show(warped, 1, left);
    if (sheet.style().overlays) {
        const Ink ink{Qt::white, 1.5, Qt::SolidLine, true};
        sheet.line(left.topRight(), left.bottomRight(), ink);
        if (sheet.style().onScreen) {
            sheet.mark({left.right(), left.center().y()}, Shape::Diamond, ink, 6);
        }
    }
    sheet.badge(box, Text::tr("Warped probe"));
    sheet.badge(box, Text::tr("Gallery"), Qt::AlignRight | Qt::AlignBottom);
}

void paintSupport(Sheet& sheet, const QRectF& box, const FacePair& faces)
{
    const Alignment& alignment = *faces.explanation().alignment;
    const Picture picture(sheet, box, framing(faces.gallery.extent, box, 0.04), Role::Gallery, 1);
    picture.show(faces.gallery, sheet.style().overlays ? 0.35 : 1);
    if (sheet.style().overlays) {
        sheet.batch([&] {
            paintWarpGrid(sheet, picture, alignment.warp, faces.probe.extent);
            for (const PointPair& pair : alignment.pairs) {
                sheet.mark(picture(alignment.warp(pair.probe)), Shape::Diamond, {sheet.style().good, 1}, 3);
            }
        });
    }
}

} // namespace

Warped::Warped(const FacePair& faces, const Warp& warp) : m_faces(faces), m_warp(warp) {}

Photo Warped::photo() const
{
    // At twice the gallery image's resolution, so that the warped face is as sharp as the other.
    const cv::Size size = m_faces.comparison->gallery->grey.size();
    Warp finer = m_warp;
    finer.affine = compose({2, 0, 0.5, 0, 2, 0.5}, m_warp.affine);
    for (cv::Point2d& weight : finer.weights) {
        weight *= 2;
    }
    const Face& probe = *m_faces.comparison->probe;
    const WarpedImage warped = warpImage(pixelsOf(probe), probe.mask, finer, size * 2);
    return {photoOf(warped.pixels, warped.mask).image, extentOf(size)};
}

void Warped::paintProbe(Sheet& sheet, const QRectF& box) const
{
    Picture(sheet, box, framing(m_faces.gallery.extent, box), Role::Gallery, 1).show(photo());
}

void Warped::paintError(Sheet& sheet, const QRectF& box) const
{
    const Face& probe = *m_faces.comparison->probe;
    const Face& gallery = *m_faces.comparison->gallery;
    const WarpedImage error =
        errorImage(warpImage(probe.grey, probe.mask, m_warp, gallery.grey.size()), gallery.grey, gallery.mask);
    // Half the grey range is as unlike as two faces get.
    cv::Mat colours;
    cv::applyColorMap(2 * error.pixels, colours, cv::COLORMAP_VIRIDIS);
    cv::cvtColor(colours, colours, cv::COLOR_BGR2RGB);
    Picture(sheet, box, framing(m_faces.gallery.extent, box), Role::Gallery, 2).show(photoOf(colours, error.mask));
}

void paintWarpGrid(Sheet& sheet, const Picture& picture, const Warp& warp, const QRectF& probe)
{
    constexpr int cells = 8;
    constexpr int steps = 2 * cells;
    const auto at = [&](int x, int y) {
        return picture(warp({probe.left() + probe.width() * x / steps, probe.top() + probe.height() * y / steps}));
    };
    for (int line = 0; line <= steps; line += steps / cells) {
        QPolygonF across;
        QPolygonF down;
        for (int step = 0; step <= steps; ++step) {
            across << at(step, line);
            down << at(line, step);
        }
        const Ink ink{faded(sheet.style().good, line % steps == 0 ? 0.85 : 0.4), 0.8};
        sheet.line(across, ink);
        sheet.line(down, ink);
    }
}

Figure warpFigure(const ComparisonPtr& comparison, WarpMode mode, double mix)
{
    const std::optional<Alignment>& alignment = comparison->explanation.alignment;
    if (!alignment) {
        return missingPartFigure(comparison,
                                 Text::tr("This method does not warp the probe. Choose another method to see a warp."));
    }
    const FacePair faces(comparison);
    const Photo warped = Warped(faces, alignment->warp).photo();
    const WarpHealth health = healthOf(*alignment, comparison->probe->grey.size());
    const QStringList warnings = health.warnings();
    const QString sound = Text::tr("No fold, heavy skew or thin support.");
    const QString figures = Text::tr("Pairs: %1 · probe spanned: %2 · skew: %3 · folded: %4")
                                .arg(health.pairs)
                                .arg(percentText(health.support), numberText(health.skew), percentText(health.folded));
    const auto draw = [=](Sheet& sheet, QRectF rect) {
        const Style& style = sheet.style();
        const QStringList flags = warnings.isEmpty() ? QStringList{sound} : warnings;
        const double aspect = faces.gallery.aspect();
        const bool both = rect.width() > 0.9 * rect.height();
        double wordsHeight = sheet.heightOf(figures, rect.width(), Type::Note);
        for (const QString& flag : flags) {
            wordsHeight += sheet.heightOf(flag, rect.width() - 18);
        }
        QRectF words = cutBottom(rect, std::min(wordsHeight, rect.height() / 2), 6);
        const std::vector<QRectF> boxes = rowOf(rect, std::vector(both ? 2 : 1, aspect), captionRoom + 6);
        if (style.onScreen) {
            paintModeSwitch(
                sheet,
                {boxes[0].left(), boxes[0].top() - captionRoom - 6, std::min(boxes[0].width(), 240.0), captionRoom + 2},
                mode);
        } else {
            sheet.caption(boxes[0], Text::tr("Overlay"));
        }
        paintMixed(sheet, boxes[0], faces, warped, mode, mix);
        if (both) {
            sheet.caption(boxes[1], Text::tr("Warp"), Text::tr("and the pairs that hold it"));
            paintSupport(sheet, boxes[1], faces);
        }
        words.moveTop(boxes[0].bottom() + 6);
        for (const QString& flag : flags) {
            const double spare = std::max(0.0, words.width() - sheet.widthOf(flag) - 20) / 2;
            QRectF line = cutTop(words, sheet.heightOf(flag, words.width() - 18)).adjusted(spare, 0, 0, 0);
            const QPointF sign = cutLeft(line, 18).topLeft() + QPointF(6, lineHeight / 2);
            sheet.mark(sign, warnings.isEmpty() ? Shape::Dot : Shape::Triangle,
                       {warnings.isEmpty() ? style.good : style.bad, 1}, 4.5);
            sheet.paragraph(line, flag, Type::Body, Qt::AlignLeft, warnings.isEmpty() ? style.text : style.bad);
        }
        sheet.paragraph(words, figures, Type::Note, Qt::AlignHCenter);
    };
    const QString option = mode == WarpMode::Swipe ? QStringLiteral("--swipe") : QStringLiteral("--blend");
    return {QStringLiteral("warp"),
            Text::tr("Warp"),
            shaped(2.03 * faces.gallery.aspect(), 3.8 + static_cast<double>(warnings.size())),
            draw,
            warnings.isEmpty() ? sound : warnings.join(u' '),
            {option, QString::number(mix)}};
}

} // namespace partface
