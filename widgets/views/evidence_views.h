#pragma once

#include "widgets/views/pair_view.h"

namespace partface {

/// The cells that spoke for the match, against it or were covered, and the score's terms: whichever are there.
class EvidenceView : public PairView {
    Q_OBJECT

public:
    explicit EvidenceView(QWidget* parent = nullptr);

protected:
    Figure compose() override;
    void reset() override { m_cell.reset(); }
    QString hover(const std::optional<Hit>& hit) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;

private:
    void point(std::optional<int> cell);

    std::optional<int> m_cell;
};

/// One probe with its true person and its best rival, each distance in its terms, and the term that decided.
class RivalsView : public FigureView {
    Q_OBJECT

public:
    explicit RivalsView(QWidget* parent = nullptr);

    /// A null one empties the view.
    void setComparisons(const ComparisonPtr& mate, const ComparisonPtr& rival);
    /// The sentence on show.
    QString verdict() const;

signals:
    /// The user wants to inspect one of the two.
    void mateChosen();
    void rivalChosen();

protected:
    void click(const Hit& hit) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;
};

} // namespace partface
