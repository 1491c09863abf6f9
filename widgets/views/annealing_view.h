#pragma once

#include "widgets/views/pair_view.h"

#include <memory>

namespace partface {

class Annealing;

/// Point sets, warped probe, error image, correspondence matrix and energy, all at one iteration.
class AnnealingView : public PairView {
    Q_OBJECT

public:
    explicit AnnealingView(QWidget* parent = nullptr);

    /// Zero without a trace.
    int frameCount() const;
    /// Counts from zero, and is held within the trace. It starts at the last frame.
    int frame() const;
    void setFrame(int frame);

signals:
    /// The user moved the cursor on the energy plot.
    void frameChosen(int frame);

protected:
    Figure compose() override;
    void reset() override;
    bool grip(const Hit& hit) override;
    void drag(const Hit& hit, bool finished) override;
    void click(const Hit& hit) override;
    QString hover(const std::optional<Hit>& hit) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;

private:
    void chooseFrame(int frame);
    void light(std::optional<QPoint> cell);

    std::shared_ptr<const Annealing> m_annealing;
    std::optional<int> m_frame;
    std::optional<QPoint> m_cell;
};

} // namespace partface
