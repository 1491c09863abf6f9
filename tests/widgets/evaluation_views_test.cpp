#include "tests/support/sample_faces.h"
#include "tests/widgets/planted.h"
#include "widgets/views/curve_view.h"
#include "widgets/views/experiment_views.h"
#include "widgets/views/learning_view.h"

#include <QSignalSpy>

namespace partface::test {

using testing::AllOf;
using testing::HasSubstr;

TEST(CurveView, AThresholdIsDraggedOnEveryErrorCurve)
{
    // The mates are at distances 1, 2 and 4, and the nearest of six others is at 3.
    for (const auto& [curve, point] : {std::pair(Curve::Roc, QPointF(100.0 / 6, 100)),
                                       {Curve::LinearRoc, {100.0 / 6, 100}},
                                       {Curve::Det, {100.0 / 6, 10}},
                                       {Curve::Histogram, {4.2, 5}}}) {
        CurveView view(curve);
        view.setRuns({plantedRun()});
        present(view);
        const QSignalSpy moved(&view, &CurveView::thresholdMoved);
        dragBetween(view, Role::Plot, point + QPointF(2, 0), point);
        EXPECT_FALSE(moved.front().back().toBool());
        EXPECT_EQ(moved.back(), (QVariantList{-4.0, true}));
        EXPECT_THAT(wordsOf(view), HasSubstr("At 4.00: FMR 16.7%, FNMR 0.0%"));
        QTest::keyClick(&view, Qt::Key_Left);
        EXPECT_THAT(wordsOf(view), HasSubstr("At 3.00: FMR 16.7%, FNMR 33.3%"));
        view.setThreshold(-2.5);
        EXPECT_THAT(wordsOf(view), HasSubstr("At 2.50: FMR 0.0%, FNMR 33.3%"));
    }
}

TEST(CurveView, ACmcStepIsClicked)
{
    CurveView view(Curve::Cmc);
    view.setRuns({plantedRun()});
    present(view);
    const QSignalSpy chosen(&view, &CurveView::rankChosen);
    clickAt(view, Role::Plot, {2.3, 80});
    EXPECT_EQ(chosen.back().front().toInt(), 2);
    QTest::keyClick(&view, Qt::Key_Left);
    QTest::keyClick(&view, Qt::Key_Left);
    EXPECT_THAT(wordsOf(view), AllOf(HasSubstr("Rank 1 or better: 66.7%"), HasSubstr("by person")));
}

TEST(CurveView, TheCurveIsDrawnWhereItsValuesAre)
{
    CurveView view(Curve::LinearRoc);
    view.setRuns({plantedRun()});
    present(view);
    const auto inked = [&](QPointF point) {
        return countOf(view.grab({pixelAt(view, Role::Plot, point) - QPoint(1, 1), QSize(3, 3)}).toImage(),
                       Style::of(view.palette()).good) > 0;
    };
    EXPECT_TRUE(inked({8, 200.0 / 3}));
    EXPECT_TRUE(inked({100.0 / 6, 85}));
    EXPECT_FALSE(inked({8, 85}));
}

TEST(CurveView, PinnedAndStaleRunsSaySoAndAMissingCurveSaysWhatItNeeds)
{
    std::vector runs{plantedRun("new"), plantedRun("old")};
    runs[0].state = partface::Run::State::Stale;
    runs[1].state = partface::Run::State::Pinned;
    CurveView view(Curve::Roc);
    view.setRuns(runs);
    EXPECT_THAT(wordsOf(view), AllOf(HasSubstr("new (stale)"), HasSubstr("old (pinned)"), HasSubstr("95% band")));
    view.setCurve(Curve::OpenSet);
    EXPECT_FALSE(view.figure());
    EXPECT_TRUE(view.accessibleDescription().contains("strangers"));
}

TEST(ScoreMatrixView, MatesLieOnTheDiagonalAndOpenTheirOwnPairs)
{
    ScoreMatrixView view;
    view.setEvaluation(plantedEvaluation());
    present(view);
    const QSignalSpy chosen(&view, &ScoreMatrixView::pairChosen);
    EXPECT_EQ(view.grab().toImage().pixel(pixelAt(view, Role::Matrix, {0, 0})), heatColour(1));
    clickAt(view, Role::Matrix, {2, 2});
    EXPECT_EQ(chosen.back(), (QVariantList{0, 2}));
    QTest::keyClick(&view, Qt::Key_Up);
    QTest::keyClick(&view, Qt::Key_Return);
    EXPECT_EQ(chosen.back(), (QVariantList{2, 2}));
}

TEST(SweepView, APointIsAdoptedOnceItHasBeenRun)
{
    Sweep sweep{{{"x", {1, 10, 100}}, {"y", {false, true}}}};
    for (int index = 0; index < 5; ++index) {
        sweep.points.push_back(
            {index, {{"x", sweep.axes[0].values[index % 3]}, {"y", index >= 3}}, {0.1 * index, 0}, {0.35, 0}});
    }
    SweepView view;
    view.setSweep(sweep, Goal::Rank1, {{{"y", "y", ""}, Parameter::Kind::Flag}});
    present(view);
    const QSignalSpy chosen(&view, &SweepView::pointChosen);
    EXPECT_THAT(wordsOf(view), AllOf(HasSubstr("40.0% at x = 10, y = on"), HasSubstr("35.0%")));
    clickAt(view, Role::Plot, {2, 1});
    EXPECT_TRUE(chosen.isEmpty());
    QTest::keyClick(&view, Qt::Key_Down);
    QTest::keyClick(&view, Qt::Key_Return);
    EXPECT_EQ(chosen.back().front().toMap(), (Values{{"x", 100}, {"y", false}}));

    sweep.axes.pop_back();
    sweep.points.resize(3);
    view.setSweep(sweep, Goal::Rank1, {});
    clickAt(view, Role::Plot, {1, 15});
    EXPECT_EQ(chosen.back().front().toMap()["x"], 10);
}

TEST(CoverageView, PlotsEachShare)
{
    CoverageView view;
    view.setPoints({{0, {1, 0}}, {0.5, {0.6, 0.2}}}, true);
    present(view);
    EXPECT_THAT(wordsOf(view), HasSubstr("stale"));
    view.setPoints({{0, {1, 0}}, {0.5, {0.6, 0.2}}});
    EXPECT_EQ(view.grab().toImage().pixel(pixelAt(view, Role::Plot, {50, 60})), Style::of(view.palette()).good.rgb());
}

TEST(LearningView, StepsThroughTheNeighbourhoods)
{
    const FacePtr face = faceOf(samplePixels(0, 0));
    LearningView view;
    view.setReport(LearningReport{"Learned.",
                                  {9, 4},
                                  {{face->key, {{"lost", true, 7, 3}}}, {face->key, {{face->key, false, 5, 8}}}}},
                   makeGallery({{"a.png", "a"}}, {face}));
    present(view);
    EXPECT_THAT(wordsOf(view), AllOf(HasSubstr("from 9.00 to 4.00"), HasSubstr("7.00 3.00")));
    QTest::keyClick(&view, Qt::Key_Left);
    EXPECT_THAT(wordsOf(view), HasSubstr("5.00 8.00"));
}

} // namespace partface::test
