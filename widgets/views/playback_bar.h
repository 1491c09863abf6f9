#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;

namespace partface {

/// Plays, steps and scrubs through the frames of an annealing trace or the rounds of a relaxation.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    explicit PlaybackBar(QWidget* parent = nullptr);

    /// Zero disables the bar. A cursor that was at the end stays at the end.
    void setFrameCount(int count);
    int frameCount() const { return m_count; }
    int frame() const;
    void setFrame(int frame);

    /// Starts again from the first frame when it is at the last.
    void play();
    void pause();
    bool isPlaying() const { return m_timer.isActive(); }

    /// Makes the bar's keys (Space, comma, full stop, Home, End, L, F) work while the focus is anywhere in `page`.
    void shareKeysWith(QWidget* page);

signals:
    void frameChanged(int frame);
    void fullScreenRequested();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void advance();
    void showCounter();

    QSlider* m_slider;
    QLabel* m_counter;
    QComboBox* m_speed;
    QAction* m_play = nullptr;
    QAction* m_loop = nullptr;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_position = 0;
    int m_count = 0;
};

} // namespace partface
