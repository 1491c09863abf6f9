#pragma once

#include "app/document/document.h"
#include "app/document/latest_job.h"

#include <QHash>

namespace partface {

/// Notices when one of the document's files changes on disk. It looks at sizes and times, off the GUI thread, because
/// the system's own notifications run out long before a large gallery does.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    explicit DiskWatch(const Document& document);

    /// Looks now, without waiting for the timer.
    void look();

signals:
    void filesChanged();

private:
    using Stamps = QHash<QString, std::pair<qint64, qint64>>;

    const Document& m_document;
    ImageSetPtr m_gallery;
    ImageSetPtr m_probes;
    Stamps m_stamps;
    QTimer m_timer;
    LatestJob m_job;
};

} // namespace partface
