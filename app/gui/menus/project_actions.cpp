#include "app/gui/menus/project_actions.h"

#include "app/document/kept.h"
#include "core/base/files.h"
#include "widgets/controls/dialogs.h"

#include <QDateTime>
#include <QDir>
#include <QMenu>
#include <QSettings>

namespace partface {
namespace {

constexpr QLatin1StringView recentKey("recentProjects");

} // namespace

ProjectActions::ProjectActions(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window)
{
    workspace.activity.watch(m_saving, [] { return tr("Saving the project"); });
    connect(&m_saving, &LatestJob::failed, this, [this](const QString& message) { emit m_workspace.warned(message); });
}

void ProjectActions::addOpening(QMenu& menu)
{
    menu.addAction(tr("&New Project"), QKeySequence::New, this,
                   [this] { whenWorkIsSafe([this] { m_workspace.document.reset({}); }); });
    menu.addAction(tr("&Open Project…"), QKeySequence::Open, this, [this] {
        askFile(m_window, tr("Open project"), tr("Project (*.%1)").arg(projectSuffix),
                [this](const QString& path) { open(path); });
    });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    menu.addAction(tr("Open the Samp&le"), this, [this] { whenWorkIsSafe([this] { m_workspace.openSample(); }); });
}

void ProjectActions::addSaving(QMenu& menu)
{
    menu.addAction(tr("&Save Project"), QKeySequence::Save, this, [this] { save([] {}); });
    menu.addAction(tr("Save Project &As…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this,
                   [this] { saveAs([] {}); });
}

void ProjectActions::open(const QString& path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    read(
        absolute, [absolute] { return readProject(absolute); }, false);
}

void ProjectActions::whenWorkIsSafe(const std::function<void()>& proceed)
{
    if (!m_workspace.document.isModified()) {
        proceed();
        return;
    }
    askQuestion(m_window, tr("Save the changes to this project?"), tr("They are lost if you do not."),
                {{tr("Save"), [this, proceed] { save(proceed); }}, {tr("Discard"), proceed}});
}

void ProjectActions::offerRecovery()
{
    const std::optional<QString> copy = m_workspace.recovery.orphan();
    if (!copy) {
        return;
    }
    const auto recover = [this, copy] {
        m_workspace.activity.run(
            tr("Recovering"), this,
            [copy](const Progress& progress) {
                const Project project = readProject(*copy);
                return prepare(project, Recovery::pathOf(project), progress);
            },
            [this, copy](const Found& found) {
                whenWorkIsSafe([this, copy, found] {
                    take(found, Recovery::pathOf(found.project), true);
                    m_workspace.recovery.adopt(*copy);
                });
            });
    };
    const auto discard = [this, copy] {
        if (QFile::remove(*copy)) {
            offerRecovery();
        }
    };
    askQuestion(m_window, tr("Recover the work that was not saved?"),
                tr("partface did not close properly. A copy from %1 was kept.")
                    .arg(QLocale().toString(QFileInfo(*copy).lastModified(), QLocale::ShortFormat)),
                {{tr("Recover"), recover}, {tr("Discard"), discard}}, tr("Not now"));
}

ProjectActions::Found ProjectActions::prepare(const Project& project, const QString& path, const Progress& progress)
{
    return {project, stateWithKept(project, QFileInfo(path).absoluteDir(), progress), missingFiles(project)};
}

void ProjectActions::read(const QString& path, const std::function<Project()>& project, bool modified)
{
    m_workspace.activity.run(
        tr("Opening the project"), this,
        [project, path](const Progress& progress) { return prepare(project(), path, progress); },
        [this, path, modified](const Found& found) {
            const auto proceed = [=, this] { whenWorkIsSafe([=, this] { take(found, path, modified); }); };
            if (found.missing.isEmpty()) {
                proceed();
                return;
            }
            const auto locate = [=, this] {
                askFolder(m_window, tr("Where are the images now?"), [=, this](const QString& folder) {
                    read(
                        path, [found, folder] { return relocated(found.project, folder); }, true);
                });
            };
            askQuestion(m_window, tr("Files of this project are missing: %1").arg(found.missing.size()),
                        tr("One of them is %1. If they have moved, choose the folder that holds them now.")
                            .arg(QDir::toNativeSeparators(found.missing.front())),
                        {{tr("Locate…"), locate}, {tr("Open without them"), proceed}});
        });
}

void ProjectActions::take(const Found& found, const QString& path, bool modified)
{
    const Project& project = found.project;
    m_workspace.document.reset(found.state, path);
    if (!found.state.runs.empty()) {
        m_workspace.analysis.setRanksBy(found.state.runs.back()->by);
    }
    if (modified) {
        m_workspace.document.undoStack()->resetClean();
    }
    const int last = std::max(0, static_cast<int>(project.probes.size()) - 1);
    const int image = project.view["image"].toInt(-1);
    m_workspace.selection.setPair(
        {std::clamp(project.view["probe"].toInt(), 0, last), image < 0 ? std::nullopt : std::optional(image)});
    if (!path.isEmpty()) {
        remember(path);
    }
}

void ProjectActions::save(const std::function<void()>& then)
{
    const QString path = m_workspace.document.path();
    path.isEmpty() ? saveAs(then) : write(path, then);
}

void ProjectActions::saveAs(const std::function<void()>& then)
{
    const QString path = m_workspace.document.path();
    askSavePath(m_window, tr("Save project"), path.isEmpty() ? tr("Untitled") + u'.' + projectSuffix : path,
                {tr("Project (*.%1)").arg(projectSuffix)},
                [this, then](const QString& chosen, int) { write(chosen, then); });
}

void ProjectActions::write(const QString& path, const std::function<void()>& then)
{
    const State state = m_workspace.state();
    const auto [probe, image] = m_workspace.selection.pair();
    const QJsonObject view{{"probe", probe}, {"image", image ? QJsonValue(*image) : QJsonValue()}};
    State saved = state;
    if (const EnrolmentPtr enrolment = m_workspace.analysis.enrolment(); enrolment && !state.galleryFile.isEmpty()) {
        saved.pinned = enrolment->learned; // Otherwise the file's own model would be taken for it.
    }
    m_saving.start(
        [path, saved, view](const Progress&) {
            writeProject(path, projectWithKept(saved, view, QFileInfo(path).absoluteDir()));
            return true;
        },
        [this, path, state, then](bool) {
            m_workspace.document.markSaved(state, path);
            remember(path);
            emit m_workspace.succeeded(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
            if (!m_workspace.document.isModified()) {
                then();
            }
        });
}

void ProjectActions::listRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& path : QSettings().value(recentKey).toStringList()) {
        menu.addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")), this,
                       [this, path] { open(path); });
    }
    menu.addSeparator();
    const bool any = !menu.isEmpty();
    menu.addAction(tr("&Clear This List"), this, [] { QSettings().remove(recentKey); })->setEnabled(any);
}

void ProjectActions::remember(const QString& path)
{
    QStringList recent = QStringList{path} + QSettings().value(recentKey).toStringList();
    recent.removeDuplicates();
    QSettings().setValue(recentKey, recent.mid(0, 8));
}

} // namespace partface
