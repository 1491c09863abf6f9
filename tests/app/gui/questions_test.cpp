// The seven questions that a user brings, each answered through the real widgets.
#include "app/gui/pages/sweep_page.h"
#include "core/base/files.h"
#include "core/methods/table.h"
#include "tests/app/gui/window_fixture.h"
#include "widgets/controls/metrics_table.h"
#include "widgets/controls/parameter_row.h"
#include "widgets/views/annealing_view.h"
#include "widgets/views/curve_view.h"
#include "widgets/views/evidence_views.h"
#include "widgets/views/experiment_views.h"
#include "widgets/views/keypoint_views.h"
#include "widgets/views/probe_editor.h"
#include "widgets/views/warp_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QJsonArray>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace partface::test {
namespace {

using Question = Window;

TEST_F(Question, WhichProbesFail)
{
    showPage("Evaluation");
    ASSERT_EQ(tileCount("Cases"), 1);
    const int rank = *analysis().assessment()->ranks[mislabelled];
    click(find<CurveView>("Rank curve"), Role::Plot, {1.1, 95});
    EXPECT_TRUE(shows("Rank 1: 7"));
    click(find<CurveView>("Rank curve"), Role::Plot, {rank - 0.1, 95});
    ASSERT_EQ(tileCount("Cases"), 1);
    clickTile("Cases", 0);
    EXPECT_EQ(find<AnnealingView>().comparison()->probeItem, state().probes->at(mislabelled));
    EXPECT_EQ(find<AnnealingView>().comparison()->galleryItem.person, "p0");
    press("Back");

    auto& roc = find<CurveView>("Error curve");
    drag(roc, roc.rect().center(), {roc.width() - 5, 5});
    const int lenient = tileCount("Cases");
    drag(roc, roc.rect().center(), {5, roc.height() - 5});
    EXPECT_LT(tileCount("Cases"), lenient);
    press("False non-matches");
    EXPECT_GT(tileCount("Cases"), 1);
    drag(roc, roc.rect().center(), {roc.width() - 5, 5});
    press("False matches");
    EXPECT_EQ(tile("Cases", 0).caption, "p0 as p3");

    choose("Plot", "Score matrix");
    click(find<ScoreMatrixView>(), Role::Matrix, {1, 1});
    EXPECT_EQ(find<AnnealingView>().comparison()->explanation.score, scores().at(1, 1));
}

TEST_F(Question, WhyDidTheWrongPersonWin)
{
    useMethod("erpm");
    type("match.ratio", "1");
    clickTile("Probes", mislabelled);
    showPage("Evidence");
    press("Rival");
    auto& view = find<RivalsView>();
    EXPECT_TRUE(view.verdict().startsWith("The rival wins")) << view.verdict().toStdString();
    EXPECT_TRUE(std::ranges::any_of(explanation().terms->terms, [&](const Term& term) {
        return view.verdict().contains(term.label, Qt::CaseInsensitive);
    })) << view.verdict().toStdString();
    key(view, Qt::Key_Left);
    EXPECT_EQ(find<AnnealingView>().comparison()->galleryItem.person, "p0");
}

TEST_F(Question, TwoClicksLeadFromTheListToTheCauseOfAFailure)
{
    EXPECT_FALSE(shows("Why?"));
    auto& filter = find<QCheckBox>("failures");
    EXPECT_EQ(filter.text(), "Only the failures: 1");
    filter.click();
    ASSERT_EQ(tileCount("Probes"), 1);
    clickTile("Probes", 0);
    EXPECT_EQ(workspace().selection.pair().probe, mislabelled);

    showPage("Matches");
    press("Why?");
    EXPECT_TRUE(find<RivalsView>().verdict().startsWith("The rival wins"));
    press("Back");
    EXPECT_EQ(workspace().selection.topic(), Topic::Matches);

    // With the label mended, the list is empty and can still be left.
    trigger("Set Person");
    answerText("p3");
    EXPECT_EQ(tileCount("Probes"), 0);
    find<QCheckBox>("failures").click();
    EXPECT_EQ(tileCount("Probes"), 8);
}

TEST_F(Question, WhatHappenedToThisKeypoint)
{
    showPage("Matches");
    const Matches matches = *explanation().matches;
    const auto kept = std::ranges::find(matches.pairs, Fate::Kept, &KeypointMatch::fate);
    const cv::Point2f position = matches.probe[kept->probe].position;
    click(find<MatchesView>(), Role::Probe, {position.x, position.y});
    const std::optional<int> chosen = find<KeypointInspector>().keypoint();
    ASSERT_TRUE(chosen);
    EXPECT_LT(cv::norm(matches.probe[*chosen].position - position), 1);
    EXPECT_TRUE(find<KeypointInspector>().figure());
    showPage("Annealing");
    EXPECT_EQ(find<AnnealingView>().keypoint(), chosen);
    clickTile("Probes", 3);
    EXPECT_FALSE(find<AnnealingView>().keypoint());
}

TEST_F(Question, CanITrustThisWarp)
{
    showPage("Evidence");
    press("Warp");
    auto& view = find<WarpView>();
    const QImage half = view.grab().toImage();
    drag(view, Role::Gallery, {46, 56}, {10, 56});
    EXPECT_NE(view.mix(), 0.5);
    EXPECT_NE(view.grab().toImage(), half);
    key(view, Qt::Key_B);
    EXPECT_EQ(view.mode(), WarpMode::Blend);
    key(view, Qt::Key_B);
    EXPECT_EQ(view.mode(), WarpMode::Blink);
    const QString trusted = view.figure()->description;
    EXPECT_TRUE(trusted.startsWith("No fold")) << trusted.toStdString();
    // With all but the forehead covered, the pairs that hold the warp lie in one strip.
    workspace().selection.setImage(analysis().inspectedImage());
    workspace().editProbe({}, {.covers = {{.box = {0, 0.25, 1, 0.75}}}}, true);
    settle();
    EXPECT_FALSE(view.figure()->description.startsWith("No fold"));
}

TEST_F(Question, HowMuchOcclusionDoesItSurvive)
{
    showPage("Occlusion");
    const Score bare = explanation().score;
    press("Sunglasses");
    EXPECT_LT(bare, explanation().score);
    EXPECT_TRUE(shows("The true person comes first"));
    press("Crop");
    drag(*find<ProbeEditor>().view(), Role::Probe, {40, 35}, {52, 50});
    EXPECT_TRUE(analysis().probe()->edits.crop);
    EXPECT_FALSE(shows("Match: p0"));
    EXPECT_EQ(workspace().document.undoStack()->count(), 2);
    trigger("Undo");
    trigger("Undo");
    EXPECT_EQ(explanation().score, bare);

    press("All probes");
    EXPECT_TRUE(find<CoverageView>().figure());
    trigger("Curves");
    answerFile(scratch.filePath("window.csv"));
    commandLine({"occlusion", "--project", saveProject("work.partface"), "--csv", scratch.filePath("command.csv")});
    EXPECT_EQ(readFile(scratch.filePath("window.csv"), 1 << 20), readFile(scratch.filePath("command.csv"), 1 << 20));
}

TEST_F(Question, DidMyChangeHelp)
{
    useMethod("erpm");
    showPage("Evaluation");
    press("Pin run");
    const double before = rankOne();
    type("match.ratio", "0.3");
    ASSERT_LT(rankOne(), before);
    EXPECT_EQ(find<MetricsTable>().model()->rowCount(), 2);
    EXPECT_TRUE(shows("Fixed: 0"));
    press("Broken");
    EXPECT_EQ(tileCount("Cases"), qRound(8 * (before - rankOne())));
    EXPECT_TRUE(shows("(p = "));

    trigger(methods().front().label);
    EXPECT_EQ(find<MetricsTable>().model()->rowCount(), 3);
    find<ParameterRow>("match.ratio").findChild<QToolButton*>()->click();
    trigger("Cancel");
    const auto mark = [&] { return find<MetricsTable>().model()->index(0, 0).data(MetricsModel::noteRole).toString(); };
    waitUntil([&] { return mark().startsWith("stale"); }, "the stale mark");
    trigger("Resume");
    EXPECT_EQ(mark(), "present settings");
}

TEST_F(Question, WhatIsTheBestValue)
{
    useMethod("erpm");
    type("match.ratio", "0.3");
    const double poor = rankOne();
    const QString project = saveProject("work.partface");
    showPage("Sweep");
    choose("First parameter", "Ratio");
    find<QLineEdit>("First parameter: From").setText("0.3");
    find<QLineEdit>("First parameter: To").setText("0.9");
    find<QSpinBox>("First parameter: Steps").setValue(3);
    press("Sweep");
    EXPECT_TRUE(find<SweepView>().figure()->description.contains("held out"));
    const Sweep sweep = *find<SweepPage>().sweep();
    const QJsonArray points =
        commandLine({"sweep", "--project", project, "--vary", "match.ratio=0.3:0.9:3"})[0]["points"].toArray();
    ASSERT_EQ(points.size(), 3);
    for (int i = 0; i < 3; ++i) {
        EXPECT_DOUBLE_EQ(sweep.points[i].swept.eer, points[i]["eer"].toDouble());
    }
    auto& view = find<SweepView>();
    drag(view, view.rect().center() + QPoint(view.width() * 2 / 5, 0),
         view.rect().center() + QPoint(view.width() * 2 / 5, 0));
    EXPECT_EQ(state().settings.values()["match.ratio"], 0.9);
    EXPECT_GT(rankOne(), poor);

    find<QComboBox>("Second parameter").setCurrentIndex(1);
    find<QSpinBox>("Second parameter: Steps").setValue(2);
    press("Sweep");
    EXPECT_EQ(find<SweepPage>().sweep()->axes.size(), 2);
    press("Adopt the best");
    const Values best = find<SweepPage>().sweep()->best(Goal::Rank1).values;
    for (const auto& [name, value] : best.asKeyValueRange()) {
        EXPECT_EQ(state().settings.values()[name], value);
    }
}

} // namespace
} // namespace partface::test
