#pragma once

#include "app/document/workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QCheckBox;

namespace partface {

class NoticeBar;
class TileList;

/// The probes with their true person's rank, or the gallery by person. A click inspects an image.
/// Its actions work on the selected images.
class ImagePanel : public QWidget {
    Q_OBJECT

public:
    ImagePanel(Workspace& workspace, Side side);

    Side side() const { return m_side; }

private:
    /// What the list was last made from.
    struct Shown {
        ImageSetPtr probes;
        GalleryPtr gallery;
        AssessmentPtr assessment;
        QString filter;
        bool failedOnly = false;

        bool operator==(const Shown&) const = default;
    };

    void refresh();
    void rebuild();
    void showLeftOut();
    void showFailed();
    void choose(int row);
    /// Indices into the document's own list.
    std::vector<int> selected() const;
    void setPerson();
    void chooseFace();
    void remove();

    Workspace& m_workspace;
    Side m_side;
    QLabel* m_title;
    QLineEdit* m_filter;
    QCheckBox* m_failed;
    NoticeBar* m_leftOut;
    TileList* m_list;
    std::optional<Shown> m_shown;
    std::vector<int> m_rows; ///< The image in each row.
    std::optional<int> m_marked;
};

} // namespace partface
