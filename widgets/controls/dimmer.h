#pragma once

#include <QTimer>

namespace partface {

/// Says when to dim a result of older settings. It waits a moment first, so that results which keep up with a slider
/// do not flicker.
class Dimmer : public QObject {
    Q_OBJECT

public:
    explicit Dimmer(QObject* parent = nullptr) : QObject(parent)
    {
        m_delay.setSingleShot(true);
        m_delay.setInterval(200);
        connect(&m_delay, &QTimer::timeout, this, [this] { emit dimmed(true); });
    }

    void setStale(bool stale)
    {
        if (std::exchange(m_stale, stale) == stale) {
            return;
        }
        if (stale) {
            m_delay.start();
        } else {
            m_delay.stop();
            emit dimmed(false);
        }
    }

signals:
    void dimmed(bool dim);

private:
    QTimer m_delay;
    bool m_stale = false;
};

} // namespace partface
