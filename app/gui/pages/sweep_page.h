#pragma once

#include "app/document/kept.h"
#include "app/gui/pages/work_page.h"
#include "core/experiments/sweep.h"

class QComboBox;
class QPushButton;

namespace partface {

class AxisChooser;
class SweepView;

/// Tries a range of values of one or two parameters in the background. A click on a point adopts it.
class SweepPage : public WorkPage {
    Q_OBJECT

public:
    explicit SweepPage(Workspace& workspace);

    /// What is on show, whole or so far.
    std::optional<Sweep> sweep() const { return m_shown ? std::optional(m_shown->sweep) : std::nullopt; }
    std::vector<Table> tables() const override;
    QStringList command() const override;

protected:
    void refresh() override;

private:
    void start();
    void display();
    void adopt(const Values& values);
    /// Puts the sweep that was running into the document.
    void keep();
    Goal goal() const;

    std::array<AxisChooser*, 2> m_axes;
    QComboBox* m_goal;
    QPushButton* m_start;
    QPushButton* m_adopt;
    QLabel* m_staleness;
    SweepView* m_view;

    QString m_method; ///< Whose parameters the choosers offer.
    Values m_changes; ///< From the preset, when the page was last shown.
    std::shared_ptr<const KeptSweep> m_running;
    std::shared_ptr<const KeptSweep> m_shown;
    LatestJob m_job;
};

} // namespace partface
