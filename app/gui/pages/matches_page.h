#pragma once

#include "app/gui/pages/pair_page.h"

namespace partface {

/// The keypoints of both faces, the pairs that they form, and the story of any one of them.
class MatchesPage : public PairPage {
    Q_OBJECT

public:
    explicit MatchesPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    QLayout* withInspector(PairView* view);

    std::vector<PairView*> m_inspectors;
};

} // namespace partface
