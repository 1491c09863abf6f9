#include "app/document/latest_job.h"

#include <utility>

namespace partface {

LatestJob::LatestJob(QObject* parent) : QObject(parent)
{
    connect(this, &LatestJob::threadEnding, this, &LatestJob::collect, Qt::QueuedConnection);
    m_graceTimer.setSingleShot(true);
    connect(&m_graceTimer, &QTimer::timeout, this, [this] { m_thread.request_stop(); });
}

LatestJob::~LatestJob() = default;

void LatestJob::cancel()
{
    const bool wasBusy = busy();
    m_waiting = nullptr;
    m_thread.request_stop();
    if (wasBusy) {
        emit cancelled();
    }
}

bool LatestJob::busy() const
{
    return m_waiting || (m_thread.joinable() && !m_thread.get_stop_token().stop_requested());
}

LatestJob::Status LatestJob::status() const
{
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

void LatestJob::enqueue(Task task, std::chrono::milliseconds grace)
{
    m_waiting = std::move(task);
    if (!m_thread.joinable()) {
        launch();
    } else if (const auto left = grace - std::chrono::milliseconds(m_age.elapsed()); left.count() > 0) {
        m_graceTimer.start(left);
    } else {
        m_thread.request_stop();
    }
    emit started();
}

void LatestJob::launch()
{
    m_age.start();
    m_thread = std::jthread([this](const std::stop_token& stop, Task task) { run(stop, std::move(task)); },
                            std::exchange(m_waiting, nullptr));
}

void LatestJob::run(const std::stop_token& stop, Task task)
{
    const auto listen = [this](const QString& name, int done, int total) {
        const std::scoped_lock lock(m_mutex);
        m_status = {name, done, total};
    };
    const auto begin = std::chrono::steady_clock::now();
    Delivery delivery;
    try {
        delivery = task({stop, listen});
    } catch (const std::exception& error) {
        delivery = [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
    }
    task = nullptr;

    const std::scoped_lock lock(m_mutex);
    m_status = {};
    m_delivery = std::move(delivery);
    m_duration = std::chrono::steady_clock::now() - begin;
    emit threadEnding({});
}

void LatestJob::collect()
{
    const bool wanted = !m_thread.get_stop_token().stop_requested();
    m_graceTimer.stop();
    m_thread.join(); // Posting this call was the last thing that the thread did.
    const Delivery delivery = std::exchange(m_delivery, nullptr);
    if (wanted) {
        m_lastDuration = m_duration;
    }
    if (m_waiting) {
        launch();
    }
    if (wanted) {
        delivery();
        emit finished();
    }
    if (!m_thread.joinable()) {
        emit idle();
    }
}

} // namespace partface
