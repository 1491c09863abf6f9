#include "app/gui/pages/annealing_page.h"

#include "widgets/figures/regions_figure.h"
#include "widgets/views/annealing_view.h"
#include "widgets/views/playback_bar.h"
#include "widgets/views/regions_view.h"

#include <QKeyEvent>
#include <QScreen>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace partface {

AnnealingPage::AnnealingPage(Workspace& workspace)
    : PairPage(workspace, tr("Annealing")), m_stage(new QWidget), m_views(new QStackedWidget),
      m_annealing(makeView<AnnealingView>()), m_regions(makeView<RegionsView>()), m_playback(new PlaybackBar)
{
    m_views->addWidget(m_annealing);
    m_views->addWidget(m_regions);
    m_stage->setBackgroundRole(QPalette::Base);
    m_stage->installEventFilter(this);
    auto* column = new QVBoxLayout(m_stage);
    column->setContentsMargins({});
    column->addWidget(m_views, 1);
    column->addWidget(m_playback);
    auto* holder = new QVBoxLayout;
    holder->addWidget(m_stage);
    addSection({}, {}, holder);
    m_playback->shareKeysWith(m_stage);

    connect(m_playback, &PlaybackBar::frameChanged, this, &AnnealingPage::showFrame);
    connect(m_playback, &PlaybackBar::fullScreenRequested, this, [this] { setFullScreen(!m_stage->isWindow()); });
    connect(m_annealing, &AnnealingView::frameChosen, m_playback, &PlaybackBar::setFrame);
    connect(m_regions, &RegionsView::probeLandmarksMoved, this,
            [this](const Landmarks& landmarks, bool finished) { moveLandmarks(Side::Probes, landmarks, finished); });
    connect(m_regions, &RegionsView::galleryLandmarksMoved, this,
            [this](const Landmarks& landmarks, bool finished) { moveLandmarks(Side::Gallery, landmarks, finished); });
    const auto retitle = [this] { setWindowTitle(hasRegions() ? tr("Graphs") : tr("Annealing")); };
    connect(&analysis(), &Analysis::changed, this, retitle);
    retitle();
}

void AnnealingPage::playWhenReady()
{
    m_playWanted = true;
    m_annealing->setFocus();
    refreshIfShown();
}

void AnnealingPage::refresh()
{
    const bool regions = hasRegions();
    setExplanation(regions ? tr("The keypoints round each eye, the nose and the mouth are matched region by region, "
                                "and the regions vote. Drag a landmark to move it.")
                           : tr("The probe is warped onto the gallery face step by step, while loose pairings harden "
                                "or drop out. Press play to watch it."));
    m_views->setCurrentIndex(regions ? 1 : 0);
    PairPage::refresh();
    const int count = regions ? m_regions->frameCount() : m_annealing->frameCount();
    if (count != m_playback->frameCount()) {
        m_playback->setFrameCount(count);
    }
    showFrame(m_playback->frame());
    if (analysis().comparisonIsFresh() && analysis().searchIsFresh() && std::exchange(m_playWanted, false)) {
        m_playback->setFrame(0);
        m_playback->play();
    }
}

bool AnnealingPage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool escape = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (m_stage->isWindow() && (escape || event->type() == QEvent::Close)) {
        setFullScreen(false);
        event->ignore();
        return true;
    }
    return false;
}

bool AnnealingPage::hasRegions() const
{
    return analysis().comparison() && usesLandmarks(analysis().comparison()->explanation);
}

void AnnealingPage::showFrame(int frame)
{
    if (hasRegions()) {
        m_regions->setFrame(frame);
    } else if (frame != m_annealing->frame()) {
        m_annealing->setFrame(frame);
    }
}

void AnnealingPage::setFullScreen(bool full)
{
    const bool playing = m_playback->isPlaying();
    const int margin = full ? 12 : 0;
    m_stage->layout()->setContentsMargins(margin, margin, margin, margin);
    m_stage->setWindowState(Qt::WindowNoState);
    m_stage->setWindowFlag(Qt::Window, full);
    if (full) {
        m_stage->setGeometry(screen()->geometry());
        m_stage->showFullScreen();
    } else {
        m_stage->show();
        m_stage->parentWidget()->layout()->invalidate();
    }
    m_stage->activateWindow();
    m_views->currentWidget()->setFocus();
    if (playing) {
        m_playback->play();
    }
}

void AnnealingPage::moveLandmarks(Side side, const Landmarks& landmarks, bool finished)
{
    const QString text = tr("Move landmark");
    const std::optional<int> image = analysis().inspectedImage();
    if (!image) {
        return;
    }
    Edits edits = side == Side::Probes ? analysis().probe()->edits : analysis().gallery()->items[*image].edits;
    edits.landmarks = landmarks;
    if (side == Side::Probes) {
        selection().setImage(image);
        workspace().editProbe(text, edits, finished);
    } else {
        workspace().editGalleryImage(text, *image, edits, finished);
    }
}

} // namespace partface
