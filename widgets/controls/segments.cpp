#include "widgets/controls/segments.h"

#include "widgets/controls/labels.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QHBoxLayout>
#include <QPainter>

namespace partface {
namespace {

class Segment : public QAbstractButton {
public:
    QSize sizeHint() const override { return fontMetrics().size(Qt::TextSingleLine, text()) + QSize(18, 8); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (isChecked() || hasFocus() || underMouse()) {
            painter.setPen(isChecked() || hasFocus() ? QPen(palette().highlight(), hasFocus() ? 2 : 1)
                                                     : QPen(Qt::NoPen));
            painter.setBrush(isChecked() ? selectionWash(palette()) : palette().alternateBase());
            const double inset = hasFocus() ? 1 : 0.5;
            painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 4, 4);
        }
        painter.setPen(palette().windowText().color());
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

Segments::Segments(QWidget* parent) : QWidget(parent), m_group(new QButtonGroup(this))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(m_group, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked) {
            emit currentChanged(index);
        }
    });
}

QAbstractButton* Segments::add(const QString& text)
{
    auto* segment = new Segment;
    segment->setText(text);
    segment->setCheckable(true);
    segment->setChecked(layout()->count() == 0);
    segment->setFocusPolicy(Qt::TabFocus);
    segment->setAttribute(Qt::WA_Hover);
    m_group->addButton(segment, layout()->count());
    layout()->addWidget(segment);
    return segment;
}

QAbstractButton* Segments::button(int index) const
{
    return m_group->button(index);
}

int Segments::current() const
{
    return m_group->checkedId();
}

void Segments::setCurrent(int index)
{
    button(index)->setChecked(true);
}

void Segments::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().mid().color());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

} // namespace partface
