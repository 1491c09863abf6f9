#include "app/gui/workbench.h"

namespace partface {

Workbench::Workbench(const QString& recoveryFolder, const QStringList& paths, qsizetype cacheBytes)
    : m_workspace(recoveryFolder, cacheBytes)
{
    // The gallery is read while the window is being built.
    paths.isEmpty() ? m_workspace.openSample() : m_workspace.document.reset({});
    m_window = std::make_unique<MainWindow>(m_workspace, m_appearance);
    m_window->show();
    m_window->offerRecovery();
    if (!paths.isEmpty()) {
        m_window->open(paths);
    }
    QObject::connect(
        &m_appearance, &Appearance::languageChanged, &m_workspace, [this] { rebuildWindow(); }, Qt::QueuedConnection);
}

void Workbench::rebuildWindow()
{
    m_window->rememberLayout();
    auto next = std::make_unique<MainWindow>(m_workspace, m_appearance);
    next->show();
    m_window = std::move(next);
    m_workspace.analysis.reload(); // Results hold translated words too.
}

} // namespace partface
