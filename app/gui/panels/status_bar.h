#pragma once

#include "app/document/workspace.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QPushButton;

namespace partface {

/// The time that each stage took and, for work that lasts, its progress and Cancel.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& workspace);

private:
    void refresh();
    void showProgress();

    Workspace& m_workspace;
    QLabel* m_timings;
    QLabel* m_task;
    QProgressBar* m_progress;
    QPushButton* m_button;
    QTimer m_poll;
};

} // namespace partface
