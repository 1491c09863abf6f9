#include "app/gui/menus/export_menu.h"

#include "app/gui/pages/evaluation_page.h"
#include "app/gui/pages/pair_page.h"
#include "core/base/files.h"
#include "core/dataset/sample.h"
#include "core/storage/comparison_json.h"
#include "core/storage/score_file.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/icons.h"
#include "widgets/export/animation.h"
#include "widgets/export/export_dialog.h"
#include "widgets/export/report.h"

namespace partface {
namespace {

QStringList settingsArguments(const Settings& settings)
{
    QStringList arguments{"--method",      settings.method, "--preset",
                          settings.preset, "--seed",        QString::number(settings.seed)};
    const Values known = settings.values();
    for (const auto& [key, value] : settings.changes.asKeyValueRange()) {
        if (known.contains(key)) {
            arguments << "--set" << key + u'=' + value.toString();
        }
    }
    return arguments;
}

} // namespace

ExportMenu::ExportMenu(Workspace& workspace, std::function<const WorkPage&()> currentPage, QWidget* window)
    : QMenu(tr("&Export"), window), m_workspace(workspace), m_currentPage(std::move(currentPage))
{
    addAction(iconOf(Glyph::Export), tr("&Figure…"), QKeySequence(Qt::CTRL | Qt::Key_E), this,
              &ExportMenu::exportFigure);
    figureAction()->setIconText(tr("Export"));
    figureAction()->setToolTip(tr("Export this page as a figure"));
    addSeparator();
    addAction(tr("&Animation of This Pair…"), this, &ExportMenu::exportAnimation);
    addAction(tr("&Trace of This Pair…"), this, &ExportMenu::exportTrace);
    addAction(tr("Report of This &Pair…"), this, &ExportMenu::exportPairReport);
    addSeparator();
    addAction(tr("&Scores…"), this, &ExportMenu::exportScores);
    addAction(tr("&Curves…"), this, &ExportMenu::exportCurves);
    addAction(tr("Report of the &Evaluation…"), this, &ExportMenu::exportEvaluationReport);
    addSeparator();
    addAction(tr("Enrolled &Gallery…"), this, &ExportMenu::exportGallery);
}

void ExportMenu::exportFigure()
{
    const WorkPage& page = m_currentPage();
    std::vector<Figure> figures = page.figures();
    if (!isReady(!figures.empty(), !page.isStale())) {
        return;
    }
    QSet<QString> titles;
    std::erase_if(figures, [&](const Figure& figure) {
        const bool repeated = titles.contains(figure.title);
        titles << figure.title;
        return repeated;
    });
    auto* dialog = new ExportDialog(std::move(figures), originOf(page.command()), parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::saved, this,
            [this](const QString& path) { emit m_workspace.succeeded(tr("Wrote %1").arg(path)); });
    dialog->open();
}

void ExportMenu::exportAnimation()
{
    if (const ComparisonPtr comparison = readyComparison()) {
        askSavePath(parentWidget(), tr("Export animation"), "annealing",
                    {tr("Animation (*.gif)"), tr("Numbered frames (*.png)"), tr("Numbered frames (*.svg)"),
                     tr("Numbered frames (*.pdf)")},
                    [this, comparison, origin = originOf(pairCommand(m_workspace))](const QString& path, int) {
                        m_workspace.write({path}, [=](const Progress& progress) {
                            partface::exportAnimation(comparison, path, animationPage(), origin, progress);
                        });
                    });
    }
}

void ExportMenu::exportTrace()
{
    if (const ComparisonPtr comparison = readyComparison()) {
        askSavePath(parentWidget(), tr("Export trace"), "trace", {tr("Every iteration (*.json)")},
                    [this, comparison, settings = m_workspace.document.settings()](const QString& path, int) {
                        m_workspace.write({path},
                                          [=](const Progress&) { writeFile(path, traceJson(*comparison, settings)); });
                    });
    }
}

void ExportMenu::exportPairReport()
{
    if (const ComparisonPtr comparison = readyComparison()) {
        saveReport("match", pairCommand(m_workspace),
                   [comparison, settings = m_workspace.document.settings()](const QString& command) {
                       return matchReport(comparison, settings, command);
                   });
    }
}

void ExportMenu::exportEvaluationReport()
{
    const std::vector<Run> runs = runsOf(m_workspace);
    if (isReady(!runs.empty(), !m_workspace.analysis.assessment() || m_workspace.analysis.intervalsAreFresh())) {
        const EvaluationPtr evaluation = assessmentsOf(m_workspace).front()->evaluation;
        saveReport("evaluation", evaluationCommand(m_workspace),
                   [evaluation, runs](const QString& command) { return evaluationReport(evaluation, runs, command); });
    }
}

void ExportMenu::exportScores()
{
    const std::vector<AssessmentPtr> runs = assessmentsOf(m_workspace);
    if (!isReady(!runs.empty(), !m_workspace.analysis.assessment() || m_workspace.analysis.assessmentIsFresh())) {
        return;
    }
    askSavePath(parentWidget(), tr("Export scores"), "scores",
                {tr("bob's CSV (*.csv)"), tr("Two columns (*.txt)"), tr("Four columns (*.txt)"),
                 tr("Five columns (*.txt)"), tr("PyEER's two files (*.txt)")},
                [this, trials = runs.front()->trials](const QString& path, int filter) {
                    const auto format = static_cast<ScoreFormat>(filter);
                    m_workspace.write(scoreFilePaths(path, format), [=](const Progress& progress) {
                        writeScoreFile(path, *trials, format, progress);
                    });
                });
}

void ExportMenu::exportCurves()
{
    const std::vector<Table> own = m_currentPage().tables();
    std::vector<Table> tables = own.empty() ? curveTables(m_workspace) : own;
    const bool fresh = own.empty() ? !m_workspace.analysis.assessment() || m_workspace.analysis.intervalsAreFresh()
                                   : !m_currentPage().isStale();
    if (!isReady(!tables.empty(), fresh)) {
        return;
    }
    QStringList filters;
    for (const Table& table : tables) {
        filters << table.title + QStringLiteral(" (*.csv)");
    }
    askSavePath(
        parentWidget(), tr("Export curves"), "curves", filters, [this, tables](const QString& path, int filter) {
            m_workspace.write({path}, [path, csv = tables[filter].csv](const Progress&) { writeFile(path, csv); });
        });
}

void ExportMenu::exportGallery()
{
    const EnrolmentPtr enrolment = m_workspace.analysis.enrolment();
    if (!isReady(m_workspace.analysis.gallery() != nullptr, enrolment != nullptr)) {
        return;
    }
    Enrolment present = *enrolment;
    present.settings = m_workspace.document.settings();
    askSavePath(parentWidget(), tr("Export enrolled gallery"), "gallery",
                {tr("Enrolled gallery (*.%1)").arg(gallerySuffix)}, [this, present](const QString& path, int) {
                    m_workspace.write({path}, [path, present](const Progress&) { writeGalleryFile(path, present); });
                });
}

bool ExportMenu::isReady(bool present, bool fresh)
{
    if (!present) {
        emit m_workspace.warned(tr("There is nothing of that kind to export yet."));
    } else if (!fresh) {
        emit m_workspace.warned(tr("That result is from older settings. Export it once it is up to date."));
    }
    return present && fresh;
}

ComparisonPtr ExportMenu::readyComparison()
{
    const Analysis& analysis = m_workspace.analysis;
    return isReady(analysis.comparison() != nullptr, analysis.comparisonIsFresh()) ? analysis.comparison() : nullptr;
}

Origin ExportMenu::originOf(QStringList arguments) const
{
    const State& state = m_workspace.state();
    const Document& document = m_workspace.document;
    const Split sample = sampleSplit();
    if (arguments.isEmpty()) {
        return {{}, m_workspace.inputs()};
    }
    if (!document.path().isEmpty() && !document.isModified()) {
        arguments << "--project" << document.path();
    } else if (*state.gallery == sample.gallery && *state.probes == sample.probes &&
               !m_workspace.analysis.modelIsStale()) {
        arguments.front() == "identify" ? arguments.replace(0, "sample") : arguments.append("--sample");
        arguments << settingsArguments(state.settings);
    } else {
        emit m_workspace.succeeded(
            tr("Save the project first, and the export records the command that makes it again."));
        return {{}, m_workspace.inputs()};
    }
    return {QStringList{"partface"} + arguments, m_workspace.inputs()};
}

void ExportMenu::saveReport(const QString& name, const QStringList& arguments,
                            const std::function<QByteArray(const QString&)>& report)
{
    askSavePath(parentWidget(), tr("Export report"), name, {tr("Web page (*.html)")},
                [this, report, command = originOf(arguments).command](const QString& path, int) {
                    const QByteArray html =
                        report(command.isEmpty() ? QString() : shellCommand(command + QStringList{"--report", path}));
                    m_workspace.write({path}, [path, html](const Progress&) { writeFile(path, html); });
                });
}

} // namespace partface
