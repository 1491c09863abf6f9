#include "app/document/latest_job.h"

#include <utility>

namespace partface {

LatestJob::LatestJob(QObject* parent) : QObject(parent)
{
    connect(this, &LatestJob::workEnded, this, &LatestJob::collect, Qt::QueuedConnection);
    m_graceTimer.setSingleShot(true);
    connect(&m_graceTimer, &QTimer::timeout, this, [this] { m_stop.request_stop(); });
}

LatestJob::~LatestJob()
{
    m_stop.request_stop();
}

void LatestJob::cancel()
{
    const bool wasBusy = busy();
    m_waiting = nullptr;
    m_stop.request_stop();
    if (wasBusy) {
        emit cancelled();
    }
}

bool LatestJob::busy() const
{
    return m_waiting || (m_running && !m_stop.stop_requested());
}

LatestJob::Status LatestJob::status() const
{
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

void LatestJob::enqueue(Task task, std::chrono::milliseconds grace)
{
    m_waiting = std::move(task);
    if (!m_running) {
        launch();
    } else if (const auto left = grace - std::chrono::milliseconds(m_age.elapsed()); left.count() > 0) {
        m_graceTimer.start(left);
    } else {
        m_stop.request_stop();
    }
    emit started();
}

void LatestJob::launch()
{
    m_age.start();
    m_running = true;
    m_stop = {};
    {
        const std::scoped_lock lock(m_mutex);
        m_handed = {m_stop.get_token(), std::exchange(m_waiting, nullptr)};
    }
    m_wake.notify_one();
    if (!m_thread.joinable()) {
        m_thread = std::jthread([this](const std::stop_token& ending) { serve(ending); });
    }
}

void LatestJob::serve(const std::stop_token& ending)
{
    std::unique_lock lock(m_mutex);
    while (m_wake.wait(lock, ending, [this] { return m_handed.has_value(); })) {
        auto [stop, task] = *std::exchange(m_handed, std::nullopt);
        lock.unlock();
        run(stop, std::exchange(task, nullptr));
        lock.lock();
    }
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
    emit workEnded({});
}

void LatestJob::collect()
{
    const bool wanted = !m_stop.stop_requested();
    m_graceTimer.stop();
    m_running = false;
    std::unique_lock lock(m_mutex);
    const Delivery delivery = std::exchange(m_delivery, nullptr);
    if (wanted) {
        m_lastDuration = m_duration;
    }
    lock.unlock();
    if (m_waiting) {
        launch();
    }
    if (wanted) {
        delivery();
        emit finished();
    }
    if (!m_running) {
        emit idle();
    }
}

} // namespace partface
