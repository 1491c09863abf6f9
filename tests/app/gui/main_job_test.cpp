#include "app/document/changes.h"
#include "core/base/files.h"
#include "core/methods/table.h"
#include "tests/app/gui/window_fixture.h"
#include "tests/support/sample_faces.h"
#include "widgets/controls/notice_bar.h"
#include "widgets/controls/parameter_row.h"
#include "widgets/export/export_dialog.h"
#include "widgets/figures/regions_figure.h"
#include "widgets/views/annealing_view.h"
#include "widgets/views/evidence_views.h"
#include "widgets/views/learning_view.h"
#include "widgets/views/playback_bar.h"
#include "widgets/views/regions_view.h"

#include <QFileInfo>
#include <QSlider>
#include <QTabBar>
#include <QTest>
#include <QToolButton>

namespace partface::test {
namespace {

TEST_F(Window, OpensOnTheSampleWithTheCommandLinesScores)
{
    restart();
    settle();
    EXPECT_FALSE(analysis().probe()->edits.covers.empty());
    EXPECT_TRUE(shows("The true person comes first"));
    EXPECT_TRUE(find<EvidenceView>().figure());
    expectCandidates(commandLine({"sample"}).front());
    const QJsonObject figures = commandLine({"evaluate", "--sample"}).front();
    EXPECT_DOUBLE_EQ(rankOne(), figures["rank1"].toDouble());
    EXPECT_DOUBLE_EQ(analysis().assessment()->summary->verification->eer.value, figures["eer"].toDouble());
    EXPECT_FALSE(window().isWindowModified());
}

TEST_F(Window, AClickOnACandidateInspectsThatPair)
{
    clickTile("Probes", 2);
    clickTile("Candidates", 1);
    const Candidate& second = analysis().search()->result.candidates[1];
    const ComparisonPtr shown = find<EvidenceView>().comparison();
    EXPECT_EQ(shown->probeItem, state().probes->at(2));
    EXPECT_EQ(shown->galleryItem, state().gallery->at(second.image));
    EXPECT_EQ(shown->explanation.score, second.score);
    EXPECT_EQ(shown->explanation.score, scores().at(2, second.image));
}

TEST_F(Window, ADragIsOneStepAndRedoesOnlyTheLaterStages)
{
    useMethod("erpm");
    const ScoreMatrix before = scores();
    const EnrolmentPtr enrolment = analysis().enrolment();
    auto& slider = *find<ParameterRow>("match.ratio").findChild<QSlider*>();
    const int handle = 7 + (slider.width() - 14) * slider.value() / slider.maximum();
    drag(slider, {handle, slider.height() / 2}, {handle - 60, slider.height() / 2});
    EXPECT_NE(scores(), before);
    EXPECT_EQ(analysis().enrolment(), enrolment);
    EXPECT_EQ(workspace().document.undoStack()->count(), 1);
    EXPECT_TRUE(window().isWindowModified());
    const ScoreMatrix after = scores();
    trigger("Undo");
    EXPECT_EQ(scores(), before);
    EXPECT_FALSE(window().isWindowModified());
    trigger("Redo");
    EXPECT_EQ(scores(), after);
}

TEST_F(Window, ThePairComesFirstThenTheRankingThenTheCurves)
{
    useMethod("erpm");
    QStringList order;
    QObject context;
    QObject::connect(&analysis(), &Analysis::changed, &context, [&] {
        for (const auto& [name, fresh] : {std::pair{"pair", analysis().comparisonIsFresh()},
                                          {"gallery", analysis().enrolment() != nullptr},
                                          {"ranking", analysis().searchIsFresh()},
                                          {"curves", analysis().assessmentIsFresh()}}) {
            order << (fresh ? name : "");
        }
    });
    type("features.contrast", "0.012");
    order.removeAll("");
    order.removeDuplicates();
    EXPECT_EQ(order, QStringList({"pair", "gallery", "ranking", "curves"}));
}

TEST_F(Window, ATypedValueIsCheckedAndCanBeReset)
{
    useMethod("erpm");
    for (const char* refused : {"7", "nan", "high", "-1"}) {
        type("match.ratio", refused);
        EXPECT_EQ(workspace().document.undoStack()->count(), 0) << refused;
    }
    QLocale::setDefault(QLocale::German);
    for (const char* spelling : {"0,625", "0.625"}) {
        type("match.ratio", spelling);
        EXPECT_EQ(state().settings.changes["match.ratio"], 0.625) << spelling;
        find<ParameterRow>("match.ratio").findChild<QToolButton*>()->click();
        EXPECT_TRUE(state().settings.changes.isEmpty());
    }
}

TEST_F(Window, TheDemonstrationIsOneClickAndPlaysOnSunglasses)
{
    workspace().openSample();
    workspace().selection.setPair({1});
    press("Demonstration");
    auto& view = find<AnnealingView>();
    auto& playback = find<PlaybackBar>();
    EXPECT_EQ(view.comparison()->probeItem.edits.covers.at(0).shape, Cover::Shape::Sunglasses);
    EXPECT_EQ(view.comparison()->galleryItem.person, view.comparison()->probeItem.person);
    const std::vector<AnnealingFrame>& frames = explanation().trace->frames;
    EXPECT_LT(scaleOf(frames[1].warp.affine), 0.7 * scaleOf(frames.back().warp.affine));
    waitUntil([&] { return view.frame() == view.frameCount() - 1 && !playback.isPlaying(); }, "the last frame");

    window().activateWindow();
    view.setFocus();
    waitUntil([&] { return view.hasFocus(); }, "the focus");
    key(view, Qt::Key_Home);
    key(view, Qt::Key_Period);
    EXPECT_EQ(view.frame(), 1);
    key(view, Qt::Key_F);
    EXPECT_TRUE(view.window()->isFullScreen());
    key(playback, Qt::Key_Escape);
    EXPECT_EQ(view.window(), &window());
    EXPECT_TRUE(view.isVisible());
}

TEST_F(Window, APresetAlwaysChangesTheValues)
{
    for (const char* preset : {"paper", "demonstration"}) {
        useMethod(Settings::defaultMethod());
        choose("Preset", preset);
        EXPECT_NE(state().settings.values(), Settings{.method = state().settings.method}.values()) << preset;
    }
}

TEST_F(Window, EveryPageShowsSomethingForEveryMethod)
{
    auto& tabs = find<QTabBar>();
    for (const Method& method : methods()) {
        choose("Method", method.name);
        EXPECT_TRUE(analysis().comparisonIsFresh() && analysis().comparison()) << method.name.toStdString();
        EXPECT_EQ(explanation().score, analysis().search()->result.candidates[0].score) << method.name.toStdString();
        for (int page = 0; page <= static_cast<int>(Topic::Evaluation); ++page) {
            showPage(tabs.tabText(page));
            waitUntil([&] { return find<FigureView>().figure().has_value(); }, method.name + ' ' + tabs.tabText(page));
            window().repaint();
        }
    }
    EXPECT_EQ(window().findChild<NoticeBar*>("notice")->text(), QString());
}

TEST_F(Window, AFigureExportsWithTheCommandThatMakesItAgain)
{
    const QString project = saveProject("work.partface");
    showPage("Annealing");
    press("Export");
    auto& dialog = static_cast<ExportDialog&>(front());
    for (const char* name : {"a.png", "a.svg", "a.pdf"}) {
        EXPECT_TRUE(dialog.saveAs(scratch.filePath(name)));
    }
    EXPECT_THAT(readFile(scratch.filePath("a.svg"), 1 << 30).toStdString(),
                testing::HasSubstr("identify --probe 1 --candidate 1 --project " + project.toStdString()));
}

TEST_F(Window, ASliderLeavesTheModelStaleUntilRelearn)
{
    useMethod("mlerpm");
    showPage("Model");
    EXPECT_TRUE(find<LearningView>().figure());
    const Key first = analysis().model()->key;
    press("Save model");
    answerFile(scratch.filePath("first.pfmodel"));

    type("features.contrast", "0.012");
    EXPECT_EQ(analysis().model()->key, first);
    EXPECT_TRUE(shows("The model is stale"));
    press("Relearn");
    EXPECT_NE(analysis().model()->key, first);
    EXPECT_FALSE(shows("The model is stale"));

    press("Load model");
    answerFile(scratch.filePath("first.pfmodel"));
    EXPECT_EQ(analysis().model()->key, first);
    EXPECT_FALSE(shows("The model is stale"));
}

TEST_F(Window, TheModelPageFindsWhereThePeopleDiffer)
{
    // The upper or the lower half of every face is hidden by a texture of its own.
    showPage("Model");
    for (const double side : {-1, 1}) {
        ImageSet gallery = sampleItems(4, 0, 4);
        for (quint32 index = 0; Item & item : gallery) {
            item.edits.covers = {{.fill = Cover::Fill::Texture, .box = {0, 0.25 + side / 4, 1, 0.5}, .seed = index++}};
        }
        workspace().document.reset(withItems(state(), Side::Gallery, gallery));
        settle();
        EXPECT_TRUE(find<LearningView>().figure());
        const std::vector<LearnedPatch> patches = analysis().model()->model->report().patches;
        double leaning = 0;
        for (const LearnedPatch& a : patches) {
            for (const LearnedPatch& b : patches) {
                leaning += (a.corners[0].y - b.corners[0].y) * (a.separation - b.separation);
            }
        }
        EXPECT_LT(side * leaning, 0) << side;
    }
}

TEST_F(Window, AStrangerIsNoMatchAndStillHasCandidates)
{
    EXPECT_TRUE(shows("Match: p0"));
    drop({plantPeople(scratch, "others", 7, 0, 1) + "/p6/01.png"}, window());
    EXPECT_TRUE(shows("No match"));
    EXPECT_EQ(tileCount("Candidates"), 4);
}

TEST_F(Window, ADraggedLandmarkIsKeptAndChangesTheScore)
{
    useMethod("landmark-graph");
    showPage("Graphs");
    const Score before = explanation().score;
    const cv::Point2d eye = explanation().regions->probe.leftEye;
    drag(find<RegionsView>(), Role::Probe, {eye.x, eye.y}, {eye.x - 12, eye.y - 20});
    EXPECT_NEAR(explanation().regions->probe.leftEye.y, eye.y - 20, 1.5);
    EXPECT_NE(explanation().score, before);
    EXPECT_GT(find<PlaybackBar>().frameCount(), 1);
    trigger("Undo");
    EXPECT_EQ(explanation().score, before);
}

TEST_F(Window, LandmarksThatWereNotFoundCanBePlacedByHand)
{
    useMethod("landmark-graph");
    workspace().editProbe({}, {.crop = Crop{.centre = {0.5, 0.1}, .size = {0.5, 0.2}}}, true);
    settle();
    ASSERT_EQ(explanation().score.failure(), Failure::NoLandmarks);
    showPage("Graphs");
    const cv::Point2d eye = handlesOf(*analysis().comparison())[0];
    drag(find<RegionsView>(), Role::Probe, {eye.x, eye.y}, {eye.x - 4, eye.y - 4});
    EXPECT_TRUE(analysis().probe()->edits.landmarks);
}

TEST_F(Window, CancelStopsTheWorkAndResumeFinishesIt)
{
    workspace().openSample();
    trigger("Cancel");
    EXPECT_FALSE(analysis().assessmentIsFresh());
    press("Resume");
    EXPECT_TRUE(analysis().assessmentIsFresh());
    EXPECT_EQ(scores().probes.size(), state().probes->size());
}

} // namespace
} // namespace partface::test
