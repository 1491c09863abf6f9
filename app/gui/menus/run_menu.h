#pragma once

#include "app/document/workspace.h"

#include <QMenu>

namespace partface {

/// What starts, keeps or stops a computation.
class RunMenu : public QMenu {
    Q_OBJECT

public:
    RunMenu(Workspace& workspace, QWidget* window);

    QAction* demonstrationAction() const { return actions().front(); }

signals:
    /// The settings and the probe are set; the annealing should be shown and played.
    void demonstrationStarted();

private:
    void demonstrate();

    Workspace& m_workspace;
};

} // namespace partface
