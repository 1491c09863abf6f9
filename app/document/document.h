#pragma once

#include "core/storage/project.h"

#include <QObject>
#include <QUndoStack>

namespace partface {

struct Assessment;
struct KeptSweep;

using ImageSetPtr = std::shared_ptr<const ImageSet>;

/// A project, in a form that is cheap to copy: every result is a function of this and of the files that it names.
struct State {
    Settings settings{};
    ImageSetPtr gallery = std::make_shared<const ImageSet>();
    QString galleryFile{};
    ImageSetPtr probes = std::make_shared<const ImageSet>();
    std::optional<Learned> pinned{}; ///< With none, the model is learned from the present gallery and settings.
    std::vector<std::shared_ptr<const Assessment>> runs{}; ///< Pinned to compare with the present one, oldest first.
    std::shared_ptr<const KeptSweep> sweep{};

    /// These two leave out the runs and the sweep: see kept.h.
    static State of(const Project& project);
    Project toProject(const QJsonObject& view) const;

    bool hasGallery() const { return !gallery->empty() || !galleryFile.isEmpty(); }
    /// Empty when no model is pinned.
    Key pinKey() const { return pinned ? pinned->key : Key(); }

    /// Image sets are compared by identity.
    bool operator==(const State& other) const;
};

/// The open project, with its undo history and its file.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    const State& state() const { return m_state; }
    const Settings& settings() const { return m_state.settings; }
    QUndoStack* undoStack() { return &m_undo; }

    /// Empty until the project has been saved or opened.
    QString path() const { return m_path; }
    bool isModified() const { return !m_undo.isClean(); }

    /// Starts again, with no history.
    void reset(State state, const QString& path = {});
    /// Records that `saved` is what the file at `path` holds.
    void markSaved(const State& saved, const QString& path);

    /// One undoable step, named by `text`.
    void change(const QString& text, State next);
    /// The same, but joined to the step before until endDrag() is called.
    void drag(const QString& text, State next);
    void endDrag() { ++m_gesture; }

signals:
    void changed();
    /// The path or the modified flag.
    void fileChanged();
    /// Another project has taken the place of the last.
    void replaced();

private:
    class Change;

    void apply(const State& state);

    State m_state;
    QString m_path;
    int m_gesture = 0;
    QUndoStack m_undo;
};

} // namespace partface
