#pragma once

#include "widgets/figures/curve_figures.h"
#include "widgets/views/figure_view.h"

namespace partface {

/// One kind of curve for any number of runs. On the first run a threshold can be dragged, or a CMC step clicked;
/// the arrow keys do both.
class CurveView : public FigureView {
    Q_OBJECT

public:
    explicit CurveView(Curve curve, QWidget* parent = nullptr);

    Curve curve() const { return m_curve; }
    void setCurve(Curve curve);
    void setRuns(std::vector<Run> runs);
    /// A similarity, as in core/metrics. The setters emit nothing.
    void setThreshold(std::optional<double> threshold);
    void setRank(std::optional<int> rank);

signals:
    /// `finished` is false during a drag.
    void thresholdMoved(double threshold, bool finished);
    void rankChosen(int rank);

protected:
    bool grip(const Hit& hit) override;
    void drag(const Hit& hit, bool finished) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;

private:
    void chooseRank(int rank);
    void chooseThreshold(double threshold, bool finished);
    void refresh();

    Curve m_curve;
    std::vector<Run> m_runs;
    CurveMarks m_marks;
};

} // namespace partface
