#include "widgets/views/learning_view.h"

#include "widgets/figures/learning_figure.h"

namespace partface {

LearningView::LearningView(QWidget* parent) : FigureView(parent)
{
    introduce(tr("Metric learning"), tr("Arrows: another image"));
    setPlaceholder(tr("Open a gallery and choose a method that learns to see what it learned."));
}

void LearningView::setReport(const std::optional<LearningReport>& report, const GalleryPtr& gallery)
{
    m_report = report;
    m_gallery = gallery;
    step(0);
}

void LearningView::step(int by)
{
    const int count = m_report ? std::max(1, static_cast<int>(m_report->neighbourhoods.size())) : 1;
    m_example = (m_example + by + count) % count;
    setFigure(m_report ? std::optional(learningFigure(*m_report, m_gallery, m_example)) : std::nullopt);
}

void LearningView::click(const Hit& hit)
{
    step(hit.role == Role::Tile ? 1 : 0);
}

bool LearningView::key(int key, Qt::KeyboardModifiers /*modifiers*/)
{
    const std::optional<QPoint> direction = arrow(key);
    if (direction) {
        step(direction->x() + direction->y());
    }
    return direction.has_value();
}

} // namespace partface
