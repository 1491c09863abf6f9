#pragma once

#include "core/experiments/sweep.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace partface {

/// One axis of a sweep: a parameter, its range and the number of steps.
class AxisChooser : public QWidget {
    Q_OBJECT

public:
    /// An optional axis starts with no parameter.
    AxisChooser(const QString& name, bool optional, QWidget* parent = nullptr);

    void setGroups(const std::vector<ParameterGroup>& groups);
    /// Shows the parameter with this key, if it is offered.
    void choose(const QString& key);

    bool hasParameter() const;
    /// Empty with no parameter, or with a bound that breaks its rule, which a tip then explains.
    std::optional<SweepAxis> axis() const;

private:
    const Parameter& parameter() const;
    void showRange();

    bool m_optional;
    std::vector<Parameter> m_parameters;
    QComboBox* m_choice;
    QWidget* m_range;
    QLineEdit* m_from;
    QLineEdit* m_to;
    QSpinBox* m_steps;
};

} // namespace partface
