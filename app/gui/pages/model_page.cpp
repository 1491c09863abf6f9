#include "app/gui/pages/model_page.h"

#include "core/storage/model_file.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/labels.h"
#include "widgets/views/learning_view.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace partface {

ModelPage::ModelPage(Workspace& workspace)
    : WorkPage(workspace, tr("Model")), m_state(plainLabel()), m_view(new LearningView),
      m_relearn(new QPushButton(tr("Relearn"))), m_save(new QPushButton(tr("Save model…")))
{
    auto* loadButton = new QPushButton(tr("Load model…"));
    m_relearn->setToolTip(tr("Learn from the present gallery and settings"));
    auto* row = new QHBoxLayout;
    row->addWidget(m_state, 1);
    for (QPushButton* button : {m_relearn, m_save, loadButton}) {
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout;
    column->addWidget(m_view, 1);
    column->addLayout(row);
    addSection({},
               tr("The gallery's labels teach the method which differences matter between people, and which do not."),
               column);
    connect(m_relearn, &QPushButton::clicked, &workspace, &Workspace::relearn);
    connect(m_save, &QPushButton::clicked, this, &ModelPage::save);
    connect(loadButton, &QPushButton::clicked, this, &ModelPage::load);
}

void ModelPage::refresh()
{
    const std::optional<Learned> learned = analysis().model();
    const std::pair present{learned ? learned->model : nullptr, analysis().gallery()};
    if (std::exchange(m_shown, present) != present) {
        const auto report = learned && present.second ? std::optional(learned->model->report()) : std::nullopt;
        m_view->setReport(report, present.second);
    }
    m_state->setText(analysis().modelIsStale()
                         ? tr("This model is stale: it was learned from other settings or images.")
                         : QString());
    m_relearn->setEnabled(analysis().modelIsStale());
    m_save->setEnabled(learned.has_value());
    setStale(learned && !analysis().enrolment());
}

void ModelPage::save()
{
    const Learned learned = *analysis().model();
    askSavePath(this, tr("Save model"), learned.method + u'.' + modelSuffix, {tr("Model (*.%1)").arg(modelSuffix)},
                [this, learned](const QString& path, int) {
                    workspace().write({path}, [path, learned](const Progress&) { writeModelFile(path, learned); });
                });
}

void ModelPage::load()
{
    askFile(this, tr("Load model"), tr("Model (*.%1)").arg(modelSuffix), [this](const QString& path) {
        workspace().activity.run(
            tr("Reading the model"), this, [path](const Progress&) { return readModelFile(path); },
            [this](const Learned& learned) {
                // The model brings the method and the values that it was learned with.
                State next = withMethod(workspace().state(), learned.method);
                for (const auto& [key, value] : learned.values.asKeyValueRange()) {
                    next = withValue(next, key, value, {});
                }
                next.settings.seed = learned.seed;
                next.pinned = learned;
                workspace().document.change(tr("Load model"), next);
            });
    });
}

} // namespace partface
