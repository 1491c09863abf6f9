#include "core/methods/dense/face_modes.h"

#include <gtest/gtest.h>

namespace partface {
namespace {

/// Made-up faces: each cell is the person's own pattern, plus a turn that all faces share, plus noise.
class PlantedTurn : public testing::Test {
protected:
    cv::Mat1f pattern()
    {
        cv::Mat1f values(cellCount, cellDimensions);
        random.fill(values, cv::RNG::NORMAL, 0, 1);
        return values;
    }

    std::vector<ShownCell> photograph(const cv::Mat1f& person, double turned)
    {
        const cv::Mat1f values = person + turned * turn + 0.3 * pattern();
        std::vector<ShownCell> cells;
        cells.reserve(cellCount);
        for (int cell = 0; cell < cellCount; ++cell) {
            ShownCell& shown = cells.emplace_back(ShownCell{cell, 1, std::vector<CellVector>(1), 1});
            cv::normalize(values.row(cell), cv::Mat1f(1, cellDimensions, shown.units[0].data()));
        }
        return cells;
    }

    FaceModes learnFrom(int people)
    {
        cv::Mat1b rows;
        std::vector<int> personOf;
        for (int person = 0; person < people; ++person) {
            const cv::Mat1f own = pattern();
            for (int shot = 0; shot < 3; ++shot) {
                rows.push_back(FaceModes::rowOf(photograph(own, random.gaussian(0.6))));
                personOf.push_back(person);
            }
        }
        return FaceModes::learn(rows, personOf, {});
    }

    /// The mean cosine of the first twenty cells, once the modes are out.
    static double likeness(const FaceModes& modes, std::vector<ShownCell> one, std::vector<ShownCell> other)
    {
        modes.remove(one);
        modes.remove(other);
        double sum = 0;
        for (int cell = 0; cell < 20; ++cell) {
            sum += cv::Mat(one[cell].unshifted()).dot(cv::Mat(other[cell].unshifted()));
        }
        return sum / 20;
    }

    cv::RNG random{5};
    cv::Mat1f turn = pattern();
    cv::Mat1f ann = pattern();
    cv::Mat1f ben = pattern();
};

TEST_F(PlantedTurn, ItNoLongerHidesAMateOrFlattersAStrangerEvenInAPatch)
{
    std::vector<ShownCell> patch = photograph(ann, 1.2);
    patch.resize(20);
    const std::vector<ShownCell> mate = photograph(ann, -1.2);
    const std::vector<ShownCell> stranger = photograph(ben, 1.2);
    EXPECT_LT(likeness({}, patch, mate), 0);
    EXPECT_GT(likeness({}, patch, stranger), 0.5);

    const FaceModes modes = learnFrom(60);
    EXPECT_GT(likeness(modes, patch, mate), 0.85);
    EXPECT_NEAR(likeness(modes, patch, stranger), 0, 0.1);
}

TEST_F(PlantedTurn, StrangeCellsDoNotMisleadTheFit)
{
    const FaceModes modes = learnFrom(60);
    std::vector<ShownCell> covered = photograph(ann, 1.2);
    const std::vector<ShownCell> cover = photograph(ben, -3);
    std::copy(cover.begin() + 40, cover.end(), covered.begin() + 40);
    const std::vector<ShownCell> mate = photograph(ann, 0);
    EXPECT_LT(likeness(modes, covered, mate), 0.65);
    for (ShownCell& shown : std::span(covered).subspan(40)) {
        shown.strangeness = 20;
    }
    EXPECT_GT(likeness(modes, covered, mate), 0.85);
}

TEST_F(PlantedTurn, AFewPeopleGiveNoModes)
{
    const std::vector<ShownCell> one = photograph(ann, 1);
    const std::vector<ShownCell> other = photograph(ann, -1);
    EXPECT_EQ(likeness(learnFrom(10), one, other), likeness({}, one, other));
}

} // namespace
} // namespace partface
