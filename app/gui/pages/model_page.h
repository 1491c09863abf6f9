#pragma once

#include "app/gui/pages/work_page.h"

class QPushButton;

namespace partface {

class LearningView;

/// What the method learned from the gallery, with the means to learn it again, save it or load another.
class ModelPage : public WorkPage {
    Q_OBJECT

public:
    explicit ModelPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    void save();
    void load();

    QLabel* m_state;
    LearningView* m_view;
    QPushButton* m_relearn;
    QPushButton* m_save;
    std::pair<ModelPtr, GalleryPtr> m_shown;
};

} // namespace partface
