#include "widgets/figures/patches_figure.h"

#include "core/base/text.h"
#include "widgets/figures/picture.h"

#include <opencv2/imgproc.hpp>

namespace partface {
namespace {

/// Of a few hundred images at most, each stretched to the commonest shape.
Photo meanFaceOf(const Gallery& gallery)
{
    std::vector<const Face*> faces;
    for (std::size_t i = 0; i < gallery.faces.size(); i += gallery.faces.size() / 200 + 1) {
        faces.push_back(gallery.faces[i].get());
    }
    const auto middle = faces.begin() + std::ssize(faces) / 2;
    std::ranges::nth_element(faces, middle, {}, [](const Face* face) { return face->grey.size().aspectRatio(); });
    cv::Mat1f sum((*middle)->grey.size(), 0);
    for (const Face* face : faces) {
        cv::Mat1b stretched;
        cv::resize(face->grey, stretched, sum.size());
        cv::accumulate(stretched, sum);
    }
    Face mean;
    cv::normalize(sum, mean.grey, 20, 235, cv::NORM_MINMAX, CV_8U);
    return photoOf(mean);
}

} // namespace

Figure patchesFigure(const LearningReport& report, const Gallery& gallery)
{
    const Photo face = meanFaceOf(gallery);
    const auto range = std::ranges::minmax(report.patches, {}, &LearnedPatch::separation);
    const double least = range.min.separation;
    const double span = std::max(range.max.separation - least, 1e-9);
    const auto draw = [=, summary = report.summary, patches = report.patches](Sheet& sheet, QRectF rect) {
        sheet.paragraph(rect, summary, Type::Body, Qt::AlignHCenter);
        cutTop(rect, 6);
        const QString meaning = Text::tr("In a bright cell people differ most from one another, compared with how "
                                         "much each one's own photographs differ.");
        QRectF foot = cutBottom(rect, lineHeight + sheet.heightOf(meaning, rect.width(), Type::Note), 4);
        const std::vector<QRectF> boxes = rowOf(rect, {face.aspect(), face.aspect()}, captionRoom);
        foot.moveTop(boxes[0].bottom() + 4);
        const QRectF scale = cutTop(foot, lineHeight);
        paintHeatScale(sheet, {boxes[1].left(), scale.top(), boxes[1].width(), lineHeight}, numberText(least),
                       numberText(least + span));
        sheet.paragraph(foot, meaning, Type::Note, Qt::AlignHCenter);
        sheet.caption(boxes[0], Text::tr("The gallery's mean face"));
        sheet.caption(boxes[1], Text::tr("What tells them apart"));
        Picture(sheet, boxes[0], face.extent, Role::Gallery).show(face);

        const Picture picture(sheet, boxes[1], face, Role::Gallery, 1);
        for (const LearnedPatch& patch : sheet.style().overlays ? patches : std::vector<LearnedPatch>()) {
            QPolygonF outline;
            for (const cv::Point2f& corner : patch.corners) {
                outline << picture({corner.x * face.extent.width() - 0.5, corner.y * face.extent.height() - 0.5});
            }
            sheet.fill(outline, faded(heatColour((patch.separation - least) / span), 0.55));
        }
    };
    return {QStringLiteral("learning"), Text::tr("What tells them apart"), shaped(2.04 * face.aspect(), 5.5), draw,
            report.summary};
}

} // namespace partface
