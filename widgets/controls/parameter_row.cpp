#include "widgets/controls/parameter_row.h"

#include "core/base/error.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QSlider>
#include <QToolButton>
#include <QToolTip>

#include <cmath>

namespace partface {
namespace {

/// Is down for as long as the button is. QSlider jumps to the pointer before it goes down, which would make the jump
/// a step of its own to undo.
class HeldSlider : public QSlider {
public:
    using QSlider::QSlider;

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        setSliderDown(isSliderDown() || event->buttons() == Qt::LeftButton);
        QSlider::mousePressEvent(event);
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        QSlider::mouseReleaseEvent(event);
        setSliderDown(isSliderDown() && event->buttons() != Qt::NoButton);
    }
};

int stepsOf(const Parameter& parameter)
{
    constexpr double finest = 200;
    const Range& range = parameter.range;
    const bool counted = parameter.kind == Parameter::Kind::Integer && range.scale == Scale::Linear;
    return static_cast<int>(counted ? std::min(range.maximum - range.minimum, finest) : finest);
}

int positionOf(const Parameter& parameter, double value)
{
    const auto [low, high, scale] = parameter.range;
    const double share =
        scale == Scale::Logarithmic ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
    return static_cast<int>(std::lround(share * stepsOf(parameter)));
}

QVariant valueAt(const Parameter& parameter, int position)
{
    const auto [low, high, scale] = parameter.range;
    const double share = static_cast<double>(position) / stepsOf(parameter);
    const double value = scale == Scale::Logarithmic ? low * std::pow(high / low, share) : std::lerp(low, high, share);
    if (parameter.kind == Parameter::Kind::Integer) {
        return static_cast<int>(std::lround(value));
    }
    return std::clamp(QString::number(value, 'g', 3).toDouble(), low, high);
}

/// Without digit groups, "1,000" and "1.000" can only mean one.
QLocale ungroupedLocale()
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    return locale;
}

} // namespace

QString valueText(const Parameter& parameter, const QVariant& value)
{
    switch (parameter.kind) {
    case Parameter::Kind::Flag:
        return value.toBool() ? ParameterRow::tr("on") : ParameterRow::tr("off");
    case Parameter::Kind::Choice:
        return std::ranges::find(parameter.choices, value.toString(), &Choice::name)->label;
    default:
        return ungroupedLocale().toString(value.toDouble(), 'g', 6);
    }
}

ParameterRow::ParameterRow(Parameter parameter, QWidget* parent)
    : QWidget(parent), m_parameter(std::move(parameter)), m_label(new QLabel(m_parameter.label)),
      m_reset(new QToolButton)
{
    setObjectName(m_parameter.key);
    setToolTip(helpText());
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    m_label->setWordWrap(true);
    grid->addWidget(m_label, 0, 0);

    QWidget* control = nullptr;
    if (m_parameter.kind == Parameter::Kind::Flag) {
        control = m_flag = new QCheckBox;
        connect(m_flag, &QCheckBox::clicked, this, &ParameterRow::commit);
        grid->addWidget(control, 0, 1);
    } else if (m_parameter.kind == Parameter::Kind::Choice) {
        control = makeChoiceControl();
        grid->addWidget(control, 0, 1);
    } else {
        control = makeNumberControls();
        grid->addWidget(m_field, 0, 1);
        grid->addWidget(m_slider, 1, 0, 1, 2);
    }
    control->setAccessibleName(m_parameter.label);
    control->setAccessibleDescription(m_parameter.help);
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(this);
    m_label->setBuddy(control);

    m_reset->setIcon(iconOf(Glyph::Reset));
    m_reset->setAutoRaise(true);
    m_reset->setAccessibleName(tr("Reset %1").arg(m_parameter.label));
    connect(m_reset, &QToolButton::clicked, this, [this, control] {
        control->setFocus();
        commit(m_preset);
    });
    grid->addWidget(m_reset, 0, 2);
}

void ParameterRow::setValue(const QVariant& value, const QVariant& preset)
{
    if (value == m_value && preset == m_preset) {
        return;
    }
    m_value = value;
    m_preset = preset;
    if (m_flag) {
        m_flag->setChecked(value.toBool());
    } else if (m_choice) {
        m_choice->setCurrentIndex(m_choice->findData(value));
    } else {
        m_field->setText(valueText(m_parameter, value));
        if (valueAt(m_parameter, m_slider->value()) != value) {
            const QSignalBlocker blocker(m_slider);
            m_slider->setValue(positionOf(m_parameter, value.toDouble()));
        }
    }
    m_reset->setEnabled(value != preset);
    m_reset->setToolTip(tr("Reset to %1").arg(valueText(m_parameter, preset)));
}

bool ParameterRow::eventFilter(QObject* watched, QEvent* event)
{
    // Scrolling the panel must not change whichever value passes under the pointer.
    if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
    return false;
}

QWidget* ParameterRow::makeNumberControls()
{
    m_field = new QLineEdit;
    m_field->setAlignment(Qt::AlignRight);
    m_field->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("0.000000")) + 12);
    m_field->setAccessibleName(tr("%1, typed").arg(m_parameter.label));
    connect(m_field, &QLineEdit::editingFinished, this, &ParameterRow::commitTyped);

    m_slider = new HeldSlider(Qt::Horizontal);
    m_slider->setRange(0, stepsOf(m_parameter));
    m_slider->setPageStep(std::max(1, m_slider->maximum() / 10));
    connect(m_slider, &QSlider::valueChanged, this, [this](int position) {
        emit edited(valueAt(m_parameter, position));
        if (!m_slider->isSliderDown()) {
            emit finished();
        }
    });
    connect(m_slider, &QSlider::sliderReleased, this, &ParameterRow::finished);
    return m_slider;
}

QWidget* ParameterRow::makeChoiceControl()
{
    m_choice = new QComboBox;
    for (const Choice& choice : m_parameter.choices) {
        m_choice->addItem(choice.label, choice.name);
    }
    m_choice->setMaximumWidth(fontMetrics().averageCharWidth() * 24);
    connect(m_choice, &QComboBox::activated, this, [this] { commit(m_choice->currentData()); });
    return m_choice;
}

QString ParameterRow::helpText() const
{
    const QString origin = m_parameter.origin.isEmpty() ? tr("Not from the papers") : m_parameter.origin;
    return QStringLiteral("<p>%1</p><p><code>%2</code> · %3</p>")
        .arg(m_parameter.help.toHtmlEscaped(), m_parameter.key, origin.toHtmlEscaped());
}

void ParameterRow::commit(const QVariant& value)
{
    emit edited(value);
    emit finished();
}

void ParameterRow::commitTyped()
{
    if (!m_field->isModified()) {
        return;
    }
    const std::optional<QVariant> value = typedValue(m_parameter, *m_field);
    m_field->setText(valueText(m_parameter, m_value));
    if (value) {
        commit(*value);
    }
}

std::optional<QVariant> typedValue(const Parameter& parameter, QLineEdit& field)
{
    bool local = false;
    const double number = ungroupedLocale().toDouble(field.text(), &local);
    try {
        return parameter.checked(local ? QVariant(number) : QVariant(field.text()));
    } catch (const UsageError& error) {
        QToolTip::showText(field.mapToGlobal(field.rect().bottomLeft()), plainTip(error.message()), &field);
        return std::nullopt;
    }
}

} // namespace partface
