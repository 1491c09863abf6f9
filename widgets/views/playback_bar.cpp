#include "widgets/views/playback_bar.h"

#include "widgets/controls/icons.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace partface {

PlaybackBar::PlaybackBar(QWidget* parent)
    : QWidget(parent), m_slider(new QSlider(Qt::Horizontal)), m_counter(new QLabel), m_speed(new QComboBox)
{
    setAccessibleName(tr("Playback"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 2, 6, 2);
    row->setSpacing(4);
    const auto add = [&](const char* name, Glyph glyph, const QString& text, Qt::Key key,
                         const std::function<void()>& act) {
        QAction* action = addAction(text, QKeySequence(key), this, act);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setIcon(iconOf(glyph));
        action->setToolTip(tr("%1 (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText)));
        auto* button = new QToolButton;
        button->setObjectName(QLatin1String(name));
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        row->addWidget(button);
        return action;
    };
    const auto stopAt = [this](int frame) {
        pause();
        setFrame(frame);
    };
    add("first", Glyph::First, tr("First frame"), Qt::Key_Home, [stopAt] { stopAt(0); });
    add("back", Glyph::Previous, tr("Step back"), Qt::Key_Comma, [this, stopAt] { stopAt(frame() - 1); });
    m_play = add("play", Glyph::Play, tr("Play or pause"), Qt::Key_Space, [this] { isPlaying() ? pause() : play(); });
    add("forward", Glyph::Next, tr("Step forward"), Qt::Key_Period, [this, stopAt] { stopAt(frame() + 1); });
    add("last", Glyph::Last, tr("Last frame"), Qt::Key_End, [this, stopAt] { stopAt(m_count - 1); });
    row->addWidget(m_slider, 1);
    row->addWidget(m_counter);
    row->addWidget(m_speed);
    m_loop = add("loop", Glyph::Loop, tr("Loop"), Qt::Key_L, [] {});
    m_loop->setCheckable(true);
    add("fullScreen", Glyph::FullScreen, tr("Full screen"), Qt::Key_F, [this] { emit fullScreenRequested(); });

    m_slider->setAccessibleName(tr("Frame"));
    m_slider->setRange(0, 0);
    m_counter->setAlignment(Qt::AlignCenter);
    m_counter->setMinimumWidth(fontMetrics().horizontalAdvance(QStringLiteral("0000 / 000")));
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0}) {
        m_speed->addItem(tr("%L1×").arg(speed), speed);
    }
    m_speed->setCurrentIndex(m_speed->findData(1.0));
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed"));

    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &PlaybackBar::advance);
    connect(m_slider, &QSlider::actionTriggered, this, &PlaybackBar::pause);
    connect(m_slider, &QSlider::valueChanged, this, [this](int value) {
        showCounter();
        emit frameChanged(value);
    });
    setFrameCount(0);
}

void PlaybackBar::setFrameCount(int count)
{
    const bool atEnd = !isPlaying() && frame() >= m_count - 1;
    m_count = count;
    m_slider->setMaximum(std::max(0, count - 1));
    if (atEnd) {
        setFrame(count - 1);
    }
    if (count == 0) {
        pause();
    }
    setEnabled(count > 0);
    showCounter();
}

int PlaybackBar::frame() const
{
    return m_slider->value();
}

void PlaybackBar::setFrame(int frame)
{
    m_slider->setValue(frame);
    m_position = this->frame();
}

void PlaybackBar::play()
{
    if (m_count > 1) {
        setFrame(frame() == m_count - 1 ? 0 : frame());
        m_clock.start();
        m_timer.start();
        m_play->setIcon(iconOf(Glyph::Pause));
    }
}

void PlaybackBar::pause()
{
    if (isPlaying()) {
        m_timer.stop();
        m_play->setIcon(iconOf(Glyph::Play));
    }
}

void PlaybackBar::shareKeysWith(QWidget* page)
{
    page->addActions(actions());
}

void PlaybackBar::advance()
{
    // At normal speed a short trace takes three seconds, and a long one runs at 15 frames a second.
    const double rate = std::min(15.0, m_count / 3.0) * m_speed->currentData().toDouble();
    m_position += rate * static_cast<double>(std::min<qint64>(m_clock.restart(), 200)) / 1000;
    const bool looping = m_loop->isChecked();
    if (looping && m_position >= m_count + rate / 2) {
        m_position = 0;
    }
    m_slider->setValue(static_cast<int>(m_position));
    if (!looping && frame() >= m_count - 1) {
        pause();
    }
}

void PlaybackBar::showCounter()
{
    m_counter->setText(m_count > 0 ? tr("%1 / %2").arg(frame() + 1).arg(m_count) : QString());
}

void PlaybackBar::hideEvent(QHideEvent* event)
{
    pause();
    QWidget::hideEvent(event);
}

} // namespace partface
