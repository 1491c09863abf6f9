#pragma once

#include "app/document/latest_job.h"
#include "core/pipeline/pipeline.h"

#include <QCache>
#include <QImage>

#include <deque>

namespace partface {

/// Pictures of items, made off the GUI thread for those that were asked for last.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    explicit Thumbnails(std::shared_ptr<Pipeline> pipeline);

    /// Null for an unreadable file. Until it has been made: the same file with its last edits, or else nothing.
    std::optional<QImage> of(const Item& item);
    /// Forgets every picture, as files have changed.
    void clear();
    bool busy() const { return m_job.busy(); }

signals:
    void arrived();

private:
    void startNext();

    std::shared_ptr<Pipeline> m_pipeline;
    QCache<Key, QImage> m_pictures;
    std::deque<Item> m_wanted;
    LatestJob m_job;
};

} // namespace partface
