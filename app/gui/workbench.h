#pragma once

#include "app/gui/appearance.h"
#include "app/gui/main_window.h"

namespace partface {

/// The running program: one workspace and the window on it, which is built again when the language changes.
class Workbench {
public:
    /// Shows the window on `paths`, or on the sample when there are none.
    Workbench(const QString& recoveryFolder, const QStringList& paths, qsizetype cacheBytes = Cache::defaultBytes);

    Workspace& workspace() { return m_workspace; }
    MainWindow& window() { return *m_window; }
    Appearance& appearance() { return m_appearance; }

private:
    void rebuildWindow();

    Appearance m_appearance;
    Workspace m_workspace;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace partface
