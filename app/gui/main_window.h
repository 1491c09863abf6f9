#pragma once

#include "app/document/workspace.h"

#include <QMainWindow>

class QTabBar;
class QStackedWidget;

namespace partface {

class AnnealingPage;
class Appearance;
class ImagePanel;
class ImportActions;
class MethodBar;
class ProjectActions;

/// Puts the pages, the panels and the menus together. It knows no result: each part subscribes for itself.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Workspace& workspace, Appearance& appearance);

    /// A project, a gallery, images or folders, as given on the command line or dropped.
    void open(const QStringList& paths, std::optional<Side> side = {});
    void offerRecovery();
    void rememberLayout() const;
    void resetLayout();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeCentre();
    void addPanels();
    void addMenus(Appearance& appearance);
    void fillEditMenu(QMenu& menu);
    void fillViewMenu(QMenu& menu);
    void stepProbe(int by);
    void focusNextPanel();
    void showTitle();
    void showTopic();

    Workspace& m_workspace;
    ProjectActions* m_projects;
    ImportActions* m_imports;
    MethodBar* m_methods;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    AnnealingPage* m_annealing;
    QWidget* m_candidates;
    ImagePanel* m_probes;
    ImagePanel* m_gallery;
    QWidget* m_settings;

    bool m_mayClose = false;
};

} // namespace partface
