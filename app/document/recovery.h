#pragma once

#include "app/document/document.h"
#include "app/document/latest_job.h"

#include <QLockFile>

namespace partface {

/// Keeps a copy of unsaved work, readable by its owner only, and removes it when the work is saved or the program
/// ends in good order. A lock tells a running program's copy from one that a crash left behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(const Document& document, const QString& folder);
    ~Recovery() override;

    /// The newest copy that no running program owns.
    std::optional<QString> orphan() const;
    /// The file of the project that this is a copy of; empty when it never had one.
    static QString pathOf(const Project& copy);
    /// Makes an orphan this program's own copy, so that the work is never without one.
    void adopt(const QString& copy);
    /// Whether the copy is being written.
    bool busy() const { return m_job->busy(); }

signals:
    void failed(const QString& message);

private:
    void update();

    const Document& m_document;
    QString m_folder;
    QString m_path;
    QLockFile m_lock;
    QTimer m_timer;
    std::optional<LatestJob> m_job{std::in_place};
};

} // namespace partface
