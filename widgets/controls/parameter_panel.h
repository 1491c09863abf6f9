#pragma once

#include "core/methods/method.h"

#include <QScrollArea>

namespace partface {

class ParameterRow;

/// A method's parameters, grouped by stage, with the advanced ones of each group folded away.
class ParameterPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ParameterPanel(QWidget* parent = nullptr);

    void setGroups(const std::vector<ParameterGroup>& groups);
    /// `preset` holds the values to which resets lead. A fold opens when a value inside it leaves the preset's.
    void setValues(const Values& values, const Values& preset);

    QSize minimumSizeHint() const override { return {fontMetrics().averageCharWidth() * 32, 120}; }

signals:
    void edited(const QString& key, const QVariant& value);
    void finished();

private:
    QWidget* makeGroup(const ParameterGroup& group);

    std::vector<ParameterRow*> m_rows;
    Values m_values;
};

} // namespace partface
