#pragma once

#include "app/gui/pages/pair_page.h"

class QStackedWidget;

namespace partface {

class AnnealingView;
class PlaybackBar;
class RegionsView;

/// The iterations behind the pair's score on one scrubber: annealing, or the relaxation of landmark graphs.
class AnnealingPage : public PairPage {
    Q_OBJECT

public:
    explicit AnnealingPage(Workspace& workspace);

    /// Plays from the first iteration, as soon as the pair that was asked for has come.
    void playWhenReady();

protected:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool hasRegions() const;
    void showFrame(int frame);
    void setFullScreen(bool full);
    void moveLandmarks(Side side, const Landmarks& landmarks, bool finished);

    QWidget* m_stage;
    QStackedWidget* m_views;
    AnnealingView* m_annealing;
    RegionsView* m_regions;
    PlaybackBar* m_playback;
    bool m_playWanted = false;
};

} // namespace partface
