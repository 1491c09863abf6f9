#pragma once

#include "widgets/figures/picture.h"
#include "widgets/views/figure_view.h"
#include "widgets/views/probe_editor.h"

namespace partface {

/// The picture of a ProbeEditor. Each tool works on one box: the crop, or the newest cover of its shape.
class EditCanvas : public FigureView {
    Q_OBJECT

public:
    using Tool = ProbeEditor::Tool;

    explicit EditCanvas(QWidget* parent = nullptr);

    void setProbe(const FacePtr& uncropped, const Edits& edits);
    const Edits& edits() const { return m_edits; }
    /// Takes these edits and tells of them.
    void change(const Edits& edits, bool finished = true);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    /// Gives the tool its box, in the usual place, unless it has one.
    void place();
    /// For blocks and strokes: the newest, and those to come.
    void setFill(Cover::Fill fill, int shade);
    /// As a fraction of the width.
    void setBrush(double brush);

signals:
    void edited(const partface::Edits& edits, bool finished);

protected:
    bool grip(const Hit& hit) override;
    void drag(const Hit& hit, bool finished) override;
    QString hover(const std::optional<Hit>& hit) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;

private:
    enum class Hold { Draw, Move, Resize, Turn, Paint };

    struct Drag {
        Hold hold = Hold::Draw;
        Hit start;
        Region box;
        QPointF anchor; ///< The corner that stays while the box is resized.
        bool moved = false;
    };

    Cover::Shape shape() const;
    Cover freshCover() const;
    /// In pixels of the uncropped probe.
    std::optional<Region> box() const;
    void setBox(const Region& box);
    Drag dragFrom(const Hit& hit) const;
    cv::Point2d fractionOf(QPointF point) const;
    void paintWithKey(QPoint step, bool down);
    void refresh();

    Photo m_photo;
    Edits m_edits;
    Tool m_tool = Tool::Crop;
    Cover m_look;
    std::optional<Drag> m_drag;
    std::optional<QPointF> m_brushAt;
};

} // namespace partface
