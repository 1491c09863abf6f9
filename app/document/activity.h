#pragma once

#include "app/document/latest_job.h"

#include <QPointer>

namespace partface {

/// The jobs that the user sees in the status bar and can cancel.
class Activity : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// `title` says what the job is doing until the job says so itself.
    void watch(LatestJob& job, std::function<QString()> title);

    /// Runs work that no later request replaces, such as writing a file; see LatestJob::start. It delivers only while
    /// `receiver` lives, and a failure is reported by failed().
    template <class Work, class Deliver>
    void run(const QString& title, QObject* receiver, Work work, Deliver deliver)
    {
        makeJob(title)->start(std::move(work), [alive = QPointer(receiver), deliver](const auto& result) {
            if (alive) {
                deliver(result);
            }
        });
    }

    bool busy() const { return status().has_value(); }
    /// That of the busy job that was watched last.
    std::optional<LatestJob::Status> status() const;
    void cancel();

signals:
    void changed();
    void failed(const QString& message);

private:
    struct Entry {
        QPointer<LatestJob> job;
        std::function<QString()> title;
    };

    LatestJob* makeJob(const QString& title);

    std::vector<Entry> m_entries;
};

} // namespace partface
