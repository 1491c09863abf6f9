#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace partface {

/// A tinted sentence that asks for attention without stopping the user. It is hidden while it has none.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    enum class Closing { ByUser, ByOwner };

    explicit NoticeBar(Closing closing, QWidget* parent = nullptr);

    /// An empty text hides the bar. `details` get a button that lists them.
    void setNotice(const QString& text, const QStringList& details = {});
    QString text() const;
    /// Adds a button after the text.
    QPushButton* addButton(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void listDetails();

    QLabel* m_label;
    QPushButton* m_more = nullptr;
    QStringList m_details;
};

} // namespace partface
