#pragma once

#include "core/experiments/occlusion.h"
#include "widgets/views/figure_view.h"

namespace partface {

class ScoreMap;

/// A view of cells, of which the pointer or the arrow keys pick one, and a click or Enter takes it.
class GridView : public FigureView {
    Q_OBJECT

public:
    using FigureView::FigureView;

protected:
    virtual void refresh() = 0;
    virtual void activate(QPoint cell) = 0;

    /// Refreshes, too.
    void setGrid(QSize size);
    std::optional<QPoint> cell() const { return m_cell; }

    void click(const Hit& hit) override;
    QString hover(const std::optional<Hit>& hit) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;

private:
    void point(std::optional<QPoint> cell);

    QSize m_size;
    std::optional<QPoint> m_cell;
};

/// Every probe against every gallery image as a heat map. A click, or the arrow keys and Enter, open a pair.
class ScoreMatrixView : public GridView {
    Q_OBJECT

public:
    explicit ScoreMatrixView(QWidget* parent = nullptr);
    /// Null empties the view.
    void setEvaluation(const EvaluationPtr& evaluation);

signals:
    /// A row and a column of Evaluation::scores.
    void pairChosen(int probe, int image);

protected:
    void refresh() override;
    void activate(QPoint cell) override;

private:
    std::shared_ptr<const ScoreMap> m_map;
};

/// A sweep, whole or so far: a curve for one parameter, a heat map for two.
class SweepView : public GridView {
    Q_OBJECT

public:
    explicit SweepView(QWidget* parent = nullptr);
    /// The parameters lend the axes their labels, and are found by key. No sweep empties the view.
    void setSweep(const std::optional<Sweep>& sweep, Goal goal, const std::vector<Parameter>& parameters);

signals:
    /// By a click, or the arrow keys and Enter.
    void pointChosen(const partface::Values& values);

protected:
    void refresh() override;
    void activate(QPoint cell) override;

private:
    std::optional<Sweep> m_sweep;
    Goal m_goal = Goal::Rank1;
    std::vector<Parameter> m_parameters;
};

/// Accuracy against the share of each probe that is covered.
class CoverageView : public FigureView {
    Q_OBJECT

public:
    explicit CoverageView(QWidget* parent = nullptr);
    void setPoints(const std::vector<OcclusionPoint>& points, bool stale = false);
};

} // namespace partface
