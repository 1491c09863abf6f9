#pragma once

#include <QWidget>

class QAbstractButton;
class QButtonGroup;

namespace partface {

/// A row of joined buttons, of which one is chosen.
class Segments : public QWidget {
    Q_OBJECT

public:
    explicit Segments(QWidget* parent = nullptr);

    /// The first to be added is chosen.
    QAbstractButton* add(const QString& text);
    QAbstractButton* button(int index) const;
    int current() const;
    void setCurrent(int index);

signals:
    void currentChanged(int index);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup* m_group;
};

} // namespace partface
