#include "tests/widgets/planted.h"
#include "widgets/figures/evidence_figures.h"
#include "widgets/views/annealing_view.h"
#include "widgets/views/evidence_views.h"
#include "widgets/views/keypoint_views.h"
#include "widgets/views/playback_bar.h"
#include "widgets/views/regions_view.h"
#include "widgets/views/warp_view.h"

#include <QSignalSpy>
#include <QToolButton>

namespace partface::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

template <class View>
struct Shown : View {
    explicit Shown(const Comparison& planted = plantedComparison())
    {
        this->setComparison(shared(planted));
        present(*this);
    }
};

TEST(MatchesView, AClickOnEitherEndPicksThePair)
{
    Shown<MatchesView> view;
    clickAt(view, Role::Probe, {25, 95});
    EXPECT_EQ(view.keypoint(), 3);
    clickAt(view, Role::Gallery, {74, 25});
    EXPECT_EQ(view.keypoint(), 1);
    EXPECT_GT(countOf(view.grab().toImage(), onPhoto::chosen), 50);
    clickAt(view, Role::Probe, {5, 60});
    EXPECT_EQ(view.keypoint(), std::nullopt);
}

TEST(MatchesView, TheKeyboardGoesRoundThePairsOnShow)
{
    Shown<MatchesView> view;
    QTest::keyClick(&view, Qt::Key_K);
    for (const int expected : {3, 4, 3}) {
        QTest::keyClick(&view, Qt::Key_Right);
        EXPECT_EQ(view.keypoint(), expected);
    }
    QTest::keyClick(&view, Qt::Key_Escape);
    EXPECT_EQ(view.keypoint(), std::nullopt);
}

TEST(MatchesView, TheLegendCountsAndHidesEachKind)
{
    Shown<MatchesView> view;
    EXPECT_THAT(wordsOf(view), AllOf(HasSubstr("Kept: 3"), HasSubstr("Outliers: 1"), HasSubstr("ratio test: 1")));
    const int before = countOf(view.grab().toImage(), onPhoto::good);
    clickAt(view, Role::Tile, {}, 0);
    EXPECT_GT(before, 100);
    EXPECT_EQ(countOf(view.grab().toImage(), onPhoto::good), 0);
}

TEST(MatchesView, WithoutOverlaysOnlyTheFacesAreLeftInTheirOwnColours)
{
    Comparison planted = plantedComparison();
    Face coloured = *planted.probe;
    coloured.colour = cv::Mat3b(coloured.grey.size(), cv::Vec3b(200, 40, 90));
    planted.probe = std::make_shared<Face>(coloured);
    Shown<MatchesView> view(planted);
    view.setOverlaysVisible(false);
    const QImage image = view.grab().toImage();
    EXPECT_EQ(countOf(image, onPhoto::good) + countOf(image, onPhoto::bad), 0);
    EXPECT_EQ(image.pixelColor(pixelAt(view, Role::Probe, {45, 60})), QColor(200, 40, 90));
}

TEST(MatchesView, BothPanesZoomAndPanTogether)
{
    Shown<MatchesView> view;
    const auto offset = [&] { return pixelAt(view, Role::Gallery, {30, 40}) - pixelAt(view, Role::Probe, {30, 40}); };
    const QPoint apart = offset();
    const QPoint under = pixelAt(view, Role::Probe, {30, 40});
    QWheelEvent wheel(under, under, {}, {0, 720}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&view, &wheel);
    EXPECT_GT(view.zoom().factor, 2);
    EXPECT_LE((pixelAt(view, Role::Probe, {30, 40}) - under).manhattanLength(), 3);
    const QPoint goal = pixelAt(view, Role::Probe, {35, 45});
    dragBetween(view, Role::Probe, {30, 40}, {35, 45});
    EXPECT_LE((pixelAt(view, Role::Probe, {30, 40}) - goal).manhattanLength(), 2);
    EXPECT_LE((offset() - apart).manhattanLength(), 1);
    QTest::keyClick(&view, Qt::Key_0);
    EXPECT_EQ(view.zoom(), Zoom());
}

TEST(PairView, TheChoiceLastsOnlyWhileItsKeypointDoes)
{
    Shown<KeypointsView> view;
    view.setKeypoint(2);
    Comparison next = plantedComparison();
    view.setComparison(shared(next));
    EXPECT_EQ(view.keypoint(), 2);
    next.explanation.matches->probe[2].position.x += 3;
    view.setComparison(shared(next));
    EXPECT_EQ(view.keypoint(), std::nullopt);
    view.setKeypoint(99);
    EXPECT_EQ(view.keypoint(), std::nullopt);
}

TEST(KeypointInspector, NamesTheStageThatDroppedIt)
{
    Shown<KeypointInspector> view;
    EXPECT_FALSE(view.figure());
    view.setKeypoint(4);
    EXPECT_THAT(wordsOf(view),
                AllOf(HasSubstr("ratio test"), HasSubstr("0.450"), HasSubstr("0.900"), Not(HasSubstr("Outlier slot"))));
    view.setKeypoint(3);
    EXPECT_THAT(wordsOf(view), AllOf(HasSubstr("by the alignment"), HasSubstr("Outlier slot")));
}

TEST(AnnealingView, OneCursorMovesByPlotAndKeyboard)
{
    Shown<AnnealingView> view;
    const QSignalSpy chosen(&view, &AnnealingView::frameChosen);
    EXPECT_EQ(view.frame(), 9);
    clickAt(view, Role::Plot, {4, 0});
    EXPECT_THAT(wordsOf(view), AllOf(HasSubstr("Iteration 4 of 10"), HasSubstr("70.0"), HasSubstr("Warped")));
    QTest::keyClick(&view, Qt::Key_Left);
    EXPECT_EQ(chosen.back().front().toInt(), 2);

    // The planted warp grows from half size, so it reaches this point only later.
    const auto warpedCovers = [&](int frame) {
        view.setFrame(frame);
        return view.grab().toImage().pixelColor(pixelAt(view, Role::Gallery, {15, 56}, 1)).rgb() !=
               Style::of(view.palette()).well.rgb();
    };
    EXPECT_FALSE(warpedCovers(0));
    EXPECT_TRUE(warpedCovers(9));
}

TEST(AnnealingView, AMatrixCellLightsItsPairAndPicksItsKeypoint)
{
    Shown<AnnealingView> view;
    const auto litAt = [&](QPointF point) {
        const QRect round(pixelAt(view, Role::Gallery, point) - QPoint(12, 12), QSize(24, 24));
        return countOf(view.grab(round).toImage(), onPhoto::chosen) > 0;
    };
    hoverAt(view, Role::Matrix, {1, 1});
    EXPECT_TRUE(litAt({74, 25}));
    EXPECT_FALSE(litAt({49, 60}));
    QTest::keyClick(&view, Qt::Key_Down, Qt::ShiftModifier);
    EXPECT_TRUE(litAt({49, 60}));
    clickAt(view, Role::Matrix, {0, 3});
    EXPECT_EQ(view.keypoint(), 3);
}

TEST(PlaybackBar, StepsPlaysToTheEndAndLoops)
{
    QWidget page;
    auto* bar = new PlaybackBar(&page);
    bar->shareKeysWith(&page);
    bar->setFrameCount(300);
    present(page);
    page.setFocus();
    EXPECT_EQ(bar->frame(), 299);
    QTest::keyClick(&page, Qt::Key_Home);
    QTest::keyClick(&page, Qt::Key_Period);
    EXPECT_EQ(bar->frame(), 1);

    bar->setFrame(297);
    QTest::keyClick(&page, Qt::Key_Space);
    EXPECT_TRUE(bar->isPlaying());
    EXPECT_TRUE(QTest::qWaitFor([&] { return !bar->isPlaying(); }, 60'000));
    EXPECT_EQ(bar->frame(), 299);

    QTest::mouseClick(bar->findChild<QToolButton*>("back"), Qt::LeftButton);
    QTest::keyClick(&page, Qt::Key_L);
    bar->play();
    EXPECT_TRUE(QTest::qWaitFor([&] { return bar->frame() < 100; }, 60'000));
    const QSignalSpy fullScreen(bar, &PlaybackBar::fullScreenRequested);
    QTest::keyClick(&page, Qt::Key_F);
    EXPECT_EQ(fullScreen.size(), 1);
    bar->setFrameCount(0);
    EXPECT_FALSE(bar->isPlaying());
}

TEST(WarpView, SwipesBlendsBlinksAndFlagsThinSupport)
{
    Shown<WarpView> view;
    EXPECT_THAT(wordsOf(view), AllOf(HasSubstr("Warped probe"), HasSubstr("Pairs: 3"), Not(HasSubstr("No fold"))));
    dragBetween(view, Role::Gallery, {46, 50}, {22.5, 50});
    EXPECT_NEAR(view.mix(), 0.25, 0.011);
    clickAt(view, Role::Tile, {}, 1);
    QTest::keyClick(&view, Qt::Key_Right);
    EXPECT_THAT(wordsOf(view), HasSubstr("Warped probe 55%"));
    QTest::keyClick(&view, Qt::Key_B);
    EXPECT_EQ(view.mix(), 1);
    EXPECT_TRUE(QTest::qWaitFor([&] { return view.mix() == 0; }, 60'000));
}

TEST(EvidenceView, TellsOfEachCellByPointerAndKeyboard)
{
    Shown<EvidenceView> view;
    EXPECT_THAT(wordsOf(view),
                AllOf(HasSubstr("For: 1"), HasSubstr("Covered: 1"), HasSubstr("Skin 2.00"), HasSubstr("sum 3.00")));
    hoverAt(view, Role::Gallery, {40, 40});
    EXPECT_TRUE(view.accessibleDescription().contains("against"));
    QTest::keyClick(&view, Qt::Key_Right);
    EXPECT_TRUE(view.accessibleDescription().contains("covered"));
}

TEST(EvidenceView, ATinyDistanceIsShownWhole)
{
    Comparison planted = plantedComparison();
    planted.explanation.score = Score(0.000416);
    EXPECT_THAT(wordsOf(Shown<EvidenceView>(planted)), HasSubstr("0.000416"));
}

TEST(RivalsView, NamesTheTermThatDecided)
{
    const auto scored = [](Terms::Rule rule, double shape, double skin) {
        Comparison comparison = plantedComparison();
        comparison.explanation.score = Score(rule == Terms::Rule::Sum ? shape + skin : shape * skin);
        comparison.explanation.terms = {rule, {{"a", "Shape", "", shape}, {"b", "Skin", "", skin}}};
        return comparison;
    };
    // Skin differs most, and Shape by the largest factor.
    RivalsView view;
    view.setComparisons(shared(scored(Terms::Rule::Sum, 3, 100)), shared(scored(Terms::Rule::Sum, 1, 80)));
    EXPECT_THAT(view.verdict().toStdString(), AllOf(HasSubstr("rival wins"), HasSubstr("Skin")));
    EXPECT_THAT(verdictOf(scored(Terms::Rule::Product, 1, 80), scored(Terms::Rule::Product, 3, 100)).toStdString(),
                AllOf(HasSubstr("person wins"), HasSubstr("Shape")));

    present(view);
    const QSignalSpy rival(&view, &RivalsView::rivalChosen);
    clickAt(view, Role::Tile, {}, 1);
    QTest::keyClick(&view, Qt::Key_Right);
    EXPECT_EQ(rival.size(), 2);
}

TEST(RegionsView, ALandmarkIsDraggedInTheFilesOwnPixels)
{
    Comparison planted = plantedComparison();
    Face face = *planted.probe;
    face.toFile = {2, 0, 100, 0, 2, 0};
    planted.probe = std::make_shared<Face>(face);
    Shown<RegionsView> view(planted);
    EXPECT_EQ(view.frameCount(), 3);
    EXPECT_THAT(wordsOf(view), AllOf(HasSubstr("abstains"), HasSubstr("match 75.0%"), HasSubstr("conflict 12.5%")));

    std::vector<std::pair<Landmarks, bool>> moves;
    QObject::connect(&view, &RegionsView::probeLandmarksMoved, [&](const Landmarks& marks, bool finished) {
        moves.emplace_back(marks, finished);
        view.setComparison(shared(planted));
    });
    clickAt(view, Role::Probe, {46, 70});
    EXPECT_TRUE(moves.empty());
    dragBetween(view, Role::Probe, {46, 70}, {56, 75});
    ASSERT_GE(moves.size(), 2);
    EXPECT_FALSE(moves.front().second);
    EXPECT_TRUE(moves.back().second);
    EXPECT_LT(cv::norm(moves.back().first.nose - cv::Point2d(212, 150)), 1);
    EXPECT_EQ(moves.back().first.mouth, cv::Point2d(192, 180));

    QTest::keyClick(&view, Qt::Key_N);
    QTest::keyClick(&view, Qt::Key_Up);
    EXPECT_EQ(moves.back().first.mouth, cv::Point2d(192, 178));
}

template <class View>
class EveryPairView : public testing::Test {};

using PairViews = testing::Types<KeypointsView, MatchesView, AnnealingView, WarpView, EvidenceView, RegionsView>;
TYPED_TEST_SUITE(EveryPairView, PairViews, );

TYPED_TEST(EveryPairView, SaysWhyItIsEmptyAndTakesAnyInputAtAnySize)
{
    Comparison failed = plantedComparison();
    failed.explanation = {};
    failed.explanation.score = Failure::TooFewMatches;
    Shown<TypeParam> view(failed);
    EXPECT_FALSE(view.accessibleName().isEmpty());
    EXPECT_TRUE(view.accessibleDescription().contains(failureText(Failure::TooFewMatches)));

    cv::RNG random(1);
    const std::array comparisons{shared(failed), shared(plantedComparison()), ComparisonPtr()};
    constexpr std::array keys{Qt::Key_Left, Qt::Key_Down, Qt::Key_Return, Qt::Key_N, Qt::Key_B, Qt::Key_Plus};
    for (int i = 0; i < 24; ++i) {
        view.resize(random.uniform(1, 500), random.uniform(1, 400));
        const auto anywhere = [&] {
            return QPoint(random.uniform(1, view.width() + 1), random.uniform(1, view.height() + 1));
        };
        QTest::mousePress(&view, Qt::LeftButton, {}, anywhere());
        view.setComparison(comparisons[random.uniform(0, 3)]);
        QTest::mouseRelease(&view, Qt::LeftButton, {}, anywhere());
        QTest::keyClick(&view, keys[random.uniform(0, 6)]);
        view.grab();
        EXPECT_EQ(view.figure().has_value(), view.comparison() != nullptr);
    }
}

} // namespace partface::test
