#include "app/gui/pages/evaluation_page.h"

#include "app/gui/menus/compare_menu.h"
#include "app/gui/pages/case_strip.h"
#include "core/storage/curve_file.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/metrics_table.h"
#include "widgets/views/curve_view.h"
#include "widgets/views/experiment_views.h"

#include <QComboBox>
#include <QPushButton>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace partface {

std::vector<AssessmentPtr> assessmentsOf(const Workspace& workspace)
{
    std::vector<AssessmentPtr> all(workspace.pinnedRuns().rbegin(), workspace.pinnedRuns().rend());
    if (const AssessmentPtr& present = workspace.analysis.assessment(); present && !present->trials->all.empty()) {
        all.insert(all.begin(), present);
    }
    return all;
}

std::vector<Run> runsOf(const Workspace& workspace, bool stale)
{
    std::vector<Run> runs;
    for (const AssessmentPtr& run : assessmentsOf(workspace)) {
        const bool present = runs.empty() && run == workspace.analysis.assessment();
        runs.push_back({run->name, run->summary,
                        !present ? Run::State::Pinned
                        : stale  ? Run::State::Stale
                                 : Run::State::Current});
    }
    return runs;
}

std::vector<Table> curveTables(const Workspace& workspace)
{
    std::vector<NamedSummary> runs;
    for (const AssessmentPtr& run : assessmentsOf(workspace)) {
        runs.push_back({run->name, *run->summary});
    }
    std::vector<Table> tables;
    for (const auto& [title, kind] : {std::pair{EvaluationPage::tr("ROC and DET"), CurveKind::Errors},
                                      {EvaluationPage::tr("CMC"), CurveKind::Cmc},
                                      {EvaluationPage::tr("Score histogram"), CurveKind::Histogram},
                                      {EvaluationPage::tr("Open-set curve"), CurveKind::OpenSet}}) {
        if (const QByteArray csv = curveCsv(kind, runs); csv != curveCsv(kind, {})) {
            tables.push_back({title, csv});
        }
    }
    return tables;
}

QStringList evaluationCommand(const Workspace& workspace)
{
    if (!workspace.pinnedRuns().empty()) {
        return {};
    }
    return {"evaluate", "--by", workspace.analysis.ranksBy() == By::Person ? "person" : "image"};
}

EvaluationPage::EvaluationPage(Workspace& workspace)
    : WorkPage(workspace, tr("Evaluation")), m_plot(new QComboBox), m_by(new QComboBox),
      m_pin(new QPushButton(iconOf(Glyph::Pin), tr("Pin run"))), m_unpin(new QPushButton(tr("Unpin"))),
      m_left(new QStackedWidget), m_errors(new CurveView(Curve::Roc)), m_matrix(new ScoreMatrixView),
      m_ranks(new CurveView(Curve::Cmc)), m_table(new MetricsTable), m_cases(new CaseStrip(workspace))
{
    m_left->addWidget(m_errors);
    m_left->addWidget(m_matrix);
    auto* plots = new QHBoxLayout;
    plots->addWidget(m_left, 1);
    plots->addWidget(m_ranks, 1);
    auto* column = new QVBoxLayout;
    column->addLayout(makeTools());
    column->addLayout(plots, 1);
    column->addWidget(m_table);
    column->addWidget(m_cases);
    addSection({},
               tr("Every probe against the gallery. Drag the threshold or click a rank to see the probes behind it."),
               column);

    connect(this, &WorkPage::dimmed, this, [this](bool dim) {
        m_markedStale = dim;
        m_cases->setDimmed(dim);
        showRuns();
    });
    connect(m_errors, &CurveView::thresholdMoved, this, [this](double threshold) {
        m_threshold = threshold;
        m_cases->showThresholdCases();
        showMarks();
    });
    connect(m_ranks, &CurveView::rankChosen, this, [this](int rank) {
        m_rank = rank;
        m_cases->showRankCases();
        showMarks();
    });
    connect(m_matrix, &ScoreMatrixView::pairChosen, this,
            [this](int probe, int image) { this->workspace().inspect(*m_mapped, probe, image); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &EvaluationPage::showMarks);
}

std::vector<Figure> EvaluationPage::figures() const
{
    // Both curves together come first when they are what is on show.
    std::vector<Figure> all = figuresOnShow();
    const std::vector<Figure> layouts = curveLayouts(runsOf(workspace()), marks());
    const bool both = m_plot->currentIndex() == 0 && m_errors->zoom() == Zoom() && !layouts.empty();
    all.insert(all.end(), layouts.begin(), layouts.end());
    if (both) {
        all.insert(all.begin(), layouts.front());
    }
    return all;
}

QStringList EvaluationPage::command() const
{
    return evaluationCommand(workspace());
}

void EvaluationPage::refresh()
{
    const AssessmentPtr& present = analysis().assessment();
    const EvaluationPtr evaluation = present ? present->evaluation : nullptr;
    if (evaluation && std::exchange(m_method, evaluation->settings.method) != evaluation->settings.method) {
        m_threshold.reset();
    }
    if (m_matrix->isVisible() && std::exchange(m_mapped, evaluation) != evaluation) {
        m_matrix->setEvaluation(evaluation);
    }
    if (m_shown != assessmentsOf(workspace())) {
        showRuns();
    }
    if (m_shown.empty()) {
        const QString waiting = present
                                    ? tr("No probe has a person, so there is nothing to evaluate. Add a folder with "
                                         "one subfolder a person, or choose Set Person in the Edit menu.")
                                    : tr("Scoring every probe…");
        m_errors->setPlaceholder(present || analysis().obstacle().isEmpty() ? waiting : analysis().obstacle());
    }
    m_ranks->setVisible(!m_shown.empty());
    m_table->setVisible(!m_shown.empty());
    m_pin->setEnabled(workspace().canPinPresentRun());
    showMarks();
    setStale(present && !analysis().assessmentIsFresh());
}

QLayout* EvaluationPage::makeTools()
{
    m_plot->setAccessibleName(tr("Plot"));
    m_plot->addItem(tr("ROC"), QVariant::fromValue(Curve::Roc));
    m_plot->addItem(tr("ROC, linear axis"), QVariant::fromValue(Curve::LinearRoc));
    m_plot->addItem(tr("DET"), QVariant::fromValue(Curve::Det));
    m_plot->addItem(tr("Score histogram"), QVariant::fromValue(Curve::Histogram));
    m_plot->addItem(tr("Open-set curve"), QVariant::fromValue(Curve::OpenSet));
    m_plot->addItem(tr("Score matrix"));
    m_by->setAccessibleName(tr("Count by"));
    m_by->setToolTip(tr("Compare each probe with each person's closest image, or with every image. It is fixed while a "
                        "run is pinned."));
    m_by->addItems({tr("By person"), tr("By image")});
    m_pin->setToolTip(tr("Keep these curves, to see whether a change helps"));
    m_unpin->setToolTip(tr("Drop the pinned run that is selected in the table, or else the newest"));
    auto* compare = new QPushButton(tr("Compare with"));
    compare->setMenu(new CompareMenu(workspace(), this));

    auto* row = new QHBoxLayout;
    row->addWidget(m_plot);
    row->addWidget(m_by);
    row->addStretch();
    for (QPushButton* button : {m_unpin, m_pin, compare}) {
        row->addWidget(button);
    }
    connect(m_plot, &QComboBox::currentIndexChanged, this, &EvaluationPage::choosePlot);
    connect(m_by, &QComboBox::activated, this, [this](int index) { analysis().setRanksBy(static_cast<By>(index)); });
    connect(m_pin, &QPushButton::clicked, &workspace(), &Workspace::pinPresentRun);
    connect(m_unpin, &QPushButton::clicked, this, [this] { workspace().unpinRun(baseline()); });
    return row;
}

void EvaluationPage::showRuns()
{
    const AssessmentPtr selected = baseline();
    const bool samePins = m_shown.size() == assessmentsOf(workspace()).size();
    m_shown = assessmentsOf(workspace());
    const std::vector<Run> runs = runsOf(workspace(), m_markedStale);
    m_errors->setRuns(runs);
    m_ranks->setRuns(runs);
    m_table->setRuns(runs);
    if (const auto found = std::ranges::find(m_shown, selected); samePins && found - m_shown.begin() > 1) {
        m_table->selectRow(static_cast<int>(found - m_shown.begin()));
    }
}

void EvaluationPage::showMarks()
{
    const CurveMarks chosen = marks();
    if (std::exchange(m_drawnThreshold, chosen.threshold) != chosen.threshold) {
        m_errors->setThreshold(chosen.threshold);
    }
    m_by->setCurrentIndex(static_cast<int>(analysis().ranksBy()));
    m_by->setEnabled(workspace().pinnedRuns().empty()); // Runs are compared only when they count alike.
    m_unpin->setVisible(!workspace().pinnedRuns().empty());
    m_cases->setQuestion({analysis().assessment(), baseline(), chosen.threshold, chosen.rank});
}

void EvaluationPage::choosePlot()
{
    const QVariant curve = m_plot->currentData();
    if (curve.isValid()) {
        m_errors->setCurve(curve.value<Curve>());
    }
    m_left->setCurrentIndex(curve.isValid() ? 0 : 1);
    refreshIfShown();
}

AssessmentPtr EvaluationPage::baseline() const
{
    const std::vector<AssessmentPtr>& pinned = workspace().pinnedRuns();
    const int row = m_table->currentIndex().row();
    if (row >= 0 && row < std::ssize(m_shown) && std::ranges::count(pinned, m_shown[row]) > 0) {
        return m_shown[row];
    }
    return pinned.empty() ? nullptr : pinned.back();
}

CurveMarks EvaluationPage::marks() const
{
    const AssessmentPtr& present = analysis().assessment();
    if (m_threshold || !present || !present->summary->verification) {
        return {m_threshold, m_rank};
    }
    const Settings& settings = workspace().document.settings();
    const std::optional<double> own = settings.method == m_method ? settings.matchThreshold() : std::nullopt;
    return {own ? -*own : present->summary->verification->equalError.threshold, m_rank};
}

} // namespace partface
