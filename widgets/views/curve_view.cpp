#include "widgets/views/curve_view.h"

namespace partface {

CurveView::CurveView(Curve curve, QWidget* parent) : FigureView(parent), m_curve(curve)
{
    setPlaceholder(tr("Evaluate labelled probes against a gallery to see this curve."));
    setCurve(curve);
}

void CurveView::setCurve(Curve curve)
{
    m_curve = curve;
    introduce(curve == Curve::Cmc         ? tr("Rank curve")
              : curve == Curve::Histogram ? tr("Score histogram")
                                          : tr("Error curve"),
              curve == Curve::Cmc ? tr("Arrows: choose a rank") : tr("Arrows: move the threshold (Shift: faster)"));
    setZoom({});
    refresh();
}

void CurveView::setRuns(std::vector<Run> runs)
{
    m_runs = std::move(runs);
    refresh();
}

void CurveView::setThreshold(std::optional<double> threshold)
{
    m_marks.threshold = threshold;
    refresh();
}

void CurveView::setRank(std::optional<int> rank)
{
    m_marks.rank = rank;
    refresh();
}

void CurveView::refresh()
{
    std::optional<Figure> shown = curveFigure(m_curve, m_runs, m_marks);
    if (!shown && !m_runs.empty()) {
        shown = sentenceFigure(
            m_curve == Curve::OpenSet
                ? tr("This curve needs strangers too. Add labelled probes of people who are not in the gallery.")
            : m_curve == Curve::Cmc
                ? tr("This curve needs ranks. Add labelled probes of people who are in the gallery.")
                : tr("This curve needs pairs of the same person and of different people. Add labelled probes, and a "
                     "gallery of at least two people."));
    }
    setFigure(shown);
}

bool CurveView::grip(const Hit& /*hit*/)
{
    const Summary& first = *m_runs.front().summary;
    return m_curve == Curve::Cmc ? first.ranking.has_value() : errorsOf(first, m_curve) != nullptr;
}

void CurveView::drag(const Hit& hit, bool finished)
{
    if (m_runs.empty() || !grip(hit)) {
        return;
    }
    if (m_curve == Curve::Cmc) {
        chooseRank(qRound(std::clamp(hit.point.x(), 0.0, 1e9)));
        return;
    }
    const std::optional<Pane> pane = paneOf(Role::Plot);
    if (!pane) {
        return;
    }
    const auto remoteness = [&](const OperatingPoint& point) {
        return m_curve == Curve::Histogram ? std::abs(point.threshold + hit.point.x())
                                           : QLineF(pane->toSheet(plotted(point, m_curve)), hit.position).length();
    };
    chooseThreshold(std::ranges::min(errorsOf(*m_runs.front().summary, m_curve)->points, {}, remoteness).threshold,
                    finished);
}

bool CurveView::key(int key, Qt::KeyboardModifiers modifiers)
{
    const std::optional<QPoint> step = arrow(key);
    if (!step || !grip({})) {
        return false;
    }
    const int by = (step->x() - step->y()) * (modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1);
    if (m_curve == Curve::Cmc) {
        chooseRank(m_marks.rank ? *m_marks.rank + by : 1);
        return true;
    }
    const ErrorCurve& errors = *errorsOf(*m_runs.front().summary, m_curve);
    const auto balanced =
        std::ranges::find_if(errors.points, [](const OperatingPoint& point) { return point.accepted >= point.missed; });
    const auto index = m_marks.threshold ? pointAt(errors, *m_marks.threshold) + by : balanced - errors.points.begin();
    chooseThreshold(errors.points[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(errors.points) - 1)].threshold, true);
    return true;
}

void CurveView::chooseRank(int rank)
{
    const int held = std::clamp(rank, 1, static_cast<int>(m_runs.front().summary->ranking->cmc.size()));
    setRank(held);
    emit rankChosen(held);
}

void CurveView::chooseThreshold(double threshold, bool finished)
{
    setThreshold(threshold);
    emit thresholdMoved(threshold, finished);
}

} // namespace partface
