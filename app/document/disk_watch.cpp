#include "app/document/disk_watch.h"

#include <QDateTime>
#include <QFileInfo>

namespace partface {

DiskWatch::DiskWatch(const Document& document) : m_document(document)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &DiskWatch::look);
    connect(&m_job, &LatestJob::finished, this, [this] {
        // Looking takes at most a fiftieth of the time, however slow the disk.
        const auto spent = std::chrono::duration_cast<std::chrono::milliseconds>(*m_job.lastDuration());
        m_timer.start(std::max<std::chrono::milliseconds>(std::chrono::seconds(2), 50 * spent));
    });
    connect(&document, &Document::changed, this, [this] {
        if (m_gallery != m_document.state().gallery || m_probes != m_document.state().probes) {
            look();
        }
    });
}

void DiskWatch::look()
{
    m_gallery = m_document.state().gallery;
    m_probes = m_document.state().probes;
    m_job.start(
        [state = m_document.state(), before = m_stamps](const Progress& progress) {
            Stamps stamps;
            bool changed = false;
            for (const QString& path : filesOf(state.toProject({}))) {
                progress.check();
                const QFileInfo info(path);
                const std::pair stamp{info.size(), info.metadataChangeTime().toMSecsSinceEpoch()};
                changed = changed || before.value(path, stamp) != stamp;
                stamps[path] = stamp;
            }
            return std::pair{stamps, changed};
        },
        [this](const std::pair<Stamps, bool>& found) {
            m_stamps = found.first;
            if (found.second) {
                emit filesChanged();
            }
        });
}

} // namespace partface
