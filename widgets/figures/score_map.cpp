#include "widgets/figures/score_map.h"

#include "core/base/text.h"
#include "widgets/figures/face_pair.h"

#include <QPainter>

#include <numeric>

namespace partface {
namespace {

constexpr int mostMapPixels = 1024;
constexpr QRgb noDistance = qRgb(0, 0, 0);

} // namespace

ScoreMap::ScoreMap(EvaluationPtr evaluation) : m_evaluation(std::move(evaluation))
{
    const ScoreMatrix& scores = m_evaluation->scores;
    QHash<QString, qsizetype> places;
    const auto ordered = [&](const std::vector<ScoreMatrix::Label>& labels) {
        std::vector<qsizetype> place;
        place.reserve(labels.size());
        for (const ScoreMatrix::Label& label : labels) {
            place.push_back(*places.insert(label.person, places.value(label.person, places.size())));
        }
        std::vector<int> order(labels.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int index) { return place[index]; });
        return order;
    };
    m_images = ordered(scores.gallery);
    m_probes = ordered(scores.probes);

    QHash<QString, QRect> columns;
    for (int column = 0; column < size().width(); ++column) {
        columns[scores.gallery[m_images[column]].person] |= QRect(column, 0, 1, 1);
    }
    for (int row = 0; row < size().height(); ++row) {
        if (const QString& person = scores.probes[m_probes[row]].person; columns.contains(person)) {
            m_mates[person] |= columns[person].translated(0, row);
        }
    }
    drawPixels();
}

void ScoreMap::drawPixels()
{
    const QSize cells = size();
    const QSize pixels = cells.boundedTo({mostMapPixels, mostMapPixels});
    constexpr float none = std::numeric_limits<float>::infinity();
    cv::Mat1f closest(pixels.height(), pixels.width(), none);
    for (qint64 row = 0; row < cells.height(); ++row) {
        float* line = closest[static_cast<int>(row * pixels.height() / cells.height())];
        for (qint64 column = 0; column < cells.width(); ++column) {
            const std::optional<Score>& score = m_evaluation->scores.at(m_probes[row], m_images[column]);
            float& pixel = line[column * pixels.width() / cells.width()];
            pixel = std::min(pixel, score ? score->distance().value_or(none) : none);
        }
    }
    // The scale leaves out the farthest tenth, whose long tail would use up the colours.
    std::vector<float> distances;
    std::copy_if(closest[0], closest[0] + closest.total(), std::back_inserter(distances),
                 [](float value) { return value < none; });
    if (!distances.empty()) {
        const auto far = distances.begin() + std::ssize(distances) * 9 / 10;
        std::ranges::nth_element(distances, far);
        m_near = std::ranges::min(distances);
        m_far = *far;
    }
    m_pixels = QImage(pixels, QImage::Format_RGB32);
    std::transform(
        closest[0], closest[0] + closest.total(), reinterpret_cast<QRgb*>(m_pixels.bits()), [&](float value) {
            return value < none ? heatColour(1 - std::min(1.0, (value - m_near) / std::max(m_far - m_near, 1e-12)))
                                : noDistance;
        });
}

QString ScoreMap::textOf(QPoint cell) const
{
    const ScoreMatrix& scores = m_evaluation->scores;
    const ScoreMatrix::Label& probe = scores.probes[probeAt(cell)];
    const ScoreMatrix::Label& image = scores.gallery[imageAt(cell)];
    const std::optional<Score>& score = scores.at(probeAt(cell), imageAt(cell));
    return Text::tr("%1 · %2 against %3")
        .arg(score ? scoreText(*score) : Text::tr("Not compared"), nameOf({probe.name, probe.person}),
             nameOf({image.name, image.person}));
}

void ScoreMap::paint(Sheet& sheet, QRectF rect, std::optional<QPoint> cell) const
{
    const Ink mateInk{Qt::white, 1, Qt::SolidLine, true};
    const Legend legend{{Text::tr("Same person"), mateInk, {}, true},
                        {Text::tr("No distance"), {noDistance, 3}, Shape::Square}};
    cutTop(rect, captionRoom);
    sheet.caption(rect, Text::tr("Score matrix"), cell ? textOf(*cell) : QString());
    QRectF foot = cutBottom(rect, rect.width() < narrowWidth ? 2 * lineHeight : lineHeight, 2);
    paintHeatScale(sheet, rect.width() < narrowWidth ? cutTop(foot, lineHeight) : cutLeft(foot, foot.width() / 2),
                   Text::tr("far, %1 or more").arg(numberText(m_far)), Text::tr("close, %1").arg(numberText(m_near)));
    sheet.legend(foot, legend);
    sheet.text(cutBottom(rect, lineHeight), Text::tr("Gallery images, by person: %L1").arg(size().width()), Type::Note,
               Qt::AlignHCenter);
    const QRectF side = cutLeft(rect, lineHeight);
    sheet.painter().save();
    sheet.painter().translate(side.bottomLeft());
    sheet.painter().rotate(-90);
    sheet.text({QPointF(), side.size().transposed()}, Text::tr("Probes: %L1").arg(size().height()), Type::Note,
               Qt::AlignHCenter);
    sheet.painter().restore();

    const QRectF whole = extentOf({size().width(), size().height()});
    const Picture picture(sheet, rect, whole, Role::Matrix);
    picture.show({m_pixels, whole}, 1, {}, false);
    for (const QRect& block : m_mates) {
        const QRectF outline = picture.toSheet().mapRect(QRectF(block).translated(-0.5, -0.5));
        if (sheet.style().overlays && std::min(outline.width(), outline.height()) >= 4) {
            sheet.line(outline, mateInk);
        }
    }
    if (cell && sheet.style().onScreen) {
        picture.outlineCell(*cell);
    }
}

Figure scoreMapFigure(const std::shared_ptr<const ScoreMap>& map, std::optional<QPoint> cell)
{
    return {QStringLiteral("matrix"), Text::tr("Score matrix"), shaped(1.6, 4),
            [map, cell](Sheet& sheet, const QRectF& rect) {
                map->paint(sheet, rect, sheet.style().onScreen ? cell : std::nullopt);
            },
            cell ? map->textOf(*cell) : QString()};
}

} // namespace partface
