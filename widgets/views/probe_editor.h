#pragma once

#include "core/dataset/item.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QSpinBox;

namespace partface {

class EditCanvas;
class FigureView;

/// Crops, turns, scales and covers a probe by hand. It brings its own tool bar.
class ProbeEditor : public QWidget {
    Q_OBJECT

public:
    enum class Tool { Crop, Paint, Sunglasses, Mask, Block };

    explicit ProbeEditor(QWidget* parent = nullptr);

    /// `uncropped` is the probe loaded with `edits` less their crop; null empties the editor. During a drag the
    /// picture is taken and the edits are not, so late results do no harm.
    void setProbe(const FacePtr& uncropped, const Edits& edits);
    void setTool(Tool tool);
    /// The picture that takes the pointer; its Role::Probe pane is the uncropped probe.
    FigureView* view() const;

signals:
    /// `finished` is false during a drag, and true at its end and for every other change.
    void edited(const partface::Edits& edits, bool finished);

private:
    void showCrop();

    EditCanvas* m_canvas;
    QButtonGroup* m_tools;
    QSpinBox* m_turn;
    QSpinBox* m_scale;
    QSpinBox* m_brush;
    QComboBox* m_fill;
};

} // namespace partface
