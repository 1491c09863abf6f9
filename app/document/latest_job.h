#pragma once

#include "core/base/progress.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

namespace partface {

/// Runs work off the GUI thread, where only the latest request counts: one runs, one waits, and the rest are dropped.
/// No call waits, except the destructor, for work that it has just told to stop.
class LatestJob : public QObject {
    Q_OBJECT

public:
    struct Status {
        QString task;
        int done = 0;
        int total = 0;
    };

    explicit LatestJob(QObject* parent = nullptr);
    ~LatestJob() override;

    /// Calls `deliver(work(progress))`, the inner call on another thread and the outer on this one. `work` must own
    /// all that it uses. Earlier work may still deliver until it is `grace` old, so that results flow during a drag.
    template <class Work, class Deliver>
    void start(Work work, Deliver deliver, std::chrono::milliseconds grace = {})
    {
        enqueue(
            [work = std::move(work), deliver = std::move(deliver)](const Progress& progress) -> Delivery {
                return [deliver, result = work(progress)] { deliver(result); };
            },
            grace);
    }

    /// Nothing that was started so far will deliver.
    void cancel();

    /// Whether a result is still to come.
    bool busy() const;
    Status status() const;

    /// How long the last delivered work took.
    std::optional<std::chrono::nanoseconds> lastDuration() const { return m_lastDuration; }

signals:
    void started();
    void failed(const QString& message);
    /// After a delivery or a failure.
    void finished();
    void cancelled();
    /// The work has ended, with or without a result, and no work waits.
    void idle();
    /// Sent from the job's thread.
    void workEnded(QPrivateSignal);

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Progress&)>;

    void enqueue(Task task, std::chrono::milliseconds grace);
    void launch();
    void serve(const std::stop_token& ending);
    void run(const std::stop_token& stop, Task task);
    void collect();

    Task m_waiting;
    bool m_running = false;
    std::stop_source m_stop; ///< Of the work that was launched last.
    QTimer m_graceTimer;
    QElapsedTimer m_age;
    std::optional<std::chrono::nanoseconds> m_lastDuration;

    mutable std::mutex m_mutex; ///< Guards the next four.
    std::optional<std::pair<std::stop_token, Task>> m_handed;
    Status m_status;
    Delivery m_delivery;
    std::chrono::nanoseconds m_duration{};

    std::condition_variable_any m_wake;
    /// One for all the work, since OpenCV never frees what it keeps for each thread that has called it.
    std::jthread m_thread;
};

} // namespace partface
