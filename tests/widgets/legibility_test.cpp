#include "tests/widgets/planted.h"
#include "widgets/figures/evidence_figures.h"
#include "widgets/figures/pair_net.h"
#include "widgets/figures/sheet.h"

#include <QPainter>

#include <opencv2/imgproc.hpp>

namespace partface::test {
namespace {

/// A square lattice of kept pairs, ten pixels apart, less the one at `hole`.
Matches latticeOfPairs(int side, std::optional<cv::Point> hole = {})
{
    Matches matches;
    for (int index = 0; index < side * side; ++index) {
        const cv::Point place(index % side, index / side);
        matches.probe.push_back({.position = 10 * place});
        matches.pairs.push_back(
            {.probe = index, .gallery = index, .fate = place == hole ? Fate::Rejected : Fate::Kept});
    }
    matches.gallery = matches.probe;
    return matches;
}

TEST(PairNet, AFewPairsAreAllJoined)
{
    const Matches matches = latticeOfPairs(4);
    EXPECT_EQ(PairNet(matches).joined.size(), 16);
    EXPECT_TRUE(PairNet(matches).neighbours.empty());
}

TEST(PairNet, SoAreMoreThatAreScattered)
{
    Matches matches = latticeOfPairs(7);
    EXPECT_EQ(PairNet(matches).joined.size(), 5);
    cv::RNG random(1);
    for (Keypoint& keypoint : matches.probe) {
        keypoint.position = {random.uniform(0.F, 90.F), random.uniform(0.F, 90.F)};
    }
    EXPECT_EQ(PairNet(matches).joined.size(), 49);
}

TEST(PairNet, ManyBecomeTheirRowsAndColumnsWithLinesThatKeepApart)
{
    const Matches matches = latticeOfPairs(9, cv::Point(4, 4));
    const PairNet net(matches);
    EXPECT_EQ(net.neighbours.size(), 2 * 9 * 8 - 4);
    std::set<float> heights;
    for (const KeypointMatch* pair : net.joined) {
        heights.insert(matches.probe[pair->probe].position.y);
    }
    EXPECT_EQ(heights.size(), 5);
}

TEST(Evidence, AMethodWithoutCellsShowsItsRegionsOrElseItsPairs)
{
    Comparison planted = plantedComparison();
    planted.explanation.cells.reset();
    for (RegionGraphs& region : planted.explanation.regions->regions) {
        region.reliability = 1;
        region.masses = {0.6, 0.1, 0.3};
    }
    planted.explanation.regions->regions[0].reliability = 0;
    planted.explanation.regions->regions[1].masses = {0.1, 0.6, 0.3};
    EXPECT_THAT(wordsOf(evidenceFigure(shared(planted))),
                testing::AllOf(testing::HasSubstr("For: 2"), testing::HasSubstr("Against: 1"),
                               testing::HasSubstr("Covered: 1")));
    planted.explanation.regions.reset();
    EXPECT_THAT(wordsOf(evidenceFigure(shared(planted))), testing::HasSubstr("Paired spots: 3"));
}

TEST(Curves, ManyRunsHavePlotsOfOneHeightAndNoFigureOfTheFirstAlone)
{
    for (int length = 1; length < 30; length += 2) {
        const Figure both = curveLayouts(std::vector(6, plantedRun(QString(length, u'x')))).front();
        QImage image(840, qRound(both.height(840)), QImage::Format_RGB32);
        QPainter painter(&image);
        const std::vector<Pane> panes = both.paint(painter, image.rect(), Style::paper());
        ASSERT_EQ(panes.size(), 2);
        EXPECT_NEAR(panes[0].rect.height(), panes[1].rect.height(), 1) << length;
        EXPECT_EQ(both.description, QString());
    }
    EXPECT_NE(curveLayouts({plantedRun()}).front().description, QString());
}

TEST(Sheet, ABatchPaintsTheSamePixelsAndPassesOnWhatItThrows)
{
    const auto painted = [](bool batched) {
        QImage image(400, 400, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        const Style style = Style::paper();
        Sheet sheet(painter, style, {});
        const auto ring = [&] { sheet.circle({200, 200}, 150, {style.good, 3}); };
        batched ? sheet.batch([&] { sheet.batch(ring); }) : ring();
        EXPECT_THROW(sheet.batch([] { throw std::runtime_error("planted"); }), std::runtime_error);
        painter.end();
        return image;
    };
    EXPECT_EQ(painted(true), painted(false));
    EXPECT_GT(countOf(painted(true), Style::paper().good), 1000);
}

/// In CIELAB, as someone sees it whose cones mix linear RGB by this matrix.
cv::Vec3f seenThrough(const cv::Matx33f& cones, const QColor& colour)
{
    const auto linear = [](float value) { return std::pow(value, 2.2F); };
    const cv::Vec3f mixed = cones * cv::Vec3f(linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF()));
    cv::Mat3f pixel(1, 1, mixed);
    cv::cvtColor(cv::max(cv::min(pixel, 1), 0), pixel, cv::COLOR_LRGB2Lab);
    return pixel(0, 0);
}

TEST(Style, OpposedColoursStayApartWithoutAnyOneKindOfCone)
{
    // Machado, Oliveira and Fernandes's matrices for protanopia, deuteranopia and tritanopia.
    const std::array<cv::Matx33f, 3> eyes{
        {{0.152F, 1.053F, -0.205F, 0.115F, 0.786F, 0.099F, -0.004F, -0.048F, 1.052F},
         {0.367F, 0.861F, -0.228F, 0.280F, 0.673F, 0.047F, -0.012F, 0.043F, 0.969F},
         {1.256F, -0.077F, -0.179F, -0.078F, 0.931F, 0.148F, 0.005F, 0.691F, 0.304F}}};
    const auto leastDifference = [&](const QColor& a, const QColor& b) {
        double least = 1000;
        for (const cv::Matx33f& cones : eyes) {
            least = std::min(least, cv::norm(seenThrough(cones, a) - seenThrough(cones, b)));
        }
        return least;
    };
    QPalette night;
    night.setColor(QPalette::Base, Qt::black);
    night.setColor(QPalette::Text, Qt::white);
    for (const Style& style : {Style::paper(), Style::of(night)}) {
        EXPECT_GT(leastDifference(style.good, style.bad), 50);
    }
    EXPECT_GT(leastDifference(onPhoto::good, onPhoto::bad), 50);
    EXPECT_GT(leastDifference(onPhoto::good, onPhoto::chosen), 40);
    EXPECT_LT(leastDifference({200, 60, 30}, {110, 130, 20}), 25); // The usual red and green would fail.
}

} // namespace
} // namespace partface::test
