#include "widgets/figures/annealing.h"

#include "core/base/text.h"
#include "widgets/figures/warp_figure.h"

#include <QPainter>

namespace partface {
namespace {

/// The column that holds most of a row's weight, which may be the outlier slot.
int heaviestColumn(const cv::Mat1f& correspondence, int row)
{
    const float* weights = correspondence[row];
    return static_cast<int>(std::max_element(weights, weights + correspondence.cols) - weights);
}

Plot energyPlot(const Trace& trace, const Style& style)
{
    const std::array<std::pair<QString, double Energy::*>, 5> terms{{{Text::tr("Geometry"), &Energy::geometry},
                                                                     {Text::tr("Texture"), &Energy::texture},
                                                                     {Text::tr("Reward"), &Energy::reward},
                                                                     {Text::tr("Entropy"), &Energy::entropy},
                                                                     {Text::tr("Bending"), &Energy::bending}}};
    Plot plot{
        .x = {Text::tr("Iteration"), 1, std::max(2.0, static_cast<double>(trace.frames.size())), Axis::Spacing::Whole},
        .y = {},
        .series = {{Text::tr("Total"), {style.text, 2.4}}},
        .zooms = false};
    for (const auto& [label, term] : terms) {
        plot.series.push_back({label, seriesInk(style, static_cast<int>(plot.series.size()) - 1)});
        plot.series.back().ink.width = 1.4;
    }
    double iteration = 0;
    for (const AnnealingFrame& frame : trace.frames) {
        plot.series[0].points << QPointF(++iteration, frame.energy.total());
        for (std::size_t i = 0; i < terms.size(); ++i) {
            plot.series[i + 1].points << QPointF(iteration, frame.energy.*terms[i].second);
        }
    }
    double least = 0;
    double most = 0;
    for (const Series& series : plot.series) {
        least = std::min(least, series.points.boundingRect().top());
        most = std::max(most, series.points.boundingRect().bottom());
    }
    plot.y = axisAround(Text::tr("Energy"), least, most);
    return plot;
}

} // namespace

bool hasTrace(const Explanation& explanation)
{
    return explanation.matches && explanation.trace && !explanation.trace->frames.empty();
}

Annealing::Annealing(const ComparisonPtr& comparison) : m_faces(comparison) {}

cv::Point2d Annealing::probePoint(int frame, int row) const
{
    return trace().frames[frame].warp(m_faces.explanation().matches->probe[trace().probePoints[row]].position);
}

cv::Point2d Annealing::galleryPoint(int column) const
{
    return m_faces.explanation().matches->gallery[trace().galleryPoints[column]].position;
}

Legend Annealing::pointsLegend(const Style& style)
{
    return {{Text::tr("Probe"), {style.good, 1.4}, Shape::OpenDiamond},
            {Text::tr("Outlier"), {style.good, 1.2}, Shape::Diamond},
            {Text::tr("Gallery"), {style.bad, 1.6}, Shape::Cross}};
}

std::optional<QPoint> Annealing::litCell(int frame, const Spotlight& spotlight) const
{
    const auto found = std::ranges::find(trace().probePoints, spotlight.keypoint);
    if (spotlight.cell || found == trace().probePoints.end()) {
        return spotlight.cell;
    }
    const auto row = static_cast<int>(found - trace().probePoints.begin());
    return QPoint(heaviestColumn(trace().frames[frame].correspondence, row), row);
}

void Annealing::paintPoints(Sheet& sheet, const QRectF& box, int frame, const Spotlight& spotlight) const
{
    const Style& style = sheet.style();
    const Picture picture(sheet, box, framing(m_faces.gallery.extent, box, 0.05), Role::Gallery);
    if (!style.overlays) {
        picture.show(m_faces.gallery);
        return;
    }
    paintBackdrop(sheet, picture, box);
    const double radius = std::clamp(box.height() / 80, 2.0, 6.5);
    sheet.batch([&] { paintMarks(sheet, picture, radius, frame, spotlight); });
}

void Annealing::paintBackdrop(Sheet& sheet, const Picture& picture, const QRectF& box) const
{
    constexpr double opacity = 0.3;
    if (!sheet.style().onScreen || box.toRect().isEmpty()) {
        picture.show(m_faces.gallery, opacity);
        return;
    }
    const double ratio = sheet.painter().device()->devicePixelRatio();
    const QRect area = box.toRect();
    if (const std::tuple place{box, picture.toSheet(), sheet.style().well, ratio};
        std::exchange(m_backdropPlace, place) != place) {
        m_backdrop = QImage(area.size() * ratio, QImage::Format_RGB32);
        m_backdrop.setDevicePixelRatio(ratio);
        m_backdrop.fill(sheet.style().well);
        QPainter painter(&m_backdrop);
        painter.translate(-area.topLeft());
        painter.setOpacity(opacity);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(picture.toSheet().mapRect(m_faces.gallery.extent), m_faces.gallery.image);
    }
    sheet.painter().drawImage(area.topLeft(), m_backdrop);
}

void Annealing::paintMarks(Sheet& sheet, const Picture& picture, double radius, int frame,
                           const Spotlight& spotlight) const
{
    const Style& style = sheet.style();
    const AnnealingFrame& now = trace().frames[frame];
    paintWarpGrid(sheet, picture, now.warp, m_faces.probe.extent);

    const auto rows = static_cast<int>(trace().probePoints.size());
    const auto columns = static_cast<int>(trace().galleryPoints.size());
    const std::optional<QPoint> lit = litCell(frame, spotlight);
    const double opacity = lit ? 0.35 : 1;

    const Ink probeInk{faded(style.good, opacity), radius / 2.8};
    for (int row = 0; row < rows; ++row) {
        const int column = heaviestColumn(now.correspondence, row);
        const QPointF at = picture(probePoint(frame, row));
        if (column < columns) {
            sheet.line(at, picture(galleryPoint(column)),
                       {faded(style.text, 0.8 * opacity * now.correspondence(row, column)), 1});
        }
        const bool outlier = now.correspondence(row, columns) > 0.5;
        sheet.mark(at, outlier ? Shape::Diamond : Shape::OpenDiamond, probeInk, 1.25 * radius);
    }
    for (int column = 0; column < columns; ++column) {
        sheet.mark(picture(galleryPoint(column)), Shape::Cross, {faded(style.bad, opacity), radius / 2.8},
                   0.75 * radius);
    }
    if (!lit) {
        return;
    }
    QPolygonF link;
    const Ink ink{onPhoto::chosen, 2, Qt::SolidLine, true};
    if (lit->y() < rows) {
        sheet.mark((link << picture(probePoint(frame, lit->y()))).back(), Shape::OpenDiamond, ink, 8);
    }
    if (lit->x() < columns) {
        sheet.mark((link << picture(galleryPoint(lit->x()))).back(), Shape::Cross, ink, 6);
    }
    sheet.line(link, ink);
}

void Annealing::paintMatrix(Sheet& sheet, const QRectF& box, int frame, const Spotlight& spotlight) const
{
    const cv::Mat1f& weights = trace().frames[frame].correspondence;
    QImage cells(weights.cols, weights.rows, QImage::Format_RGB32);
    for (int row = 0; row < weights.rows; ++row) {
        std::transform(weights[row], weights[row] + weights.cols, reinterpret_cast<QRgb*>(cells.scanLine(row)),
                       [](float weight) { return heatColour(std::sqrt(weight)); });
    }
    const QRectF whole = extentOf(weights.size());
    const Picture picture(sheet, box, whole, std::nullopt);
    picture.show({cells, whole}, 1, {}, false);
    sheet.add(picture.pane(Role::Matrix));
    const QPointF corner = picture({weights.cols - 1.5, weights.rows - 1.5});
    sheet.line({corner.x(), box.top()}, {corner.x(), box.bottom()}, {sheet.style().page, 1.2});
    sheet.line({box.left(), corner.y()}, {box.right(), corner.y()}, {sheet.style().page, 1.2});
    if (const std::optional<QPoint> lit = litCell(frame, spotlight)) {
        picture.outlineCell(*lit);
    }
}

void Annealing::paintEnergy(Sheet& sheet, const QRectF& rect, int frame) const
{
    if (!m_energy || !m_energy->suits(sheet, rect)) {
        m_energy.emplace(energyPlot(trace(), sheet.style()), sheet, rect);
    }
    const Pane pane = m_energy->paint(sheet);
    const QPointF at = pane.toSheet({frame + 1.0, trace().frames[frame].energy.total()});
    sheet.line({at.x(), pane.rect.top()}, {at.x(), pane.rect.bottom()}, {sheet.style().text, 1});
    sheet.mark(at, Shape::Dot, {sheet.style().text, 1}, 4);
}

} // namespace partface
