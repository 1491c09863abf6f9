#pragma once

#include "core/pipeline/results.h"
#include "widgets/views/figure_view.h"

namespace partface {

/// The loss of metric learning, and one gallery image's neighbours before and after it.
/// A click on the faces or the arrow keys move to another image.
class LearningView : public FigureView {
    Q_OBJECT

public:
    explicit LearningView(QWidget* parent = nullptr);

    /// The gallery lends the faces. No report empties the view.
    void setReport(const std::optional<LearningReport>& report, const GalleryPtr& gallery);

protected:
    void click(const Hit& hit) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;

private:
    void step(int by);

    std::optional<LearningReport> m_report;
    GalleryPtr m_gallery;
    int m_example = 0;
};

} // namespace partface
