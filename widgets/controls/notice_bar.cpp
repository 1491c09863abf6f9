#include "widgets/controls/notice_bar.h"

#include "widgets/controls/icons.h"
#include "widgets/controls/labels.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace partface {

NoticeBar::NoticeBar(Closing closing, QWidget* parent) : QWidget(parent), m_label(plainLabel())
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 4, 4);
    row->addWidget(m_label, 1);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setMinimumWidth(60); // A long path must not widen the window.
    m_more = addButton(tr("List…"));
    connect(m_more, &QPushButton::clicked, this, &NoticeBar::listDetails);
    if (closing == Closing::ByUser) {
        auto* close = new QToolButton;
        close->setIcon(iconOf(Glyph::Close));
        close->setAutoRaise(true);
        close->setAccessibleName(tr("Dismiss"));
        connect(close, &QToolButton::clicked, this, [this] { setNotice({}); });
        row->addWidget(close);
    }
    hide();
}

void NoticeBar::setNotice(const QString& text, const QStringList& details)
{
    m_label->setText(text);
    m_details = details;
    m_more->setVisible(!details.isEmpty());
    setVisible(!text.isEmpty());
}

QString NoticeBar::text() const
{
    return m_label->text();
}

QPushButton* NoticeBar::addButton(const QString& text)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    static_cast<QHBoxLayout*>(layout())->insertWidget(1, button);
    return button;
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), QColor(230, 159, 0, 56));
}

void NoticeBar::listDetails()
{
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Details"));
    auto* list = new QPlainTextEdit(m_details.join(u'\n'));
    list->setReadOnly(true);
    list->setAccessibleName(dialog->windowTitle());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(plainLabel(text()));
    column->addWidget(list);
    column->addWidget(buttons);
    dialog->resize(720, 360);
    dialog->open();
}

} // namespace partface
