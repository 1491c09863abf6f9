#pragma once

#include "app/gui/pages/work_page.h"
#include "widgets/figures/curve_figures.h"

class QComboBox;
class QPushButton;

namespace partface {

class CaseStrip;
class CurveView;
class MetricsTable;
class ScoreMatrixView;

/// Every probe at once: curves and figures of the present and the pinned runs, and the cases behind them.
class EvaluationPage : public WorkPage {
    Q_OBJECT

public:
    explicit EvaluationPage(Workspace& workspace);

    std::vector<Figure> figures() const override;
    QStringList command() const override;

protected:
    void refresh() override;

private:
    QLayout* makeTools();
    void showRuns();
    void showMarks();
    void choosePlot();
    /// The pinned run that is selected in the table, or else the newest.
    AssessmentPtr baseline() const;
    CurveMarks marks() const;

    QComboBox* m_plot;
    QComboBox* m_by;
    QPushButton* m_pin;
    QPushButton* m_unpin;
    QStackedWidget* m_left;
    CurveView* m_errors;
    ScoreMatrixView* m_matrix;
    CurveView* m_ranks;
    MetricsTable* m_table;
    CaseStrip* m_cases;

    std::vector<AssessmentPtr> m_shown; ///< In the table's order.
    EvaluationPtr m_mapped;
    bool m_markedStale = false;
    QString m_method; ///< Whose distances the dragged threshold is in.
    std::optional<double> m_threshold;
    std::optional<double> m_drawnThreshold;
    std::optional<int> m_rank;
};

/// The present run, if it has labelled probes, and then the pinned ones, newest first.
std::vector<AssessmentPtr> assessmentsOf(const Workspace& workspace);
/// The same, as plots and tables take them.
std::vector<Run> runsOf(const Workspace& workspace, bool stale = false);
/// See WorkPage::command. Empty with pinned runs, which the command line does not draw.
QStringList evaluationCommand(const Workspace& workspace);
/// Each curve that some run has.
std::vector<Table> curveTables(const Workspace& workspace);

} // namespace partface
