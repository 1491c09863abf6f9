#include "core/base/parallel.h"
#include "core/dataset/covers.h"
#include "core/dataset/sample.h"
#include "core/features/instruction_set.h"
#include "core/methods/dense/pose_search.h"
#include "core/methods/table.h"
#include "core/methods/warp_geometry.h"
#include "core/pipeline/pipeline.h"
#include "tests/support/sample_faces.h"
#include "tests/support/scratch_folder.h"

#include <gtest/gtest.h>

#include <numeric>

namespace partface {
namespace {

/// Nine of the sample's people are enrolled, and the other four are strangers.
class Dense : public testing::Test {
protected:
    static Pipeline& pipeline()
    {
        static Pipeline shared;
        return shared;
    }

    static const Enrolment& enrolment()
    {
        static const EnrolmentPtr shared = [] {
            ImageSet items = sampleSplit().gallery;
            items.resize(45);
            return pipeline().enrol(pipeline().load(items), {});
        }();
        return *shared;
    }

    static Item pictureOf(const test::ScratchFolder& folder, const cv::Mat1b& pixels)
    {
        return {folder.put("picture.png", test::encoded(test::qtImageOf(pixels), "png"))};
    }
};

TEST_F(Dense, NamesThoseEnrolledAndNotTheStrangers)
{
    const QStringList& people = enrolment().gallery->people;
    int first = 0;
    int named = 0;
    int strangersNamed = 0;
    for (const Item& probe : sampleSplit().probes) {
        const Identification found = pipeline().identify(enrolment(), probe, {});
        const auto person = static_cast<int>(people.indexOf(probe.person));
        first += static_cast<int>(found.candidates.front().person == person);
        named += static_cast<int>(found.match == person);
        strangersNamed += static_cast<int>(person < 0 && found.match);
    }
    EXPECT_GE(first, 43);
    EXPECT_GE(named, 36);
    EXPECT_LE(strangersNamed, 1);
}

TEST_F(Dense, ASinglePhotographAcceptsMostOfItsOwnPersonsAndHardlyAStrangerFromTheSameCamera)
{
    constexpr int people = 13;
    int mates = 0;
    int strangers = 0;
    for (int enrolled = 0; enrolled < people; enrolled += 2) {
        const EnrolmentPtr one = pipeline().enrol(pipeline().load({{test::samplePath(enrolled, 0), "one"}}), {});
        for (int person = 0; person < people; ++person) {
            const bool accepted = pipeline().identify(*one, {test::samplePath(person, 1)}, {}).match.has_value();
            (person == enrolled ? mates : strangers) += static_cast<int>(accepted);
        }
    }
    EXPECT_GE(mates, 5);
    EXPECT_LE(strangers, 1);
}

TEST_F(Dense, APictureWithNoFaceMatchesNobodyAndAFlatOneIsAFailure)
{
    const test::ScratchFolder folder;
    cv::RNG random(3);
    cv::Mat1b pixels(112, 92);
    random.fill(pixels, cv::RNG::UNIFORM, 0, 256);
    const Identification noise = pipeline().identify(enrolment(), pictureOf(folder, pixels), {});
    EXPECT_FALSE(noise.match);
    EXPECT_EQ(noise.candidates.size(), 9U);
    EXPECT_EQ(pipeline().identify(enrolment(), pictureOf(folder, cv::Mat1b(90, 90, 77)), {}).failure,
              Failure::Featureless);
}

TEST_F(Dense, APlantedPatchIsPutBackAtAnyTurnAndScale)
{
    const Item whole{test::samplePath(2, 0)};
    const EnrolmentPtr pair = pipeline().enrol(pipeline().load({{whole.path, "one"}}), {});
    cv::RNG random(4);
    for (const double scale : {0.5, 0.7, 1.0, 1.5, 2.5, 4.0}) {
        Item patch = whole;
        patch.edits.covers = {randomBlock(0.25, {92, 112}, random)};
        patch.edits.crop = Crop{.size = {0.9, 0.9}, .degrees = random.uniform(-180.0, 180.0), .scale = scale};
        const ComparisonPtr found = pipeline().explain(*pair, patch, 0, {});
        const cv::Size size = found->probe->grey.size();
        const Affine truth = compose(inverted(found->gallery->toFile), found->probe->toFile);
        EXPECT_LT(poseGap(bestAffine(found->explanation.alignment->warp, size), truth, size), 2) << scale;
    }
}

TEST_F(Dense, EveryCandidateHasATraceThatEndsInItsWarpAndTermsThatGiveItsScore)
{
    const Item probe = sampleSplit().probes.front();
    for (const Candidate& candidate : pipeline().identify(enrolment(), probe, {}).candidates) {
        const Explanation parts = pipeline().explain(enrolment(), probe, candidate.image, {})->explanation;
        EXPECT_EQ(parts.score, candidate.score);
        ASSERT_TRUE(parts.trace && parts.terms);
        EXPECT_EQ(parts.trace->frames.back().warp({30, 40}), parts.alignment->warp({30, 40}));
        const double product = std::transform_reduce(parts.terms->terms.begin(), parts.terms->terms.end(), 1.0,
                                                     std::multiplies(), std::mem_fn(&Term::value));
        EXPECT_NEAR(product / *candidate.score.distance(), 1, 1e-4);
    }
}

TEST_F(Dense, CellsUnderACoverAreJudgedCoveredAndTheRestSpeakForTheMate)
{
    for (const Cover::Fill fill : {Cover::Fill::Flat, Cover::Fill::Texture}) {
        Item probe{test::samplePath(0, 6)};
        probe.edits.covers = {{.fill = fill, .box = {0, 0.6, 1, 0.4}}};
        const Candidate best = pipeline().identify(enrolment(), probe, {}).candidates.front();
        ASSERT_EQ(best.person, 0);
        const ComparisonPtr found = pipeline().explain(enrolment(), probe, best.image, {});
        cv::Mat1d counts = cv::Mat1d::zeros(2, 3);
        for (const Cell& cell : *found->explanation.cells) {
            const float y = (cell.corners[0].y + cell.corners[2].y) / 2;
            if (y < 55 || y > 80) {
                ++counts(y < 55 ? 0 : 1, static_cast<int>(cell.verdict));
            }
        }
        EXPECT_GT(counts(0, static_cast<int>(Verdict::For)), 0.7 * cv::sum(counts.row(0))[0]) << counts;
        EXPECT_GT(counts(1, static_cast<int>(Verdict::Covered)), 0.7 * cv::sum(counts.row(1))[0]) << counts;
    }
}

TEST_F(Dense, ScoresAreTheSameOnEveryInstructionSetAndNumberOfThreads)
{
    ImageSet items = sampleSplit().gallery;
    items.resize(7);
    const auto scores = [&](InstructionSet set, int threads) {
        setInstructionSet(set);
        setThreadLimit(threads);
        Pipeline fresh;
        const EnrolmentPtr enrolled = fresh.enrol(fresh.load(items), {});
        return fresh.identify(*enrolled, sampleSplit().probes.front(), {}).scores;
    };
    const std::vector<Score> expected = scores(availableInstructionSets().back(), 1);
    for (const InstructionSet set : availableInstructionSets()) {
        EXPECT_EQ(scores(set, 4), expected);
    }
}

TEST_F(Dense, AStoredModelGivesTheSameScoresAndADamagedOneIsRefused)
{
    const Method method = methodNamed("mlerpm-dense");
    Learned learned = *enrolment().learned;
    const QByteArray bytes = learned.model->bytes();
    learned.model = method.readModel(bytes);
    Pipeline fresh;
    const Item probe = sampleSplit().probes.front();
    EXPECT_EQ(fresh.identify(*fresh.restore(enrolment().gallery, {}, learned, {}), probe, {}).scores,
              pipeline().identify(enrolment(), probe, {}).scores);
    EXPECT_THROW(method.readModel(bytes.chopped(1)), InputError);
    EXPECT_THROW(method.readModel(QByteArray(bytes.size(), '\xff')), InputError);
    EXPECT_THROW(fresh.restore(enrolment().gallery, {}, learned, {"short"}), InputError);

    // The first channel weight is 900,000; the last cell's spreads are all zero, and no modes follow them.
    EXPECT_THROW(method.readModel(QByteArray(bytes).replace(9, 4, QByteArray::fromHex("00ba5b49"))), InputError);
    learned.model = method.readModel(bytes.chopped(513) + QByteArray(513, 0));
    Pipeline other;
    for (const Score& score : other.identify(*other.restore(enrolment().gallery, {}, learned, {}), probe, {}).scores) {
        EXPECT_TRUE(std::isfinite(score.distance().value_or(0)));
    }
}

TEST_F(Dense, TheModesOfALargerGalleryAreStoredWithItsModel)
{
    const EnrolmentPtr whole = pipeline().enrol(pipeline().load(sampleSplit().gallery), {});
    const Item probe = sampleSplit().probes.front();
    const auto scoresWith = [&](const QByteArray& bytes) {
        Learned learned = *whole->learned;
        learned.model = methodNamed("mlerpm-dense").readModel(bytes);
        Pipeline fresh;
        return fresh.identify(*fresh.restore(whole->gallery, {}, learned, {}), probe, {}).scores;
    };
    const QByteArray bytes = whole->learned->model->bytes();
    const QByteArray withoutModes = bytes.first(enrolment().learned->model->bytes().size() - 1) + '\0';
    EXPECT_EQ(scoresWith(bytes), pipeline().identify(*whole, probe, {}).scores);
    EXPECT_NE(scoresWith(withoutModes), scoresWith(bytes));
    // The last value of the last mode is 900,000.
    EXPECT_THROW(scoresWith(bytes.chopped(4) + QByteArray::fromHex("00ba5b49")), InputError);
}

TEST_F(Dense, AnyShapeAndEitherEndOfEverySliderGivesADistanceOrANamedFailure)
{
    const auto expectSound = [](const Item& probe, const Settings& settings) {
        for (const Score& score : pipeline().identify(enrolment(), probe, settings).scores) {
            const float distance = score.distance().value_or(0);
            ASSERT_TRUE(std::isfinite(distance) && distance >= 0);
        }
    };
    const test::ScratchFolder folder;
    for (const cv::Size size : {cv::Size(1, 1), {92, 2}, {12, 112}, {13, 13}, {92, 14}}) {
        expectSound(pictureOf(folder, test::samplePixels(0, 6)(cv::Rect({}, size)).clone()), {});
    }
    for (const ParameterGroup& group : methodNamed("mlerpm-dense").groups) {
        for (const Parameter& parameter : group.parameters) {
            for (const double value : {parameter.range.minimum, parameter.range.maximum}) {
                Settings settings;
                settings.set(parameter.key, value);
                expectSound(sampleSplit().probes.front(), settings);
            }
        }
    }
}

} // namespace
} // namespace partface
