#include "app/document/document.h"

namespace partface {

State State::of(const Project& project)
{
    return {project.settings, std::make_shared<const ImageSet>(project.gallery), project.galleryFile,
            std::make_shared<const ImageSet>(project.probes), project.learned};
}

Project State::toProject(const QJsonObject& view) const
{
    return {settings, *gallery, galleryFile, *probes, pinned, view};
}

bool State::operator==(const State& other) const
{
    return settings == other.settings && gallery == other.gallery && galleryFile == other.galleryFile &&
           probes == other.probes && pinKey() == other.pinKey() && runs == other.runs && sweep == other.sweep;
}

/// The only undo command: it swaps whole states, and absorbs the later changes of its own gesture.
class Document::Change : public QUndoCommand {
public:
    Change(Document& document, const QString& text, State after)
        : QUndoCommand(text), m_document(document), m_before(document.m_state), m_after(std::move(after)),
          m_gesture(document.m_gesture)
    {
    }

    void undo() override { m_document.apply(m_before); }
    void redo() override { m_document.apply(m_after); }
    int id() const override { return m_gesture; }
    bool mergeWith(const QUndoCommand* later) override
    {
        m_after = static_cast<const Change*>(later)->m_after;
        return true;
    }

private:
    Document& m_document;
    State m_before;
    State m_after;
    int m_gesture;
};

Document::Document(QObject* parent) : QObject(parent)
{
    m_undo.setUndoLimit(100);
    connect(&m_undo, &QUndoStack::cleanChanged, this, &Document::fileChanged);
}

Document::~Document()
{
    m_undo.disconnect(this);
}

void Document::reset(State state, const QString& path)
{
    m_undo.clear();
    m_path = path;
    m_state = std::move(state);
    emit replaced();
    emit changed();
    emit fileChanged();
}

void Document::markSaved(const State& saved, const QString& path)
{
    m_path = path;
    if (saved == m_state) {
        m_undo.setClean();
    } else {
        m_undo.resetClean();
    }
    emit fileChanged();
}

void Document::change(const QString& text, State next)
{
    endDrag();
    drag(text, std::move(next));
    endDrag();
}

void Document::drag(const QString& text, State next)
{
    if (next != m_state) {
        m_undo.push(new Change(*this, text, std::move(next)));
    }
}

void Document::apply(const State& state)
{
    m_state = state;
    emit changed();
}

} // namespace partface
