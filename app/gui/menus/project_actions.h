#pragma once

#include "app/document/workspace.h"

class QMenu;

namespace partface {

/// Opening, saving and recovering projects, and the questions that keep unsaved work from being lost.
class ProjectActions : public QObject {
    Q_OBJECT

public:
    ProjectActions(Workspace& workspace, QWidget* window);

    void addOpening(QMenu& menu);
    void addSaving(QMenu& menu);

    void open(const QString& path);
    /// Calls `proceed` once the work is saved or given up, and not at all if the user cancels.
    void whenWorkIsSafe(const std::function<void()>& proceed);
    /// Offers the work that a crash left behind, if there is any.
    void offerRecovery();

private:
    struct Found {
        Project project;
        State state;
        QStringList missing;
    };

    static Found prepare(const Project& project, const QString& path, const Progress& progress);

    void read(const QString& path, const std::function<Project()>& project, bool modified);
    void take(const Found& found, const QString& path, bool modified);
    void save(const std::function<void()>& then);
    void saveAs(const std::function<void()>& then);
    void write(const QString& path, const std::function<void()>& then);
    void listRecent(QMenu& menu);
    static void remember(const QString& path);

    Workspace& m_workspace;
    QWidget* m_window;
    LatestJob m_saving;
};

} // namespace partface
