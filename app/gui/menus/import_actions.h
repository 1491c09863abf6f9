#pragma once

#include "app/document/workspace.h"
#include "widgets/controls/import_dialog.h"

class QDir;
class QMenu;
class QToolBar;

namespace partface {

/// Brings galleries and probes in, from a menu or a drop.
class ImportActions : public QObject {
    Q_OBJECT

public:
    ImportActions(Workspace& workspace, QWidget* window);

    void addTo(QMenu& menu, QToolBar& bar);

    /// Images, folders, CSV lists or an enrolled gallery. All but lone probe images and enrolled galleries are
    /// previewed first. With no side, a folder is offered as the gallery and images are probes.
    void open(const QStringList& paths, std::optional<Side> side);

private:
    void openEnrolled(const QString& path);
    /// A folder that holds just the folders gallery and probes, as `partface split` writes it.
    void openSplit(const QDir& folder);
    void preview(const QStringList& paths, const Listing& listing, ImportDialog::Use use);
    void take(ImageSet items, ImportDialog::Use use);

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace partface
