#include "app/gui/pages/matches_page.h"

#include "widgets/views/keypoint_views.h"

#include <QHBoxLayout>

namespace partface {

MatchesPage::MatchesPage(Workspace& workspace) : PairPage(workspace, tr("Matches"))
{
    addSection(tr("Pairs"), tr("Spots that look alike on both faces. Click one to see what became of it."),
               withInspector(makeView<MatchesView>()));
    addSection(tr("Keypoints"), tr("The distinctive spots of each face, with their size and direction. Click one."),
               withInspector(makeView<KeypointsView>()));
}

void MatchesPage::refresh()
{
    for (PairView* inspector : m_inspectors) {
        inspector->setVisible(chosenKeypoint().has_value());
    }
    PairPage::refresh();
}

QLayout* MatchesPage::withInspector(PairView* view)
{
    auto* row = new QHBoxLayout;
    row->addWidget(view, 1);
    row->addWidget(m_inspectors.emplace_back(makeView<KeypointInspector>()));
    return row;
}

} // namespace partface
