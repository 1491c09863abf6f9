#pragma once

#include <QTabBar>

namespace partface {

/// Flat tabs, the current one underlined.
class PageTabs : public QTabBar {
    Q_OBJECT

public:
    explicit PageTabs(QWidget* parent = nullptr);

protected:
    QSize tabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;
};

/// Gives the focus to a panel's own choice of widget, or else to the largest in it that takes the keyboard.
void focusInside(QWidget& panel, Qt::FocusReason reason = Qt::OtherFocusReason);

} // namespace partface
