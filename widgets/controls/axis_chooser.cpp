#include "widgets/controls/axis_chooser.h"

#include "widgets/controls/labels.h"
#include "widgets/controls/parameter_row.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace partface {

AxisChooser::AxisChooser(const QString& name, bool optional, QWidget* parent)
    : QWidget(parent), m_optional(optional), m_choice(new QComboBox), m_range(new QWidget), m_from(new QLineEdit),
      m_to(new QLineEdit), m_steps(new QSpinBox)
{
    m_choice->setAccessibleName(name);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(12);
    m_steps->setRange(2, 50);
    m_steps->setValue(optional ? 5 : 9);
    auto* range = new QHBoxLayout(m_range);
    range->setContentsMargins({});
    for (const auto& [text, field] :
         {std::pair<QString, QWidget*>{tr("From"), m_from}, {tr("To"), m_to}, {tr("Steps"), m_steps}}) {
        field->setAccessibleName(name + QStringLiteral(": ") + text);
        field->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("0.000000")) + 12);
        range->addWidget(new QLabel(text));
        range->addWidget(field);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_choice, 1);
    row->addWidget(m_range);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &AxisChooser::showRange);
}

void AxisChooser::setGroups(const std::vector<ParameterGroup>& groups)
{
    m_choice->clear();
    m_parameters.clear();
    if (m_optional) {
        m_choice->addItem(tr("No second parameter"));
    }
    std::optional<int> quickest;
    for (const ParameterGroup& group : groups) {
        for (const Parameter& offered : group.parameters) {
            if (!quickest && group.stage == Stage::Matching && offered.kind == Parameter::Kind::Real) {
                quickest = m_choice->count();
            }
            m_parameters.push_back(offered);
            m_choice->addItem(group.title + QStringLiteral(": ") + offered.label,
                              static_cast<int>(m_parameters.size()) - 1);
            m_choice->setItemData(m_choice->count() - 1, plainTip(offered.help), Qt::ToolTipRole);
        }
    }
    m_choice->setCurrentIndex(m_optional ? 0 : quickest.value_or(0));
}

void AxisChooser::choose(const QString& key)
{
    if (const auto found = std::ranges::find(m_parameters, key, &Parameter::key); found != m_parameters.end()) {
        m_choice->setCurrentIndex(m_choice->findData(static_cast<int>(found - m_parameters.begin())));
    }
}

bool AxisChooser::hasParameter() const
{
    return m_choice->currentData().isValid();
}

std::optional<SweepAxis> AxisChooser::axis() const
{
    if (!hasParameter()) {
        return std::nullopt;
    }
    if (!m_range->isEnabled()) {
        return axisOver(parameter(), m_steps->value());
    }
    const std::optional<QVariant> from = typedValue(parameter(), *m_from);
    const std::optional<QVariant> to = from ? typedValue(parameter(), *m_to) : std::nullopt;
    if (!to) {
        return std::nullopt;
    }
    const auto [low, high] = std::minmax({from->toDouble(), to->toDouble()});
    return axisOver(parameter(), m_steps->value(), Range{low, high, parameter().range.scale});
}

const Parameter& AxisChooser::parameter() const
{
    return m_parameters[m_choice->currentData().toInt()];
}

void AxisChooser::showRange()
{
    const bool numeric =
        hasParameter() && (parameter().kind == Parameter::Kind::Real || parameter().kind == Parameter::Kind::Integer);
    m_range->setEnabled(numeric);
    m_from->setText(numeric ? valueText(parameter(), parameter().range.minimum) : QString());
    m_to->setText(numeric ? valueText(parameter(), parameter().range.maximum) : QString());
}

} // namespace partface
