#include "app/gui/pages/probe_page.h"

#include "core/storage/curve_file.h"
#include "widgets/views/evidence_views.h"
#include "widgets/views/experiment_views.h"
#include "widgets/views/probe_editor.h"

#include <QHBoxLayout>

namespace partface {

ProbePage::ProbePage(Workspace& workspace)
    : PairPage(workspace, tr("Occlusion")), m_editor(new ProbeEditor), m_coverage(new CoverageView)
{
    auto* row = new QHBoxLayout;
    row->addWidget(m_editor, 1);
    row->addWidget(makeView<EvidenceView>(), 1);
    addSection(tr("This probe"), tr("Crop, turn or cover the probe, and watch its rank and the evidence follow."), row);
    addSection(tr("All probes"), tr("Accuracy as a textured block covers more and more of every probe."), m_coverage);

    watch(m_curve, tr("Covering every probe"));
    watch(m_uncropped, tr("Reading the probe"));
    connect(m_editor, &ProbeEditor::edited, this, [&workspace](const Edits& edits, bool finished) {
        workspace.editProbe(tr("Edit probe"), edits, finished);
    });
}

std::vector<Figure> ProbePage::figures() const
{
    return m_coverage->isVisible() ? figuresOnShow() : PairPage::figures();
}

std::vector<Table> ProbePage::tables() const
{
    if (!m_coverage->isVisible() || m_curve.output().empty()) {
        return {};
    }
    return {{tr("Accuracy against cover"), occlusionCsv(m_curve.output())}};
}

QStringList ProbePage::command() const
{
    return m_coverage->isVisible() ? QStringList{"occlusion"} : PairPage::command();
}

void ProbePage::refresh()
{
    if (m_coverage->isVisible()) {
        refreshCoverage();
        return;
    }
    refreshEditor();
    PairPage::refresh();
}

void ProbePage::refreshEditor()
{
    const Item* probe = analysis().probe();
    if (probe) {
        Item whole = *probe;
        whole.edits.crop.reset();
        m_uncropped.request(
            {whole, analysis().reading()},
            [pipeline = workspace().pipeline, whole](const Progress&) { return pipeline->face(whole); }, dragGrace);
    } else {
        m_uncropped.clear();
    }
    const std::pair present{m_uncropped.output(), probe ? probe->edits : Edits()};
    if (std::exchange(m_shown, present) != present) {
        m_editor->setProbe(present.first, present.second);
    }
}

void ProbePage::refreshCoverage()
{
    if (!analysis().assessment()) {
        m_curve.clear();
    } else if (!analysis().assessmentIsFresh()) {
        m_curve.withdraw();
    } else {
        const EvaluationPtr evaluation = analysis().assessment()->evaluation;
        m_curve.request(evaluation, [pipeline = workspace().pipeline, evaluation](const Progress& progress) {
            return occlusionCurve(*pipeline, evaluation->enrolment, evaluation->probes, evaluation->settings, {},
                                  progress);
        });
    }
    const QString obstacle = m_curve.error().isEmpty() ? analysis().obstacle() : m_curve.error();
    m_coverage->setPlaceholder(!obstacle.isEmpty() ? obstacle
                               : m_curve.stopped() ? tr("Stopped. Press F5 to resume.")
                                                   : tr("Covering every probe, a little more each time…"));
    m_coverage->setPoints(m_curve.output(), !m_curve.fresh());
    setStale(!m_curve.output().empty() && !m_curve.fresh());
}

} // namespace partface
