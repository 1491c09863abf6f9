#pragma once

#include "app/document/analysis.h"
#include "app/document/changes.h"
#include "app/document/disk_watch.h"
#include "app/document/recovery.h"
#include "app/document/thumbnails.h"

namespace partface {

/// All that outlives a window: the document, what is selected in it and what has been computed from it.
/// Each part of the window takes this and subscribes for itself.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(const QString& recoveryFolder, qsizetype cacheBytes = Cache::defaultBytes);
    ~Workspace() override;

    const std::shared_ptr<Pipeline> pipeline;
    Document document;
    Selection selection;
    Activity activity;
    Analysis analysis;
    Thumbnails thumbnails;
    DiskWatch diskWatch;
    Recovery recovery;

    const State& state() const { return document.state(); }

    void openSample();

    /// Changes the selected probe, as part of a drag unless `finished`.
    void editProbe(const QString& text, const Edits& edits, bool finished);
    /// The same for an image of the loaded gallery.
    void editGalleryImage(const QString& text, int image, const Edits& edits, bool finished);
    /// Where images of the loaded gallery are in the document, which also lists the unreadable ones.
    std::vector<int> documentIndicesOf(const std::vector<int>& images) const;

    /// Runs kept to compare with the present one, the oldest first.
    const std::vector<AssessmentPtr>& pinnedRuns() const { return state().runs; }
    void pinRun(Assessment run);
    void unpinRun(const AssessmentPtr& run);

    bool canPinPresentRun() const;
    void pinPresentRun();

    void relearn();
    /// Opens a row and a column of an evaluation at their trace, if the document still has them.
    void inspect(const Evaluation& evaluation, int probe, int image);

    /// The files that no export may overwrite.
    QStringList inputs() const;
    /// Has `work` write these files off the GUI thread, unless one is an input, and says how it went.
    void write(const QStringList& paths, const std::function<void(const Progress&)>& work);

signals:
    /// The user wants to see the true person beside the one who beat them.
    void rivalWanted();
    /// Something went wrong or was left out. `details` are further sentences, as many as there are.
    void warned(const QString& message, const QStringList& details = {});
    void succeeded(const QString& message);

private:
    void keepSelectionValid();

    State m_seen;
};

} // namespace partface
