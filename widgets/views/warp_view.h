#pragma once

#include "widgets/figures/warp_figure.h"
#include "widgets/views/pair_view.h"

#include <QTimer>

namespace partface {

/// Blinks, blends or swipes between the warped probe and the gallery face, and flags a doubtful warp.
/// It has its own switch for the mode; a drag or the arrow keys move the mix.
class WarpView : public PairView {
    Q_OBJECT

public:
    explicit WarpView(QWidget* parent = nullptr);

    WarpMode mode() const { return m_mode; }
    void setMode(WarpMode mode);
    /// The warped probe's share, from 0 to 1.
    double mix() const { return m_mix; }
    void setMix(double mix);

protected:
    Figure compose() override;
    bool grip(const Hit& hit) override;
    void drag(const Hit& hit, bool finished) override;
    void click(const Hit& hit) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;

private:
    WarpMode m_mode = WarpMode::Swipe;
    double m_mix = 0.5;
    QTimer m_blink;
};

} // namespace partface
