#pragma once

#include "widgets/views/pair_view.h"

#include <set>

namespace partface {

/// Both faces, with each keypoint's scale and orientation. A click or the arrow keys pick one.
class KeypointsView : public PairView {
    Q_OBJECT

public:
    explicit KeypointsView(QWidget* parent = nullptr);

protected:
    Figure compose() override;
    void click(const Hit& hit) override;
    QString hover(const std::optional<Hit>& hit) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;
    /// The probe keypoints that can be picked.
    virtual std::vector<int> choices() const;

private:
    std::optional<int> keypointAt(const Hit& hit) const;
};

/// Both faces joined by their kept, outlier and rejected pairs. A click on the legend, or K, O or R, hides a kind.
class MatchesView : public KeypointsView {
    Q_OBJECT

public:
    explicit MatchesView(QWidget* parent = nullptr);
    void setShown(Fate fate, bool shown);

protected:
    Figure compose() override;
    void click(const Hit& hit) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;
    std::vector<int> choices() const override;

private:
    std::set<Fate> m_hidden;
};

/// The story of the keypoint given to setKeypoint: its patches, distances, weight and fate. Best as a strip about
/// 170 pixels high, or a column about 260 wide.
class KeypointInspector : public PairView {
    Q_OBJECT

public:
    explicit KeypointInspector(QWidget* parent = nullptr);
    QSize sizeHint() const override { return {260, 170}; }

protected:
    Figure compose() override;
};

} // namespace partface
