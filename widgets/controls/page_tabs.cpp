#include "widgets/controls/page_tabs.h"

#include <QPainter>

namespace partface {

PageTabs::PageTabs(QWidget* parent) : QTabBar(parent)
{
    setExpanding(false);
    setDrawBase(false);
}

QSize PageTabs::tabSizeHint(int index) const
{
    return fontMetrics().size(Qt::TextSingleLine, tabText(index)) + QSize(30, 16);
}

void PageTabs::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (int index = 0; index < count(); ++index) {
        const QRect tab = tabRect(index);
        const bool current = index == currentIndex();
        if (current) {
            const int line = hasFocus() ? 4 : 2;
            painter.fillRect(tab, palette().base());
            painter.fillRect(tab.adjusted(0, tab.height() - line, 0, 0), palette().highlight());
        }
        painter.setPen(palette().color(current ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(tab, Qt::AlignCenter, tabText(index));
    }
}

void focusInside(QWidget& panel, Qt::FocusReason reason)
{
    QWidget* largest = panel.focusProxy();
    const auto area = [](const QWidget* widget) { return widget ? widget->width() * widget->height() : 0; };
    for (QWidget* child : panel.focusProxy() ? QWidgetList() : panel.findChildren<QWidget*>()) {
        if (child->isVisible() && child->isEnabled() && (child->focusPolicy() & Qt::TabFocus) &&
            area(child) > area(largest)) {
            largest = child;
        }
    }
    (largest ? largest : &panel)->setFocus(reason);
}

} // namespace partface
