#include "app/gui/menus/run_menu.h"

#include "app/gui/menus/compare_menu.h"
#include "widgets/controls/icons.h"

namespace partface {

RunMenu::RunMenu(Workspace& workspace, QWidget* window) : QMenu(tr("&Run"), window), m_workspace(workspace)
{
    addAction(iconOf(Glyph::Play), tr("&Demonstration"), QKeySequence(Qt::CTRL | Qt::Key_D), this,
              &RunMenu::demonstrate)
        ->setToolTip(tr("Play the paper's annealing on a face with sunglasses"));
    addSeparator();
    QAction* pin = addAction(iconOf(Glyph::Pin), tr("&Pin This Run"), QKeySequence(Qt::CTRL | Qt::Key_P), &workspace,
                             &Workspace::pinPresentRun);
    addMenu(new CompareMenu(workspace, window));
    addSeparator();
    QAction* relearn =
        addAction(tr("Re&learn the Model"), QKeySequence(Qt::CTRL | Qt::Key_L), &workspace, &Workspace::relearn);
    addAction(tr("&Cancel"), QKeySequence(Qt::CTRL | Qt::Key_Period), &workspace.activity, &Activity::cancel);
    addAction(tr("&Resume"), QKeySequence(Qt::Key_F5), &workspace.analysis, &Analysis::resume);

    const auto refresh = [&workspace, pin, relearn] {
        pin->setEnabled(workspace.canPinPresentRun());
        relearn->setEnabled(workspace.analysis.modelIsStale());
    };
    connect(&workspace.analysis, &Analysis::changed, this, refresh);

    refresh();
}

void RunMenu::demonstrate()
{
    const auto wearsSunglasses = [](const Item& probe) {
        return std::ranges::count(probe.edits.covers, Cover::Shape::Sunglasses, &Cover::shape) > 0;
    };
    const Settings figureThree{.method = "mlerpm", .preset = "demonstration"};
    m_workspace.document.change(tr("Demonstration"), withSettings(m_workspace.state(), figureThree));
    const ImageSet& probes = *m_workspace.state().probes;
    const auto found = std::ranges::find_if(probes, wearsSunglasses);
    const int probe =
        found == probes.end() ? m_workspace.selection.pair().probe : static_cast<int>(found - probes.begin());
    m_workspace.selection.visit({probe}, Topic::Annealing);
    emit demonstrationStarted();
}

} // namespace partface
