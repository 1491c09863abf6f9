#pragma once

#include "app/document/workspace.h"
#include "core/storage/score_file.h"

#include <QMenu>

namespace partface {

/// Adds a run to compare with: another method on the same images, another tool's scores, or a list of pairs.
class CompareMenu : public QMenu {
    Q_OBJECT

public:
    CompareMenu(Workspace& workspace, QWidget* parent);

private:
    void runMethod(const QString& method);
    /// One file, or PyEER's mated and non-mated ones.
    void importScores(const QStringList& paths, Polarity polarity);
    void verifyList(const QString& path, const QString& folder);
    void pin(const Assessment& run);

    Workspace& m_workspace;
};

} // namespace partface
