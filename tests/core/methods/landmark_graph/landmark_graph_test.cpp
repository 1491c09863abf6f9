#include "core/dataset/covers.h"
#include "core/methods/landmark_graph/face_graphs.h"
#include "core/methods/table.h"
#include "core/pipeline/pipeline.h"
#include "tests/support/sample_faces.h"

#include <gtest/gtest.h>

namespace partface {
namespace {

class LandmarkGraph : public testing::Test {
protected:
    Explanation compare(const Edits& edits, int probePerson = person)
    {
        return pipeline.match({test::samplePath(probePerson, 1), {}, edits}, {test::samplePath(person, 0)}, settings)
            ->explanation;
    }

    static constexpr int person = 6;
    Pipeline pipeline;
    Settings settings{.method = "landmark-graph"};
};

TEST_F(LandmarkGraph, MaskedProbesFindTheirPeople)
{
    ImageSet gallery;
    for (int who = 0; who < test::samplePeople; ++who) {
        for (int shot = 0; shot < 4; ++shot) {
            gallery.push_back({test::samplePath(who, shot), QString(QChar('a' + who))});
        }
    }
    const EnrolmentPtr enrolment = pipeline.enrol(pipeline.load(gallery), settings);
    cv::RNG random(1);
    int found = 0;
    for (int who = 0; who < test::samplePeople; ++who) {
        const Item probe{test::samplePath(who, 5), {}, {.covers = {lowerBlock(0.4, random)}}};
        const Candidate best = pipeline.identify(*enrolment, probe, settings).candidates.front();
        found += best.person == who ? 1 : 0;
        EXPECT_EQ(pipeline.explain(*enrolment, probe, best.image, settings)->explanation.score, best.score);
    }
    EXPECT_GE(found, 12);
}

TEST_F(LandmarkGraph, BelowSunglassesTheNoseAndMouthAreStillSeen)
{
    Cache cache;
    int seen = 0;
    for (int who = 0; who < test::samplePeople; ++who) {
        for (int shot = 0; shot < 3; ++shot) {
            const Item item{test::samplePath(who, shot), {}, {.covers = {standardCover(Cover::Shape::Sunglasses)}}};
            const FaceGraphs graphs = describeFace(*pipeline.face(item), {}, cache);
            seen += std::min(graphs.likeness[2], graphs.likeness[3]) > 0.3 ? 1 : 0;
        }
    }
    EXPECT_GE(seen, 31);
}

TEST_F(LandmarkGraph, ThePartsGiveTheDistanceAndTheThresholdDecides)
{
    const Explanation mate = compare({});
    double product = 1;
    for (const Term& term : mate.terms->terms) {
        product *= term.value;
    }
    const Masses& fused = mate.regions->fused;
    EXPECT_NEAR(product, *mate.score.distance(), 1e-6);
    EXPECT_NEAR(std::pow(product, 4), (1 - fused.same) / (1 - fused.different), 1e-6);
    for (int part = 0; const RegionGraphs& region : mate.regions->regions) {
        const cv::Point2d centre = mate.regions->probe.points().at(part++);
        ASSERT_EQ(region.rounds.size(), region.changes.size());
        EXPECT_EQ(region.rounds.back().size(),
                  cv::Size(std::ssize(region.galleryNodes) + 1, std::ssize(region.probeNodes)));
        for (const Keypoint& node : region.probeNodes) {
            EXPECT_LE(cv::norm(cv::Point2d(node.position) - centre), region.probeRadius + 1e-3);
        }
    }
    EXPECT_LT(*mate.score.distance(), *settings.matchThreshold());
    EXPECT_GT(*compare({}, 2).score.distance(), *settings.matchThreshold());
}

TEST_F(LandmarkGraph, AHiddenRegionAbstainsUnderFlatAndTexturedCovers)
{
    const Landmarks marks = compare({}).regions->probe;
    const auto over = [](cv::Point2d at) {
        return cv::Rect2d((at.x - 18) / 92, (at.y - 16) / 112, 36.0 / 92, 32.0 / 112);
    };
    for (const auto fill : {Cover::Fill::Flat, Cover::Fill::Texture}) {
        const auto regionsUnder = [&](cv::Point2d at) {
            return compare({.covers = {{.fill = fill, .box = over(at), .shade = 200}}, .landmarks = marks})
                .regions->regions;
        };
        EXPECT_EQ(regionsUnder(marks.mouth)[3].masses.either, 1);
        EXPECT_GT(regionsUnder(marks.mouth)[0].reliability, 0.5);
        EXPECT_EQ(regionsUnder(marks.leftEye)[0].masses.either, 1);
        EXPECT_GT(regionsUnder(marks.leftEye)[1].reliability, 0.5);
    }
    const Explanation shaded = compare({.covers = {standardCover(Cover::Shape::Sunglasses)}});
    EXPECT_EQ(shaded.regions->regions[0].reliability + shaded.regions->regions[1].reliability, 0);
    EXPECT_GT(shaded.regions->regions[3].reliability, 0);
}

TEST_F(LandmarkGraph, PlacedLandmarksAreUsedAsGiven)
{
    const Explanation upright = compare({});
    const Explanation turned =
        compare({.crop = Crop{.size = {1.3, 1}, .degrees = 90}, .landmarks = upright.regions->probe});
    const Landmarks& placed = turned.regions->probe;
    EXPECT_NEAR(placed.rightEye.y - placed.leftEye.y,
                upright.regions->probe.rightEye.x - upright.regions->probe.leftEye.x, 1e-6);
    EXPECT_NEAR(*turned.score.distance(), *upright.score.distance(), 0.05);
}

TEST_F(LandmarkGraph, NoFaceAndNoLandmarksAreNamedFailures)
{
    for (const auto fill : {Cover::Fill::Flat, Cover::Fill::Texture}) {
        EXPECT_EQ(compare({.covers = {{.fill = fill, .box = {0, 0, 1, 1}}}}).score, Score(Failure::NoLandmarks));
    }
    EXPECT_EQ(compare({.landmarks = Landmarks{}}).score, Score(Failure::NoLandmarks));
    EXPECT_EQ(compare({.landmarks = Landmarks{{-1e6, 0}, {1e6, 1e6}, {0, 1e6}, {1e6, 0}}}).score,
              Score(Failure::NoOverlap));
    EXPECT_EQ(compare({.crop = Crop{.size = {0, 0}}}).score, Score(Failure::NoLandmarks));
}

TEST_F(LandmarkGraph, EveryParameterIsSafeAtBothEnds)
{
    for (const ParameterGroup& group : methodNamed(settings.method).groups) {
        for (const Parameter& parameter : group.parameters) {
            if (parameter.kind != Parameter::Kind::Real && parameter.kind != Parameter::Kind::Integer) {
                continue;
            }
            for (const double value : {parameter.range.minimum, parameter.range.maximum}) {
                settings.changes.clear();
                settings.set(parameter.key, value);
                const float distance = compare({}).score.distance().value_or(1);
                EXPECT_TRUE(std::isfinite(distance) && distance > 0) << qPrintable(parameter.key) << ' ' << value;
            }
        }
    }
}

TEST_F(LandmarkGraph, StoredFeaturesComeBackAndDamagedOnesAreRefused)
{
    Cache cache;
    const QByteArray bytes = describeFace(*test::faceOf(test::samplePixels(person, 0)), {}, cache).bytes();
    ASSERT_GT(bytes.size(), 1000);
    EXPECT_EQ(FaceGraphs::fromBytes(bytes).bytes(), bytes);
    EXPECT_FALSE(FaceGraphs::fromBytes(FaceGraphs().bytes()).landmarks);
    for (const QByteArray& damaged :
         {bytes.left(50), bytes.chopped(1), QByteArray(bytes).replace(0, 8, QByteArray(8, '\xff'))}) {
        EXPECT_THROW(FaceGraphs::fromBytes(damaged), InputError);
    }
}

} // namespace
} // namespace partface
