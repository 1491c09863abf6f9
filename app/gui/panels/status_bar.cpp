#include "app/gui/panels/status_bar.h"

#include "widgets/controls/labels.h"

#include <QProgressBar>
#include <QPushButton>

namespace partface {

StatusBar::StatusBar(Workspace& workspace)
    : m_workspace(workspace), m_timings(hintLabel()), m_task(plainLabel()), m_progress(new QProgressBar),
      m_button(new QPushButton(tr("Cancel")))
{
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 4, 0);
    setMinimumHeight(m_button->sizeHint().height() + 5);
    m_timings->setObjectName(QStringLiteral("timings"));
    m_timings->setWordWrap(false);
    m_timings->setMinimumWidth(1);
    m_timings->setToolTip(tr("The time that each stage took when it last ran"));
    m_task->setWordWrap(false);
    m_task->setMinimumWidth(1);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(160, 10);
    addWidget(m_timings, 1);
    addPermanentWidget(m_task);
    addPermanentWidget(m_progress);
    addPermanentWidget(m_button);

    // Work that ends before the first tick shows no bar, so nothing flickers during a drag.
    m_poll.setInterval(200);
    connect(&m_poll, &QTimer::timeout, this, &StatusBar::showProgress);
    connect(&workspace.activity, &Activity::changed, this, &StatusBar::refresh);
    connect(&workspace.document, &Document::changed, this, &StatusBar::refresh);
    connect(&workspace, &Workspace::succeeded, this, [this](const QString& message) { showMessage(message, 8000); });
    connect(m_button, &QPushButton::clicked, this, [this] {
        m_progress->isHidden() ? m_workspace.analysis.resume() : m_workspace.activity.cancel();
        showProgress();
    });
    showProgress();
    refresh();
}

void StatusBar::refresh()
{
    if (!m_workspace.activity.busy()) {
        m_poll.stop();
        showProgress();
    } else if (!m_poll.isActive()) {
        m_poll.start();
    }
    QStringList parts;
    for (const auto& [stage, duration] : m_workspace.analysis.timings()) {
        const double milliseconds = std::chrono::duration<double, std::milli>(duration).count();
        parts << (milliseconds < 1000 ? tr("%1 %2 ms").arg(stage, QLocale().toString(milliseconds, 'f', 0))
                                      : tr("%1 %2 s").arg(stage, QLocale().toString(milliseconds / 1000, 'f', 1)));
    }
    m_timings->setText(parts.join(QStringLiteral("  ·  ")));
}

void StatusBar::showProgress()
{
    const std::optional<LatestJob::Status> status = m_workspace.activity.status();
    const bool stopped = !status && m_workspace.analysis.stopped();
    m_task->setText(status ? status->task : stopped ? tr("Stopped before the results were up to date.") : QString());
    m_progress->setVisible(status.has_value());
    m_button->setVisible(status || stopped);
    m_button->setText(status ? tr("Cancel") : tr("Resume"));
    if (status) {
        m_progress->setRange(0, status->total);
        m_progress->setValue(status->done);
    }
}

} // namespace partface
