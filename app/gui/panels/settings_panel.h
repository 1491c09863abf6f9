#pragma once

#include "app/document/workspace.h"

#include <QWidget>

namespace partface {

class NoticeBar;
class ParameterPanel;

/// The method's parameters, the threshold and the seed, with a word when the model or a gallery file lags behind them.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit SettingsPanel(Workspace& workspace);

private:
    void showSettings();
    void showNotices();
    void edit(const QString& key, const QVariant& value);
    ParameterGroup decisionGroup() const;

    Workspace& m_workspace;
    ParameterPanel* m_parameters;
    NoticeBar* m_staleModel;
    NoticeBar* m_mismatch;
    Method m_method;
    std::optional<double> m_thresholdLimit; ///< The end of the threshold's slider; empty when it has none.
    std::vector<ParameterGroup> m_groups;
};

} // namespace partface
