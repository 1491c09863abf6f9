#pragma once

#include "core/base/parameter.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSlider;
class QToolButton;

namespace partface {

/// The controls of one parameter: a slider and a typed field, a tick box or a list, and a reset.
/// Its object name is the parameter's key.
class ParameterRow : public QWidget {
    Q_OBJECT

public:
    explicit ParameterRow(Parameter parameter, QWidget* parent = nullptr);

    const Parameter& parameter() const { return m_parameter; }

    /// `preset` is the value to which a reset leads.
    void setValue(const QVariant& value, const QVariant& preset);

signals:
    /// Sent many times during a drag.
    void edited(const QVariant& value);
    /// The drag, or the single edit, is over.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeNumberControls();
    QWidget* makeChoiceControl();
    QString helpText() const;
    void commit(const QVariant& value);
    void commitTyped();

    Parameter m_parameter;
    QVariant m_value;
    QVariant m_preset;
    QLabel* m_label;
    QToolButton* m_reset;
    QSlider* m_slider = nullptr;
    QLineEdit* m_field = nullptr;
    QCheckBox* m_flag = nullptr;
    QComboBox* m_choice = nullptr;
};

/// A value as the user reads it, in the user's language.
QString valueText(const Parameter& parameter, const QVariant& value);

/// What the user has typed into a field. When it breaks the parameter's rule, a tip at the field says how.
std::optional<QVariant> typedValue(const Parameter& parameter, QLineEdit& field);

} // namespace partface
