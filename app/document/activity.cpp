#include "app/document/activity.h"

namespace partface {

void Activity::watch(LatestJob& job, std::function<QString()> title)
{
    std::erase_if(m_entries, [](const Entry& entry) { return !entry.job; });
    m_entries.push_back({&job, std::move(title)});
    for (const auto signal : {&LatestJob::started, &LatestJob::finished, &LatestJob::cancelled}) {
        connect(&job, signal, this, &Activity::changed);
    }
}

std::optional<LatestJob::Status> Activity::status() const
{
    const auto entry = std::find_if(m_entries.rbegin(), m_entries.rend(),
                                    [](const Entry& watched) { return watched.job && watched.job->busy(); });
    if (entry == m_entries.rend()) {
        return std::nullopt;
    }
    LatestJob::Status status = entry->job->status();
    if (status.task.isEmpty()) {
        status.task = entry->title();
    }
    return status;
}

void Activity::cancel()
{
    for (const Entry& entry : std::vector(m_entries)) {
        if (entry.job) {
            entry.job->cancel();
        }
    }
}

LatestJob* Activity::makeJob(const QString& title)
{
    auto* job = new LatestJob(this);
    watch(*job, [title] { return title; });
    connect(job, &LatestJob::failed, this, &Activity::failed);
    connect(job, &LatestJob::idle, job, &QObject::deleteLater);
    return job;
}

} // namespace partface
