#include "widgets/controls/parameter_panel.h"

#include "widgets/controls/icons.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/parameter_row.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace partface {

ParameterPanel::ParameterPanel(QWidget* parent) : QScrollArea(parent)
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

void ParameterPanel::setGroups(const std::vector<ParameterGroup>& groups)
{
    m_rows.clear();
    m_values.clear();
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 4, 4, 8);
    column->setSpacing(12);
    for (const ParameterGroup& group : groups) {
        column->addWidget(makeGroup(group));
    }
    column->addStretch();
    setWidget(content);
}

void ParameterPanel::setValues(const Values& values, const Values& preset)
{
    for (ParameterRow* row : m_rows) {
        const QString& key = row->parameter().key;
        row->setValue(values[key], preset[key]);
        if (row->isHidden() && values[key] != preset[key] && values[key] != m_values.value(key)) {
            row->parentWidget()->findChild<QToolButton*>(QStringLiteral("fold"))->setChecked(true);
        }
    }
    m_values = values;
}

QWidget* ParameterPanel::makeGroup(const ParameterGroup& group)
{
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->setSpacing(3);

    auto* fold = new QToolButton;
    fold->setObjectName(QStringLiteral("fold"));
    fold->setText(tr("Advanced"));
    fold->setAccessibleName(tr("Advanced parameters of %1").arg(group.title));
    fold->setCheckable(true);
    fold->setAutoRaise(true);
    fold->setFont(smaller(font()));
    fold->setIcon(iconOf(Glyph::Folded));
    fold->setIconSize({12, 12});
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(fold, &QToolButton::toggled, fold,
            [fold](bool open) { fold->setIcon(iconOf(open ? Glyph::Unfolded : Glyph::Folded)); });
    auto* header = new QHBoxLayout;
    header->addWidget(headingLabel(group.title), 1);
    header->addWidget(fold);
    column->addLayout(header);
    if (std::ranges::none_of(group.parameters, &Parameter::advanced)) {
        fold->hide();
    }

    std::vector<Parameter> ordered = group.parameters;
    std::ranges::stable_partition(ordered, std::not_fn(&Parameter::advanced));
    for (const Parameter& parameter : ordered) {
        ParameterRow* row = m_rows.emplace_back(new ParameterRow(parameter));
        column->addWidget(row);
        connect(row, &ParameterRow::edited, this,
                [this, key = parameter.key](const QVariant& value) { emit edited(key, value); });
        connect(row, &ParameterRow::finished, this, &ParameterPanel::finished);
        if (parameter.advanced) {
            row->hide();
            connect(fold, &QToolButton::toggled, row, &QWidget::setVisible);
        }
    }
    return box;
}

} // namespace partface
