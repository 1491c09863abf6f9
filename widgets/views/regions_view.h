#pragma once

#include "widgets/views/pair_view.h"

namespace partface {

/// The landmark regions and their graphs on both faces, with masses, conflict and belief. Landmarks can be dragged.
class RegionsView : public PairView {
    Q_OBJECT

public:
    explicit RegionsView(QWidget* parent = nullptr);

    /// The rounds of relaxation, for a PlaybackBar; zero without regions.
    int frameCount() const;
    void setFrame(int round);

signals:
    /// In the file's own pixels, as Edits::landmarks takes them. `finished` is false during a drag.
    void probeLandmarksMoved(const partface::Landmarks& landmarks, bool finished);
    void galleryLandmarksMoved(const partface::Landmarks& landmarks, bool finished);

protected:
    Figure compose() override;
    void reset() override;
    bool grip(const Hit& hit) override;
    void drag(const Hit& hit, bool finished) override;
    QString hover(const std::optional<Hit>& hit) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;

private:
    std::optional<int> handleAt(const Hit& hit) const;
    void moveHandle(QPointF to, bool finished);

    std::array<cv::Point2d, 8> m_handles{};
    std::optional<int> m_handle;
    std::optional<int> m_round;
    QPointF m_grippedAt;
    bool m_dragging = false;
};

} // namespace partface
