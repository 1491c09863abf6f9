#pragma once

#include "core/pipeline/results.h"
#include "widgets/views/figure_view.h"

namespace partface {

/// A view of one comparison. When the part that it shows is missing, it says why.
class PairView : public FigureView {
    Q_OBJECT

public:
    explicit PairView(QWidget* parent = nullptr);

    /// Null empties the view. The selection lasts while the probe's keypoints stay the same.
    void setComparison(const ComparisonPtr& comparison);
    const ComparisonPtr& comparison() const { return m_comparison; }

    /// An index into Matches::probe. Setting it emits nothing.
    void setKeypoint(std::optional<int> keypoint);
    std::optional<int> keypoint() const { return m_keypoint; }

signals:
    /// The user picked a probe keypoint, or none.
    void keypointChosen(std::optional<int> keypoint);

protected:
    /// Called only while there is a comparison.
    virtual Figure compose() = 0;
    /// Called when another comparison comes, before compose().
    virtual void reset() {}
    void refresh();
    void choose(std::optional<int> keypoint);
    /// The arrow keys go round these keypoints, and Escape lets go. True when the key was used.
    bool stepThrough(const std::vector<int>& keypoints, int key);

private:
    ComparisonPtr m_comparison;
    std::optional<int> m_keypoint;
};

} // namespace partface
