#pragma once

#include "app/document/workspace.h"

#include <QDialog>

namespace partface {

class RegionPicker;

/// Lets the user pick one of a photograph's faces, or draw the region by hand. It deletes itself when closed.
class FaceDialog : public QDialog {
    Q_OBJECT

public:
    /// `index` is into the document's own list.
    FaceDialog(Workspace& workspace, Side side, int index, QWidget* parent);

private:
    void showPhotograph(const FacePtr& photograph);
    void apply(const std::optional<Region>& region, bool search);

    Workspace& m_workspace;
    Side m_side;
    int m_index;
    Item m_item;
    RegionPicker* m_picker;
    LatestJob m_job;
};

} // namespace partface
