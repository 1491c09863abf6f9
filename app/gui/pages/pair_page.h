#pragma once

#include "app/gui/pages/work_page.h"

namespace partface {

class PairView;

/// A page about the inspected pair. It keeps its views on that pair and on the chosen keypoint.
class PairPage : public WorkPage {
    Q_OBJECT

public:
    std::vector<Figure> figures() const override;
    QStringList command() const override;
    bool isAboutProbe() const override { return true; }

protected:
    using WorkPage::WorkPage;

    template <class View>
    View* makeView()
    {
        auto* view = new View;
        adopt(view);
        return view;
    }

    void refresh() override;
    /// An index into the comparison's probe keypoints.
    std::optional<int> chosenKeypoint() const;

private:
    void adopt(PairView* view);

    std::vector<PairView*> m_views;
};

/// See WorkPage::command. Empty unless the inspected image is some candidate's closest.
QStringList pairCommand(const Workspace& workspace);

} // namespace partface
