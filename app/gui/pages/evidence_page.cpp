#include "app/gui/pages/evidence_page.h"

#include "widgets/views/evidence_views.h"
#include "widgets/views/warp_view.h"

namespace partface {

EvidencePage::EvidencePage(Workspace& workspace) : PairPage(workspace, tr("Evidence")), m_view(new RivalsView)
{
    addSection(tr("Score"), tr("What spoke for this match and what spoke against it."), makeView<EvidenceView>());
    addSection(tr("Warp"), tr("The warped probe over the gallery face. Do the features line up?"),
               makeView<WarpView>());
    addSection(tr("Rival"), tr("The true person beside the closest other person, and what decided."), m_view);
    connect(&workspace, &Workspace::rivalWanted, this, [this] {
        showSection(2);
        selection().visit(selection().pair(), Topic::Evidence);
    });
    watch(m_rivals, tr("Comparing the true person and the rival"));
    connect(m_view, &RivalsView::mateChosen, this, [this] { inspect(m_rivals.output().mateImage); });
    connect(m_view, &RivalsView::rivalChosen, this, [this] { inspect(m_rivals.output().rivalImage); });
}

void EvidencePage::refresh()
{
    if (!m_view->isVisible()) {
        PairPage::refresh();
        return;
    }
    refreshRivals();
    if (const Rivals& rivals = m_rivals.output(); std::exchange(m_shownMate, rivals.mate) != rivals.mate) {
        m_view->setComparisons(rivals.mate, rivals.rival);
    }
    setStale(m_shownMate && !m_rivals.fresh());
}

void EvidencePage::refreshRivals()
{
    const SearchPtr search = analysis().search();
    const std::optional<int> place = search ? search->matePlace() : std::nullopt;
    if (!place || search->result.candidates.size() < 2) {
        m_rivals.clear();
        m_view->setPlaceholder(tr("This needs a probe whose person is in the gallery, along with someone else. To say "
                                  "who a probe is, choose Set Person in the Edit menu."));
        return;
    }
    if (!analysis().searchIsFresh()) {
        m_rivals.postpone();
        return;
    }
    m_view->setPlaceholder(m_rivals.error());
    m_rivals.request(
        search,
        [pipeline = workspace().pipeline, enrolment = analysis().enrolment(), search, place = *place,
         settings = workspace().document.settings()](const Progress& progress) {
            const auto explain = [&](int image) {
                return pipeline->explain(*enrolment, search->probe, image, settings, selfMatchFor(search->probe),
                                         progress);
            };
            const int mate = search->result.candidates[place].image;
            const int rival = search->result.candidates[place == 0 ? 1 : 0].image;
            return Rivals{mate, rival, explain(mate), explain(rival)};
        },
        dragGrace);
}

void EvidencePage::inspect(int image)
{
    selection().visit({selection().pair().probe, image}, Topic::Annealing);
}

} // namespace partface
