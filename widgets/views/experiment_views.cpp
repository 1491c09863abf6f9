#include "widgets/views/experiment_views.h"

#include "widgets/figures/experiment_figures.h"
#include "widgets/figures/score_map.h"

namespace partface {

void GridView::setGrid(QSize size)
{
    m_size = size;
    point(m_size.isEmpty() ? std::nullopt : m_cell);
    refresh();
}

void GridView::point(std::optional<QPoint> cell)
{
    if (cell) {
        cell = QPoint(std::clamp(cell->x(), 0, m_size.width() - 1), std::clamp(cell->y(), 0, m_size.height() - 1));
    }
    if (std::exchange(m_cell, cell) != cell) {
        refresh();
    }
}

void GridView::click(const Hit& hit)
{
    point(hit.point.toPoint());
    activate(*m_cell);
}

QString GridView::hover(const std::optional<Hit>& hit)
{
    point(hit ? std::optional(hit->point.toPoint()) : std::nullopt);
    return {};
}

bool GridView::key(int key, Qt::KeyboardModifiers /*modifiers*/)
{
    if (const std::optional<QPoint> step = arrow(key)) {
        point(m_cell ? *m_cell + QPoint(step->x(), paneOf(Role::Plot) ? -step->y() : step->y()) : QPoint());
        return true;
    }
    if (key == Qt::Key_Return && m_cell) {
        activate(*m_cell);
        return true;
    }
    return false;
}

ScoreMatrixView::ScoreMatrixView(QWidget* parent) : GridView(parent)
{
    introduce(tr("Score matrix"), tr("Arrows: move · Enter: open the pair · + − 0: zoom"));
    setPlaceholder(tr("Evaluate the probes to see every score, and click one to open its pair."));
}

void ScoreMatrixView::setEvaluation(const EvaluationPtr& evaluation)
{
    m_map = evaluation && !evaluation->scores.cells.empty() ? std::make_shared<ScoreMap>(evaluation) : nullptr;
    setGrid(m_map ? m_map->size() : QSize());
}

void ScoreMatrixView::refresh()
{
    setFigure(m_map ? std::optional(scoreMapFigure(m_map, cell())) : std::nullopt);
}

void ScoreMatrixView::activate(QPoint cell)
{
    emit pairChosen(m_map->probeAt(cell), m_map->imageAt(cell));
}

SweepView::SweepView(QWidget* parent) : GridView(parent)
{
    introduce(tr("Sweep"), tr("Arrows: move · Enter: adopt the point"));
    setPlaceholder(tr("Choose one or two parameters and start a sweep to find their best values."));
}

void SweepView::setSweep(const std::optional<Sweep>& sweep, Goal goal, const std::vector<Parameter>& parameters)
{
    m_sweep = sweep;
    m_goal = goal;
    m_parameters = parameters;
    const auto length = [&](std::size_t axis) {
        return axis < sweep->axes.size() ? static_cast<int>(sweep->axes[axis].values.size()) : 1;
    };
    setGrid(sweep ? QSize(length(0), length(1)) : QSize());
}

void SweepView::refresh()
{
    setFigure(m_sweep ? std::optional(sweepFigure(*m_sweep, m_goal, m_parameters, cell())) : std::nullopt);
}

void SweepView::activate(QPoint cell)
{
    if (const SweepPoint* found = sweepPointAt(*m_sweep, cell)) {
        emit pointChosen(Values(found->values));
    }
}

CoverageView::CoverageView(QWidget* parent) : FigureView(parent)
{
    introduce(tr("Accuracy under cover"), {});
    setPlaceholder(tr("Plot accuracy against the share covered to see how much occlusion the method survives."));
}

void CoverageView::setPoints(const std::vector<OcclusionPoint>& points, bool stale)
{
    setFigure(points.empty() ? std::nullopt : std::optional(coverageFigure(points, stale)));
}

} // namespace partface
