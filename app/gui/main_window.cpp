#include "app/gui/main_window.h"

#include "app/gui/appearance.h"
#include "app/gui/menus/export_menu.h"
#include "app/gui/menus/help_menu.h"
#include "app/gui/menus/import_actions.h"
#include "app/gui/menus/project_actions.h"
#include "app/gui/menus/run_menu.h"
#include "app/gui/pages/annealing_page.h"
#include "app/gui/pages/evaluation_page.h"
#include "app/gui/pages/evidence_page.h"
#include "app/gui/pages/matches_page.h"
#include "app/gui/pages/model_page.h"
#include "app/gui/pages/probe_page.h"
#include "app/gui/pages/sweep_page.h"
#include "app/gui/panels/candidate_strip.h"
#include "app/gui/panels/image_panel.h"
#include "app/gui/panels/method_bar.h"
#include "app/gui/panels/settings_panel.h"
#include "app/gui/panels/status_bar.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/notice_bar.h"
#include "widgets/controls/page_tabs.h"

#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>
#include <QVBoxLayout>

namespace partface {
namespace {

QStringList localFilesOf(const QDropEvent& event)
{
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, Appearance& appearance)
    : m_workspace(workspace), m_projects(new ProjectActions(workspace, this)),
      m_imports(new ImportActions(workspace, this)), m_methods(new MethodBar(workspace)), m_tabs(new PageTabs),
      m_pages(new QStackedWidget), m_annealing(new AnnealingPage(workspace)),
      m_candidates(new CandidateStrip(workspace)), m_probes(new ImagePanel(workspace, Side::Probes)),
      m_gallery(new ImagePanel(workspace, Side::Gallery)), m_settings(new SettingsPanel(workspace))
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    const QSize room = screen()->availableSize();
    resize((0.8 * room).boundedTo({1680, 1000}).expandedTo({1366, 740}).boundedTo(room));
    setCentralWidget(makeCentre());
    setStatusBar(new StatusBar(workspace));
    addPanels();
    addMenus(appearance);
    resetLayout();
    restoreGeometry(QSettings().value("geometry").toByteArray());
    restoreState(QSettings().value("layout").toByteArray());
    m_probes->setFocus();

    connect(&workspace.document, &Document::fileChanged, this, &MainWindow::showTitle);
    connect(&workspace.selection, &Selection::viewChanged, this, &MainWindow::showTopic);
    showTitle();
    showTopic();
}

void MainWindow::open(const QStringList& paths, std::optional<Side> side)
{
    if (paths.size() == 1 && paths[0].endsWith(u'.' + QString(projectSuffix), Qt::CaseInsensitive)) {
        m_projects->open(paths[0]);
    } else {
        m_imports->open(paths, side);
    }
}

void MainWindow::offerRecovery()
{
    m_projects->offerRecovery();
}

void MainWindow::rememberLayout() const
{
    QSettings().setValue("geometry", saveGeometry());
    QSettings().setValue("layout", saveState());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_mayClose || !m_workspace.document.isModified()) {
        rememberLayout();
        m_workspace.activity.cancel();
        return;
    }
    event->ignore();
    m_projects->whenWorkIsSafe([this] {
        m_mayClose = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    // Accepting a move would invite the source to delete the files.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localFilesOf(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QWidget* target = childAt(event->position().toPoint());
    open(localFilesOf(*event), m_probes->isAncestorOf(target)    ? std::optional(Side::Probes)
                               : m_gallery->isAncestorOf(target) ? std::optional(Side::Gallery)
                                                                 : std::nullopt);
}

QWidget* MainWindow::makeCentre()
{
    Workspace& workspace = m_workspace;
    const std::array<WorkPage*, 7> pages{new MatchesPage(workspace),    m_annealing,
                                         new EvidencePage(workspace),   new ProbePage(workspace),
                                         new EvaluationPage(workspace), new SweepPage(workspace),
                                         new ModelPage(workspace)};
    for (WorkPage* page : pages) {
        const int index = m_pages->addWidget(page);
        m_tabs->addTab(page->windowTitle());
        connect(page, &QWidget::windowTitleChanged, this,
                [this, index](const QString& title) { m_tabs->setTabText(index, title); });
    }
    connect(
        m_tabs, &QTabBar::tabBarClicked, this, [this] { focusInside(*m_pages->currentWidget()); },
        Qt::QueuedConnection);
    m_tabs->setAccessibleName(tr("Pages"));
    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int index) { m_workspace.selection.setTopic(static_cast<Topic>(index)); });

    auto* notice = new NoticeBar(NoticeBar::Closing::ByUser);
    notice->setObjectName(QStringLiteral("notice"));
    connect(&workspace, &Workspace::warned, notice, &NoticeBar::setNotice);
    connect(&workspace.document, &Document::replaced, notice, [notice] { notice->setNotice({}); });

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addWidget(notice);
    column->addWidget(m_tabs);
    column->addWidget(m_pages, 1);
    column->addWidget(m_candidates);
    return centre;
}

void MainWindow::addPanels()
{
    const auto dock = [this](QWidget* panel, const char* name, Qt::DockWidgetArea area) {
        auto* holder = new QDockWidget(panel->windowTitle());
        holder->setObjectName(name);
        holder->setFeatures(QDockWidget::DockWidgetClosable);
        holder->setTitleBarWidget(new QWidget);
        holder->setWidget(panel);
        addDockWidget(area, holder);
    };
    dock(m_probes, "probes", Qt::LeftDockWidgetArea);
    dock(m_gallery, "gallery", Qt::LeftDockWidgetArea);
    dock(m_settings, "parameters", Qt::RightDockWidgetArea);
}

void MainWindow::resetLayout()
{
    const auto dockOf = [](const QWidget* panel) { return static_cast<QDockWidget*>(panel->parentWidget()); };
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->show();
    }
    resizeDocks({dockOf(m_probes), dockOf(m_settings)}, {216, 276}, Qt::Horizontal);
    resizeDocks({dockOf(m_probes), dockOf(m_gallery)}, {372, 280}, Qt::Vertical);
}

void MainWindow::addMenus(Appearance& appearance)
{
    QToolBar* bar = addToolBar(tr("Tool Bar"));
    bar->setObjectName(QStringLiteral("tools"));
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* exports = new ExportMenu(
        m_workspace, [this]() -> const WorkPage& { return *static_cast<WorkPage*>(m_pages->currentWidget()); }, this);
    auto* run = new RunMenu(m_workspace, this);
    connect(run, &RunMenu::demonstrationStarted, m_annealing, &AnnealingPage::playWhenReady);

    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_projects->addOpening(*file);
    file->addSeparator();
    m_imports->addTo(*file, *bar);
    file->addSeparator();
    m_projects->addSaving(*file);
    file->addMenu(exports);
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);
    fillEditMenu(*menuBar()->addMenu(tr("&Edit")));
    QMenu* view = menuBar()->addMenu(tr("&View"));
    fillViewMenu(*view);
    appearance.addMenus(*view);
    menuBar()->addMenu(run);
    menuBar()->addMenu(new HelpMenu(this));

    for (QAction* action : findChildren<QAction*>()) {
        if (action->text().contains(QStringLiteral("(&")) && action->iconText().contains(u'(')) {
            action->setIconText(withoutMnemonic(action->text()));
        }
    }
    bar->insertAction(bar->actions().front(), view->actions().front());
    bar->insertSeparator(bar->actions().at(1));
    bar->addSeparator();
    bar->addWidget(m_methods);
    bar->addAction(run->demonstrationAction());
    auto* spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(spring);
    bar->addAction(exports->figureAction());
}

void MainWindow::fillEditMenu(QMenu& menu)
{
    QUndoStack* history = m_workspace.document.undoStack();
    menu.addActions({history->createUndoAction(&menu), history->createRedoAction(&menu)});
    // The sheet of keys names them without the step.
    menu.actions()[0]->setIconText(tr("Undo"));
    menu.actions()[1]->setIconText(tr("Redo"));
    menu.actions()[0]->setShortcuts(QKeySequence::Undo);
    menu.actions()[1]->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addSeparator();
    // The gallery has the same actions; they act on its images while it has the focus.
    for (int index = 0; QAction * action : m_probes->actions()) {
        QAction* other = m_gallery->actions().at(index++);
        menu.addAction(action->text(), action->shortcut(), this,
                       [this, action, other] { (m_gallery->isAncestorOf(focusWidget()) ? other : action)->trigger(); });
        action->setShortcut({});
        other->setShortcut({});
    }
    menu.addSeparator();
    menu.addAction(tr("&Save Settings as Preset…"), m_methods, &MethodBar::savePreset);
    menu.addAction(tr("&Delete Preset…"), m_methods, &MethodBar::deletePreset);
}

void MainWindow::fillViewMenu(QMenu& menu)
{
    Selection& selection = m_workspace.selection;
    QAction* back = menu.addAction(iconOf(Glyph::Back), tr("&Back"), QKeySequence(Qt::ALT | Qt::Key_Left), &selection,
                                   &Selection::back);
    menu.addAction(tr("&Next Probe"), QKeySequence(Qt::CTRL | Qt::Key_Down), this, [this] { stepProbe(1); });
    menu.addAction(tr("&Previous Probe"), QKeySequence(Qt::CTRL | Qt::Key_Up), this, [this] { stepProbe(-1); });
    menu.addAction(tr("Next Pan&el"), QKeySequence(Qt::Key_F6), this, &MainWindow::focusNextPanel);
    menu.addSeparator();
    for (int index = 0; index < m_pages->count(); ++index) {
        QWidget* page = m_pages->widget(index);
        QAction* action = menu.addAction(
            page->windowTitle(), QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)), this, [this, index] {
                m_tabs->setCurrentIndex(index);
                focusInside(*m_pages->currentWidget());
            });
        connect(page, &QWidget::windowTitleChanged, action, &QAction::setText);
    }
    menu.addSeparator();
    QAction* overlays = menu.addAction(tr("&Hide Overlays"), QKeySequence(Qt::Key_H));
    overlays->setCheckable(true);
    overlays->setChecked(!selection.overlaysVisible());
    overlays->setShortcutContext(Qt::ApplicationShortcut);
    connect(overlays, &QAction::toggled, this, [&selection](bool hidden) { selection.setOverlaysVisible(!hidden); });
    QMenu* panels = menu.addMenu(tr("P&anels"));
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        panels->addAction(dock->toggleViewAction());
    }
    panels->addAction(tr("&Reset Layout"), this, &MainWindow::resetLayout);
    connect(&selection, &Selection::viewChanged, back, [back, &selection] { back->setEnabled(selection.canGoBack()); });
    back->setEnabled(selection.canGoBack());
}

void MainWindow::stepProbe(int by)
{
    const int next = m_workspace.selection.pair().probe + by;
    if (next >= 0 && next < std::ssize(*m_workspace.state().probes)) {
        m_workspace.selection.setPair({next});
    }
}

void MainWindow::focusNextPanel()
{
    QWidgetList panels{m_probes, m_gallery, m_pages->currentWidget(), m_candidates, m_settings, m_methods};
    panels.removeIf([](const QWidget* panel) { return !panel->isVisible(); });
    const auto present =
        std::ranges::find_if(panels, [&](const QWidget* panel) { return panel->isAncestorOf(focusWidget()); });
    focusInside(*panels[present == panels.end() ? 0 : (present - panels.begin() + 1) % panels.size()],
                Qt::TabFocusReason);
}

void MainWindow::showTitle()
{
    const QString path = m_workspace.document.path();
    setWindowTitle((path.isEmpty() ? tr("Untitled") : QFileInfo(path).completeBaseName()) + QStringLiteral("[*]"));
    setWindowModified(m_workspace.document.isModified());
}

void MainWindow::showTopic()
{
    const int index = static_cast<int>(m_workspace.selection.topic());
    const bool hadFocus = m_pages->isAncestorOf(focusWidget()) && index != m_pages->currentIndex();
    m_candidates->setVisible(static_cast<WorkPage*>(m_pages->widget(index))->isAboutProbe());
    m_pages->setCurrentIndex(index);
    m_tabs->setCurrentIndex(index);
    if (hadFocus) {
        focusInside(*m_pages->currentWidget());
    }
}

} // namespace partface
