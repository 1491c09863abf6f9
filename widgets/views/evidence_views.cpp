#include "widgets/views/evidence_views.h"

#include "widgets/figures/evidence_figures.h"

namespace partface {
namespace {

cv::Point2d middleOfCell(const Cell& cell)
{
    return (cell.corners[0] + cell.corners[2]) / 2;
}

} // namespace

EvidenceView::EvidenceView(QWidget* parent) : PairView(parent)
{
    introduce(tr("Evidence"), tr("Arrows: next cell · Esc: none · + − 0: zoom"));
}

Figure EvidenceView::compose()
{
    return evidenceFigure(comparison(), m_cell);
}

void EvidenceView::point(std::optional<int> cell)
{
    if (std::exchange(m_cell, cell) != cell) {
        refresh();
    }
}

QString EvidenceView::hover(const std::optional<Hit>& hit)
{
    const Explanation& explanation = comparison()->explanation;
    std::optional<int> under;
    for (int i = 0; hit && hit->role == Role::Gallery && explanation.cells && i < std::ssize(*explanation.cells); ++i) {
        QPolygonF outline;
        for (const cv::Point2f& corner : (*explanation.cells)[i].corners) {
            outline << toQt(corner);
        }
        under = outline.containsPoint(hit->point, Qt::OddEvenFill) ? i : under;
    }
    point(under);
    return hit && hit->role == Role::Tile ? explanation.terms->terms[hit->index].help : QString();
}

bool EvidenceView::key(int key, Qt::KeyboardModifiers /*modifiers*/)
{
    const std::optional<std::vector<Cell>>& cells = comparison()->explanation.cells;
    if (key == Qt::Key_Escape && m_cell) {
        point(std::nullopt);
        return true;
    }
    const std::optional<QPoint> step = arrow(key);
    if (!step || !cells || cells->empty()) {
        return false;
    }
    // The nearest cell that lies in the arrow's direction.
    int next = m_cell.value_or(0);
    double nearest = std::numeric_limits<double>::infinity();
    for (int i = 0; m_cell && i < std::ssize(*cells); ++i) {
        const cv::Point2d offset = middleOfCell((*cells)[i]) - middleOfCell((*cells)[*m_cell]);
        const double length = cv::norm(offset);
        if (offset.dot(toCv(*step)) > 0.7 * length && length < nearest) {
            next = i;
            nearest = length;
        }
    }
    point(next);
    return true;
}

RivalsView::RivalsView(QWidget* parent) : FigureView(parent)
{
    introduce(tr("True person and best rival"), tr("Left: inspect the true person · Right: inspect the rival"));
    setPlaceholder(tr("Choose a probe whose person is in the gallery to set its true person beside its best rival."));
}

void RivalsView::setComparisons(const ComparisonPtr& mate, const ComparisonPtr& rival)
{
    setFigure(mate && rival ? std::optional(rivalsFigure(mate, rival)) : std::nullopt);
}

QString RivalsView::verdict() const
{
    return figure() ? figure()->description : QString();
}

void RivalsView::click(const Hit& hit)
{
    if (hit.index == 0) {
        emit mateChosen();
    } else if (hit.index == 1) {
        emit rivalChosen();
    }
}

bool RivalsView::key(int key, Qt::KeyboardModifiers /*modifiers*/)
{
    const bool used = key == Qt::Key_Left || key == Qt::Key_Right;
    if (used) {
        click({Role::Tile, key == Qt::Key_Left ? 0 : 1, {}, {}});
    }
    return used;
}

} // namespace partface
