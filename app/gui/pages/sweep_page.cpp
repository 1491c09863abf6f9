#include "app/gui/pages/sweep_page.h"

#include "core/methods/table.h"
#include "core/storage/curve_file.h"
#include "widgets/controls/axis_chooser.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/labels.h"
#include "widgets/views/experiment_views.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>

namespace partface {
namespace {

std::vector<Parameter> parametersOfMethod(const QString& name)
{
    std::vector<Parameter> all;
    for (const ParameterGroup& group : methodNamed(name).groups) {
        all.insert(all.end(), group.parameters.begin(), group.parameters.end());
    }
    return all;
}

} // namespace

SweepPage::SweepPage(Workspace& workspace)
    : WorkPage(workspace, tr("Sweep")),
      m_axes{new AxisChooser(tr("First parameter"), false), new AxisChooser(tr("Second parameter"), true)},
      m_goal(new QComboBox), m_start(new QPushButton(iconOf(Glyph::Play), tr("Sweep"))),
      m_adopt(new QPushButton(tr("Adopt the best"))), m_staleness(plainLabel()), m_view(new SweepView)
{
    m_goal->setAccessibleName(tr("Goal"));
    m_goal->addItems({tr("Highest rank 1"), tr("Lowest EER")});
    auto* controls = new QGridLayout;
    controls->addWidget(m_axes[0], 0, 0);
    controls->addWidget(m_axes[1], 1, 0);
    controls->addWidget(m_goal, 0, 1);
    controls->addWidget(m_start, 1, 1);
    controls->setColumnStretch(0, 1);
    controls->setHorizontalSpacing(16);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_staleness, 1);
    footer->addWidget(m_adopt);
    auto* column = new QVBoxLayout;
    column->addLayout(controls);
    column->addWidget(m_view, 1);
    column->addLayout(footer);
    addSection({}, tr("Try a range of values on every probe to find the best. Click a point to adopt its value."),
               column);
    display();

    watch(m_job, tr("Sweeping"));
    connect(&m_job, &LatestJob::failed, this, [&workspace](const QString& message) { emit workspace.warned(message); });
    connect(&m_job, &LatestJob::finished, this, &SweepPage::keep);
    connect(&m_job, &LatestJob::cancelled, this, &SweepPage::keep);
    connect(&workspace.document, &Document::replaced, this, [this] {
        m_running.reset();
        m_job.cancel();
    });
    connect(m_goal, &QComboBox::currentIndexChanged, this, &SweepPage::display);
    connect(m_start, &QPushButton::clicked, this, &SweepPage::start);
    connect(m_adopt, &QPushButton::clicked, this, [this] { adopt(m_shown->sweep.best(goal()).values); });
    connect(m_view, &SweepView::pointChosen, this, &SweepPage::adopt);
}

std::vector<Table> SweepPage::tables() const
{
    return m_shown ? std::vector<Table>{{windowTitle(), sweepCsv(m_shown->sweep)}} : std::vector<Table>();
}

QStringList SweepPage::command() const
{
    QStringList arguments{"sweep", "--goal", goal() == Goal::Rank1 ? "rank1" : "eer"};
    for (const SweepAxis& axis : m_shown ? m_shown->sweep.axes : std::vector<SweepAxis>()) {
        arguments << "--vary" << axis.key + u'=' + QVariant(axis.values).toStringList().join(u',');
    }
    return arguments;
}

void SweepPage::refresh()
{
    const QString method = workspace().document.settings().method;
    if (std::exchange(m_method, method) != method) {
        for (AxisChooser* axis : m_axes) {
            axis->setGroups(methodNamed(method).groups);
        }
    }
    if (!m_shown) {
        // The parameter that the user has just been moving is the likeliest one to sweep.
        const Values changes = workspace().document.settings().changes;
        for (const auto& [key, value] : changes.asKeyValueRange()) {
            if (m_changes.value(key) != value) {
                m_axes[0]->choose(key);
            }
        }
        m_changes = changes;
    }
    m_start->setEnabled(analysis().galleryIsFresh() && analysis().gallery() && analysis().probe());
    const auto present = m_job.busy() ? m_running : workspace().state().sweep;
    const bool stale = present && !present->describes(workspace().state());
    if (std::exchange(m_shown, present) != present || stale != isStale()) {
        setStale(stale);
        display();
    }
}

void SweepPage::start()
{
    const State state = workspace().state();
    SweepRequest request{analysis().gallery(), *state.probes, state.settings, {}, state.pinned};
    request.enrolled = analysis().enrolment();
    for (AxisChooser* chooser : m_axes) {
        if (const std::optional<SweepAxis> axis = chooser->axis()) {
            request.axes.push_back(*axis);
        } else if (chooser->hasParameter()) {
            return;
        }
    }
    m_running.reset();
    const auto take = [this, state](const Sweep& sweep) {
        m_running = std::make_shared<const KeptSweep>(
            KeptSweep{sweep, state.settings, state.gallery, state.galleryFile, state.probes});
        refreshIfShown();
    };
    m_job.start(
        [this, take, pipeline = workspace().pipeline, request](const Progress& progress) {
            SweepRequest reporting = request;
            // The job is a member, so the page outlives this thread.
            reporting.onPoint = [&](const Sweep& sweep) {
                QMetaObject::invokeMethod(this, [take, sweep, stop = progress.stop] {
                    if (!stop.stop_requested()) {
                        take(sweep);
                    }
                });
            };
            return runSweep(*pipeline, reporting, progress);
        },
        take);
    refresh();
    display();
}

void SweepPage::keep()
{
    if (m_running && !m_job.busy()) {
        State next = workspace().state();
        next.sweep = std::exchange(m_running, nullptr);
        workspace().document.change(tr("Sweep"), next);
    }
    display();
}

void SweepPage::display()
{

    m_view->setPlaceholder(m_job.busy() ? tr("Sweeping…")
                                        : tr("Choose a parameter and press Sweep. Two thirds of the people choose the "
                                             "best value, and the rest check it."));
    m_view->setSweep(sweep(), goal(),
                     m_shown ? parametersOfMethod(m_shown->settings.method) : std::vector<Parameter>());
    m_adopt->setVisible(m_shown && !m_shown->sweep.points.empty());
    m_staleness->setText(isStale() ? tr("Stale: other settings or images have changed since this sweep.") : QString());
}

void SweepPage::adopt(const Values& values)
{
    State next = withMethod(workspace().state(), m_shown->settings.method);
    const Values learnedFrom = next.settings.valuesThrough(Stage::Learning);
    for (const auto& [key, value] : values.asKeyValueRange()) {
        next = withValue(next, key, value, {});
        if (learnedFrom.contains(key)) {
            next.pinned.reset(); // The sweep learned anew at each point.
        }
    }
    workspace().document.change(tr("Adopt swept values"), next);
}

Goal SweepPage::goal() const
{
    return static_cast<Goal>(m_goal->currentIndex());
}

} // namespace partface
