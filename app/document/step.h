#pragma once

#include "app/document/latest_job.h"

namespace partface {

/// A result that follows its inputs: asking again with the same inputs does nothing, and with others starts a job.
/// The last output stays on hand, marked as not fresh, until the next comes.
template <class Inputs, class Output>
class Step {
public:
    Step()
    {
        QObject::connect(&m_job, &LatestJob::failed, &m_job, [this](const QString& message) {
            if (!m_job.busy()) {
                m_made = m_asked;
                m_output = {};
                m_error = message;
            }
        });
    }

    /// `work(progress)` gives the output; see LatestJob::start.
    template <class Work>
    void request(const Inputs& inputs, Work work, std::chrono::milliseconds grace = {})
    {
        if (m_asked == inputs) {
            return;
        }
        m_asked = inputs;
        m_made.reset();
        const auto keep = [this, inputs](const Output& output) {
            m_made = inputs;
            m_output = output;
            m_error.clear();
        };
        m_job.start(std::move(work), keep, grace);
    }

    bool wasAsked(const Inputs& inputs) const { return m_asked == inputs; }

    /// The inputs have moved, but it is not this step's turn. Work under way goes on.
    void postpone()
    {
        m_asked.reset();
        m_made.reset(); // Old inputs may hold a whole gallery.
    }

    /// The same, and work under way is stopped.
    void withdraw()
    {
        postpone();
        m_job.cancel();
    }

    /// There is nothing to compute, and nothing to show.
    void clear()
    {
        withdraw();
        m_output = {};
        m_error.clear();
    }

    /// Lets the next request run even with the same inputs, if the last was cancelled or failed.
    void allowRetry()
    {
        if (stopped() || !m_error.isEmpty()) {
            postpone();
        }
    }

    bool fresh() const { return m_asked && m_made == m_asked; }
    /// The user cancelled it.
    bool stopped() const { return m_asked && !fresh() && !m_job.busy(); }
    const Output& output() const { return m_output; }
    /// Why the last request gave no output; empty when it gave one.
    QString error() const { return m_error; }
    LatestJob& job() { return m_job; }

private:
    std::optional<Inputs> m_asked;
    std::optional<Inputs> m_made;
    Output m_output{};
    QString m_error;
    LatestJob m_job;
};

} // namespace partface
