#include "app/gui/pages/evaluation_page.h"
#include "app/gui/pages/work_page.h"
#include "tests/app/gui/window_fixture.h"
#include "widgets/controls/metrics_table.h"
#include "widgets/models/listing_model.h"
#include "widgets/views/evidence_views.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDir>
#include <QDockWidget>
#include <QMenu>
#include <QScrollBar>
#include <QTabBar>
#include <QToolBar>

namespace partface::test {
namespace {

class Desktop : public Window {
protected:
    QFileInfoList recoveryCopies() const { return QDir(recoveryFolder()).entryInfoList({"*.partface"}); }
};

TEST_F(Desktop, UnsavedWorkIsAskedAbout)
{
    choose("Preset", "paper");
    window().close();
    press("Cancel");
    EXPECT_TRUE(window().isVisible());
    trigger("Open the Sample");
    press("Cancel");
    EXPECT_EQ(state().settings.preset, "paper");

    window().close();
    press("Save");
    answerFile(scratch.filePath("absent/work.partface"));
    EXPECT_TRUE(window().isVisible());
    window().close();
    press("Save");
    answerFile(scratch.filePath("work"));
    EXPECT_FALSE(window().isVisible());

    restart();
    for (QMenu* menu : window().findChildren<QMenu*>()) {
        emit menu->aboutToShow();
    }
    trigger(scratch.filePath("work.partface"));
    EXPECT_EQ(state().settings.preset, "paper");
}

TEST_F(Desktop, WorkIsRecoveredAfterACrashFromACopyThatOnlyItsOwnerReads)
{
    choose("Preset", "paper");
    waitUntil([&] { return !recoveryCopies().isEmpty(); }, "the recovery copy");
    const QFileInfo copy = recoveryCopies().front();
    EXPECT_FALSE(copy.permissions() & (QFile::ReadGroup | QFile::ReadOther));
    EXPECT_FALSE(Workspace(recoveryFolder()).recovery.orphan()); // It belongs to a running program.

    // A crash leaves the copy and no living lock; an orderly end removes its own.
    QFile::copy(copy.filePath(), recoveryFolder() + "/crashed.partface");
    restart();
    EXPECT_EQ(recoveryCopies().size(), 1);
    press("Recover");
    EXPECT_EQ(state().settings.preset, "paper");
    EXPECT_EQ(state().gallery->size(), 12);
    EXPECT_TRUE(window().isWindowModified());
    saveProject("work.partface");
    waitUntil([&] { return recoveryCopies().isEmpty(); }, "the copy's removal");
}

TEST_F(Desktop, PresetsThemeAndLayoutAreRemembered)
{
    useMethod("erpm");
    type("match.ratio", "0.61");
    const Settings mine = state().settings;
    trigger("Save Settings as Preset");
    answerText("Strict");
    trigger("Dark");
    trigger("Gallery");
    window().close();
    press("Discard");

    restart();
    workspace().document.reset({});
    EXPECT_LT(window().palette().window().color().lightness(), 100);
    EXPECT_FALSE(window().findChild<QDockWidget*>("gallery")->isVisible());
    choose("Preset", "Strict");
    EXPECT_EQ(state().settings, mine);
    trigger("Delete Preset");
    press("Delete");
    EXPECT_EQ(find<QComboBox>("Preset").findText("Strict"), -1);
    trigger("Reset Layout");
    EXPECT_TRUE(window().findChild<QDockWidget*>("gallery")->isVisible());
}

TEST_F(Desktop, AnotherLanguageRebuildsTheWindowOnTheSameDocument)
{
    choose("Preset", "paper");
    clickTile("Probes", 3);
    showPage("Evidence");
    const ScoreMatrix before = scores();
    const QPointer<MainWindow> first = &window();
    trigger("Deutsch (maschinell übersetzt)");
    EXPECT_TRUE(first.isNull());
    EXPECT_EQ(QLocale().language(), QLocale::German);
    EXPECT_EQ(find<QTabBar>().currentIndex(), static_cast<int>(Topic::Evidence));
    EXPECT_EQ(workspace().selection.pair().probe, 3);
    EXPECT_EQ(scores(), before);
    EXPECT_TRUE(workspace().document.undoStack()->canUndo());
}

TEST_F(Desktop, EveryPageFitsASmallScreenAndNamesItsControls)
{
    for (int page = 0; page < find<QTabBar>().count(); ++page) {
        showPage(find<QTabBar>().tabText(page));
        EXPECT_LE(window().minimumSizeHint().width(), 1200) << page;
        EXPECT_LE(window().minimumSizeHint().height(), 660) << page;
        for (const QWidget* widget : window().findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy()) {
                EXPECT_FALSE(widget->accessibleName().isEmpty() && (!button || button->text().isEmpty()))
                    << widget->metaObject()->className() << " on page " << page;
            }
        }
    }
}

TEST_F(Desktop, TheKeyboardReachesPagesProbesAndPanels)
{
    waitUntil([&] { return window().isActiveWindow(); }, "the focus");
    const auto hit = [&](Qt::Key pressed, Qt::KeyboardModifiers modifiers = {}) {
        key(*window().focusWidget(), pressed, modifiers);
    };
    hit(Qt::Key_Right);
    hit(Qt::Key_Down, Qt::ControlModifier);
    EXPECT_EQ(workspace().selection.pair().probe, 2);
    const QImage overlaid = find<EvidenceView>().grab().toImage();
    hit(Qt::Key_H);
    EXPECT_NE(find<EvidenceView>().grab().toImage(), overlaid);
    QStringList visited;
    for (int step = 0; step < 3; ++step) {
        hit(Qt::Key_F6);
        visited << window().focusWidget()->accessibleName();
    }
    EXPECT_EQ(visited, QStringList({"Gallery", find<EvidenceView>().accessibleName(), "Candidates"}));
    hit(Qt::Key_5, Qt::ControlModifier);
    EXPECT_EQ(workspace().selection.topic(), Topic::Evaluation);

    QSet<QKeySequence> taken;
    for (const QAction* action : window().findChildren<QAction*>()) {
        EXPECT_TRUE(action->shortcut().isEmpty() || !taken.contains(action->shortcut()))
            << action->text().toStdString();
        taken << action->shortcut();
    }
    hit(Qt::Key_F1);
    EXPECT_TRUE(front().findChild<QAbstractScrollArea*>()->property("plainText").toString().contains("Ctrl+E"));
}

TEST_F(Desktop, ALongListMakesOnlyTheTilesInView)
{
    QSet<int> made;
    TileList list(TileList::Shape::Grid, "Long", [](const Item&) { return std::nullopt; });
    list.tiles().setTiles(15000, [&](int row) {
        made << row;
        return Tile{.pictures = {{}}};
    });
    list.show();
    settle();
    list.scrollToBottom();
    list.grab();
    EXPECT_TRUE(made.contains(14999));
    EXPECT_LT(made.size(), 100);
}

TEST_F(Desktop, TheModelsKeepQtsRules)
{
    showPage("Evaluation");
    ListingModel listing;
    std::deque<QAbstractItemModelTester> testers;
    for (QAbstractItemModel* model :
         {find<TileList>("Probes").model(), find<MetricsTable>().model(), static_cast<QAbstractItemModel*>(&listing)}) {
        testers.emplace_back(model, QAbstractItemModelTester::FailureReportingMode::Fatal);
    }
    listing.setItems(sampleItems(3, 0, 2));
    listing.relabel({4}, {});
    EXPECT_EQ(listing.unlabelledCount(), 1);
    press("Pin run");
    trigger("Remove");
    EXPECT_EQ(tileCount("Probes"), 7);
}

TEST_F(Desktop, ANarrowTableDropsWhatTheCurvesShowAnyway)
{
    showPage("Evaluation");
    MetricsTable table;
    table.setRuns(runsOf(workspace()));
    table.show();
    const auto hiddenAt = [&](int width) {
        table.resize(width, 100);
        QStringList titles;
        for (int column = 0; column < table.model()->columnCount(); ++column) {
            if (table.isColumnHidden(column)) {
                titles << table.model()->headerData(column, Qt::Horizontal).toString();
            }
        }
        return titles;
    };
    EXPECT_EQ(hiddenAt(300), QStringList{"FNMR@10%"});
    EXPECT_EQ(hiddenAt(1600), QStringList());
}

TEST_F(Desktop, ChineseMnemonicsStayInTheMenus)
{
    workbench().appearance().setLanguage("zh_CN");
    settle();
    for (const QAction* action : find<QToolBar>().actions()) {
        EXPECT_FALSE(action->iconText().contains(u'(')) << action->iconText().toStdString();
    }
}

} // namespace
} // namespace partface::test
