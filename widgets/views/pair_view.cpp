#include "widgets/views/pair_view.h"

namespace partface {

PairView::PairView(QWidget* parent) : FigureView(parent)
{
    setPlaceholder(tr("Open a gallery and choose a probe to see how they compare."));
}

void PairView::setComparison(const ComparisonPtr& comparison)
{
    if (comparison == m_comparison) {
        return;
    }
    const auto chosenIn = [this](const ComparisonPtr& each) -> std::optional<cv::Point2f> {
        if (!each || !m_keypoint || !each->explanation.matches ||
            *m_keypoint >= std::ssize(each->explanation.matches->probe)) {
            return std::nullopt;
        }
        return each->explanation.matches->probe[*m_keypoint].position;
    };
    if (chosenIn(comparison) != chosenIn(m_comparison)) {
        m_keypoint.reset();
    }
    m_comparison = comparison;
    reset();
    refresh();
}

void PairView::setKeypoint(std::optional<int> keypoint)
{
    const bool exists = keypoint && m_comparison && m_comparison->explanation.matches && *keypoint >= 0 &&
                        *keypoint < std::ssize(m_comparison->explanation.matches->probe);
    m_keypoint = exists ? keypoint : std::nullopt;
    refresh();
}

void PairView::refresh()
{
    setFigure(m_comparison ? std::optional(compose()) : std::nullopt);
}

void PairView::choose(std::optional<int> keypoint)
{
    setKeypoint(keypoint);
    emit keypointChosen(m_keypoint);
}

bool PairView::stepThrough(const std::vector<int>& keypoints, int key)
{
    if (key == Qt::Key_Escape && m_keypoint) {
        choose(std::nullopt);
        return true;
    }
    const std::optional<QPoint> step = arrow(key);
    if (!step || keypoints.empty()) {
        return false;
    }
    const auto at = std::ranges::find(keypoints, m_keypoint);
    const auto count = std::ssize(keypoints);
    choose(keypoints[at == keypoints.end() ? 0 : (at - keypoints.begin() + step->x() + step->y() + count) % count]);
    return true;
}

} // namespace partface
