#pragma once

#include "app/document/workspace.h"
#include "widgets/export/export_figure.h"

#include <QMenu>

namespace partface {

class WorkPage;

/// Everything that leaves the window as a file: figures, animations, reports, scores, curves, traces and galleries.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(Workspace& workspace, std::function<const WorkPage&()> currentPage, QWidget* window);

    QAction* figureAction() const { return actions().front(); }

private:
    void exportFigure();
    void exportAnimation();
    void exportTrace();
    void exportPairReport();
    void exportEvaluationReport();
    void exportScores();
    void exportCurves();
    void exportGallery();

    /// False, with a word to the user, when there is nothing to export or it is about to be replaced.
    bool isReady(bool present, bool fresh);
    ComparisonPtr readyComparison();
    /// Has no command unless the command line can get at the present images: through the project, or the sample.
    Origin originOf(QStringList arguments) const;
    /// `report` is given the command that makes it again.
    void saveReport(const QString& name, const QStringList& arguments,
                    const std::function<QByteArray(const QString&)>& report);

    Workspace& m_workspace;
    std::function<const WorkPage&()> m_currentPage;
};

} // namespace partface
