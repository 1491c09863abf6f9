#pragma once

#include "app/gui/pages/pair_page.h"

namespace partface {

class RivalsView;

/// Why the pair scored as it did: its cells and terms, its warp, and the true person against the best rival.
class EvidencePage : public PairPage {
    Q_OBJECT

public:
    explicit EvidencePage(Workspace& workspace);

protected:
    void refresh() override;

private:
    struct Rivals {
        int mateImage = 0;
        int rivalImage = 0;
        ComparisonPtr mate;
        ComparisonPtr rival;
    };

    void refreshRivals();
    void inspect(int image);

    RivalsView* m_view;
    ComparisonPtr m_shownMate;
    Step<SearchPtr, Rivals> m_rivals;
};

} // namespace partface
