#include "widgets/views/warp_view.h"

namespace partface {

WarpView::WarpView(QWidget* parent) : PairView(parent)
{
    introduce(tr("Warp"), tr("B: swipe, blend or blink · Left, right: mix · + − 0: zoom"));
    m_blink.setInterval(500);
    connect(&m_blink, &QTimer::timeout, this, [this] {
        if (isVisible()) {
            setMix(m_mix > 0.5 ? 0 : 1);
        }
    });
}

void WarpView::setMode(WarpMode mode)
{
    m_mode = mode;
    if (mode == WarpMode::Blink) {
        m_blink.start();
    } else {
        m_blink.stop();
    }
    setMix(mode == WarpMode::Blink ? 1 : 0.5);
}

void WarpView::setMix(double mix)
{
    m_mix = std::round(100 * std::clamp(mix, 0.0, 1.0)) / 100;
    refresh();
}

Figure WarpView::compose()
{
    return warpFigure(comparison(), m_mode, m_mix);
}

bool WarpView::grip(const Hit& hit)
{
    return hit.role == Role::Gallery && hit.index == 0 && m_mode != WarpMode::Blink;
}

void WarpView::drag(const Hit& hit, bool /*finished*/)
{
    if (const std::optional<Pane> pane = paneOf(Role::Gallery)) {
        setMix((hit.position.x() - pane->rect.left()) / pane->rect.width());
    }
}

void WarpView::click(const Hit& hit)
{
    if (hit.role == Role::Tile) {
        setMode(static_cast<WarpMode>(hit.index));
    }
}

bool WarpView::key(int key, Qt::KeyboardModifiers /*modifiers*/)
{
    const std::optional<QPoint> step = arrow(key);
    if (key == Qt::Key_B) {
        setMode(static_cast<WarpMode>((static_cast<int>(m_mode) + 1) % 3));
    } else if (step) {
        setMix(m_mix + 0.05 * step->x());
    }
    return key == Qt::Key_B || step;
}

} // namespace partface
