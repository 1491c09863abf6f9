#include "core/base/error.h"
#include "core/dataset/covers.h"
#include "core/dataset/load_face.h"
#include "core/image/resample.h"
#include "tests/support/sample_faces.h"
#include "tests/support/scratch_folder.h"

#include <gtest/gtest.h>
#include <opencv2/imgproc.hpp>

namespace partface {
namespace {

/// A sample face on a wall. Places and widths are fractions of the scene's width.
struct Planted {
    int person = 0;
    cv::Point2d centre;
    double width = 0;
    double degrees = 0;
    std::vector<Cover> covers{};
};

class LoadFace : public testing::Test {
protected:
    QString save(const cv::Mat1b& pixels, const char* format = "pgm")
    {
        return folder.put(QString("photo %1").arg(++saved), test::encoded(test::qtImageOf(pixels), format));
    }

    QString saveScene(int width, const std::vector<Planted>& faces, const char* format = "pgm")
    {
        cv::Mat1b wall(6, 8);
        cv::RNG(1).fill(wall, cv::RNG::UNIFORM, 40, 120);
        cv::resize(wall, wall, {width, width * 3 / 4});
        for (const Planted& face : faces) {
            const cv::Mat1b pixels = load(test::samplePath(face.person, 0), {.covers = face.covers})->grey;
            const Affine place = similarity(face.width * width / pixels.cols, face.degrees * CV_PI / 180,
                                            middleOf(pixels.size()), face.centre * width);
            cv::warpAffine(pixels, wall, place, wall.size(), cv::INTER_LINEAR, cv::BORDER_TRANSPARENT);
        }
        return save(wall, format);
    }

    FacePtr load(const QString& path, const Edits& edits = {})
    {
        return loadFace({.path = path, .edits = edits}, cache);
    }

    static cv::Point2d middleInFile(const Face& face) { return mapPoint(face.toFile, middleOf(face.grey.size())); }

    test::ScratchFolder folder;
    Cache cache;
    int saved = 0;
    const QString sample = test::samplePath(0, 0);
};

TEST_F(LoadFace, AReadyImageKeepsItsOwnPixels)
{
    const FacePtr face = load(sample);
    EXPECT_EQ(cv::norm(face->grey, test::samplePixels(0, 0)), 0);
    EXPECT_EQ(face->toFile, Affine::eye());
}

TEST_F(LoadFace, ASmallTiltedFaceGivesOneFrameAtAnyResolution)
{
    const std::vector<Planted> scene{{.person = 6, .centre = {0.7, 0.3}, .width = 0.12, .degrees = 14}};
    const FacePtr small = load(saveScene(800, scene));
    const FacePtr large = load(saveScene(4000, scene, "jpeg"));
    for (const FacePtr& face : {small, large}) {
        ASSERT_EQ(face->found.size(), 1);
        EXPECT_EQ(face->grey.size(), cv::Size(workingSide, workingSide));
        EXPECT_NEAR(face->found[0].angle, 14, 5);
    }
    EXPECT_LT(cv::norm(middleInFile(*small) / 800 - scene[0].centre), 0.02);
    EXPECT_LT(cv::norm(middleInFile(*small) / 800 - middleInFile(*large) / 4000), 0.003);
    EXPECT_NEAR(scaleOf(large->toFile) / scaleOf(small->toFile), 5, 0.25);
}

TEST_F(LoadFace, TheLargestFaceIsTakenUnlessARegionPicksAnother)
{
    const QString path = saveScene(640, {{6, {0.25, 0.3}, 0.15}, {11, {0.7, 0.4}, 0.25}});
    EXPECT_NEAR(middleInFile(*load(path)).x, 0.7 * 640, 15);
    const FacePtr photograph = loadPhotograph(path, cache);
    ASSERT_EQ(photograph->found.size(), 2);
    EXPECT_NEAR(middleInFile(*load(path, {.region = regionOf(photograph->found[1])})).x, 0.25 * 640, 15);
    EXPECT_NEAR(middleInFile(*load(path, {.search = false})).x, 319.5, 1e-6);
}

TEST_F(LoadFace, AMaskedFaceIsFoundBesideASmallerBareOne)
{
    for (const int person : {6, 11, 12}) {
        const QString path =
            saveScene(640, {{4, {0.2, 0.3}, 0.12}, {person, {0.7, 0.4}, 0.25, 0, {standardCover(Cover::Shape::Mask)}}});
        EXPECT_NEAR(middleInFile(*load(path)).x, 0.7 * 640, 25) << person;
    }
}

TEST_F(LoadFace, MostCoveredFacesAreFoundWhereTheyWerePut)
{
    const Cover dark{.shape = Cover::Shape::Mask, .box = {0.12, 0.6, 0.76, 0.4}, .shade = 20};
    const Cover scarf{.fill = Cover::Fill::Texture, .box = {0, 0.62, 1, 0.38}};
    for (const Cover& cover : {dark, scarf, standardCover(Cover::Shape::Sunglasses)}) {
        int found = 0;
        for (int person = 0; person < test::samplePeople; ++person) {
            const FacePtr face = load(saveScene(240, {{person, {0.3, 0.35}, 0.3, 12.0 * (person % 3 - 1), {cover}}}));
            const bool right = cv::norm(middleInFile(*face) - cv::Point2d(0.3, 0.38) * 240) < 15 &&
                               std::abs(scaleOf(face->toFile) * workingSide - 78) < 22;
            found += right ? 1 : 0;
        }
        EXPECT_GE(found, 12) << static_cast<int>(cover.shape);
    }
}

TEST_F(LoadFace, ASmallPictureIsCutOnlyWhenItsFaceIsLooselyFramed)
{
    const Planted planted{6, {0.35, 0.35}, 0.42};
    // This head is turned, so its nose is right of and below the middle of the photograph's 92 pixels.
    const cv::Point2d nose = planted.centre + cv::Point2d(13, 8) * (planted.width / 92);
    for (const int width : {132, 200}) {
        const FacePtr face = load(saveScene(width, {planted}));
        EXPECT_EQ(face->found.size(), 1) << width;
        EXPECT_LT(cv::norm(middleInFile(*face) / width - nose), 0.03) << width;
    }
    for (int person = 0; person < test::samplePeople; ++person) {
        for (int shot = 0; shot < 4; ++shot) {
            const cv::Mat1b tight = load(test::samplePath(person, shot), {.resize = cv::Size(138, 168)})->grey;
            EXPECT_EQ(load(save(tight))->toFile, Affine::eye()) << person << ' ' << shot;
        }
    }
}

TEST_F(LoadFace, LargeTightCropsAndPatchesAreUsedWhole)
{
    cv::RNG random(3);
    for (int person = 0; person < test::samplePeople; person += 2) {
        Crop crop =
            person == 0 ? Crop{} : randomCrop({.smallestSide = 0.5, .mostDegrees = 180, .mostScale = 1}, random);
        crop.size = {std::min(crop.size.width, person == 0 ? 1 : 0.8), crop.size.height};
        crop.scale = 4;
        const cv::Mat1b patch = load(test::samplePath(person, 1), {.crop = crop})->grey;
        const FacePtr face = load(save(patch));
        EXPECT_LT(cv::norm(middleInFile(*face) - middleOf(patch.size())), 1e-6) << person;
        EXPECT_NEAR(scaleOf(face->toFile), std::sqrt(patch.total()) / workingSide, 0.03) << person;
    }
}

TEST_F(LoadFace, ThumbnailsAreEnlargedAndOddShapesStayInBounds)
{
    EXPECT_EQ(load(save(cv::Mat1b(32, 32, 9)))->grey.size(), cv::Size(128, 128));
    EXPECT_EQ(cv::countNonZero(load(save(cv::Mat1b(1, 1, 9)))->grey != 9), 0);
    EXPECT_EQ(load(save(cv::Mat1b(1, 3000, 9)))->grey.size(), cv::Size(200, 1));
}

TEST_F(LoadFace, ARegionOnWholePixelsIsAnExactCut)
{
    const cv::Mat1b pixels = load(sample, {.resize = cv::Size(250, 250)})->grey;
    const FacePtr face = load(save(pixels), {.region = Region{{124.5, 129.5}, {128, 128}}});
    EXPECT_EQ(cv::norm(face->grey, pixels(cv::Rect(61, 66, 128, 128))), 0);
}

TEST_F(LoadFace, AMarkIsReportedWhereItIsInTheFileThroughEveryEdit)
{
    cv::Mat1b pixels(300, 400, uchar(0));
    const cv::Point2d mark(210, 130);
    cv::circle(pixels, mark, 8, 255, cv::FILLED);
    const FacePtr face = load(save(pixels), {.region = Region{{200, 140}, {180, 150}, 20},
                                             .resize = cv::Size(100, 140),
                                             .covers = {{.box = {0, 0, 0.1, 0.1}, .shade = 0}},
                                             .crop = Crop{{0.5, 0.45}, {0.6, 0.5}, -70, 1.5},
                                             .landmarks = Landmarks{mark, mark, mark, mark}});
    const cv::Moments moments = cv::moments(face->grey);
    const cv::Point2d seen(moments.m10 / moments.m00, moments.m01 / moments.m00);
    EXPECT_LT(cv::norm(mapPoint(face->toFile, seen) - mark), 0.2);
    EXPECT_LT(cv::norm(face->landmarks->nose - seen), 0.2);
}

TEST_F(LoadFace, ACropTurnsClockwiseAndMasksWhatIsOutside)
{
    const FacePtr face = load(sample, {.crop = Crop{.degrees = 90}});
    EXPECT_LT(mapPoint(face->toFile, {91, 55.5}).y, 11); // The forehead is now on the right.
    EXPECT_EQ(face->mask(0, 46), 0);
    EXPECT_EQ(face->mask(56, 46), 255);
}

TEST_F(LoadFace, ABlockCoversItsShareAndLeavesTheFramedImageAlone)
{
    const QString white = save(cv::Mat1b(140, 100, 255));
    cv::RNG random(5);
    for (const double share : {0.0, 0.3, 0.5, 0.9, 1.0}) {
        Cover block = randomBlock(share, {100, 140}, random);
        block.fill = Cover::Fill::Flat;
        EXPECT_NEAR(cv::countNonZero(load(white, {.covers = {block}})->grey == block.shade) / 14000.0, share, 0.01);
    }
    EXPECT_EQ(cv::countNonZero(load(white)->grey != 255), 0);
}

TEST_F(LoadFace, EveryShapeTakesEveryFill)
{
    const QString white = save(cv::Mat1b(112, 92, 255));
    const QString picture = save(cv::Mat1b(20, 20, 77));
    using enum Cover::Shape;
    for (const auto& [shape, inside] :
         {std::pair(Block, cv::Point(65, 55)), {Sunglasses, {28, 56}}, {Mask, {46, 80}}, {Stroke, {46, 28}}}) {
        Cover cover = standardCover(shape);
        cover.stroke = {{0.5, 0.25}};
        EXPECT_NEAR(load(white, {.covers = {cover}})->grey(inside), cover.shade, 26);
        cover.fill = Cover::Fill::Texture;
        const cv::Mat1b textured = load(white, {.covers = {cover}})->grey;
        ++cover.seed;
        EXPECT_GT(cv::norm(textured, load(white, {.covers = {cover}})->grey), 100);
        cover.fill = Cover::Fill::Picture;
        cover.picture = picture;
        EXPECT_EQ(load(white, {.covers = {cover}})->grey(inside), 77);
        EXPECT_EQ(textured(0, 0), 255);
    }
}

TEST_F(LoadFace, KeysFollowContentAndEditsButNotNames)
{
    const QString first = save(test::samplePixels(0, 0));
    const Key key = load(first)->key;
    EXPECT_EQ(load(save(test::samplePixels(0, 0)))->key, key);
    EXPECT_NE(load(first, {.crop = Crop{}})->key, key);
    folder.put(QFileInfo(first).fileName(), test::encoded(test::qtImageOf(test::samplePixels(1, 0)), "pgm"));
    EXPECT_EQ(cv::norm(load(first)->grey, test::samplePixels(1, 0)), 0);
}

TEST_F(LoadFace, WildEditsGiveAFaceOrAnError)
{
    cv::RNG random(7);
    const auto wild = [&] { return std::array{0.0, 0.01, 0.5, 1.0, 100.0, -100.0}.at(random.uniform(0, 6)); };
    int loaded = 0;
    for (int round = 0; round < 200; ++round) {
        Edits edits;
        if (round % 4 == 0) {
            edits.region = {{1e4 * wild(), wild()}, {1e4 * wild(), wild()}, wild()};
        } else if (round % 4 == 1) {
            edits.crop = {{wild(), wild()}, {wild(), wild()}, wild(), wild()};
        } else {
            edits.covers = {{static_cast<Cover::Shape>(random.uniform(0, 4)),
                             static_cast<Cover::Fill>(round % 2),
                             {wild(), wild(), wild(), wild()},
                             {{wild(), wild()}, {wild(), wild()}},
                             wild()}};
        }
        try {
            loaded += load(sample, edits)->grey.empty() ? -1000 : 1;
        } catch (const InputError&) {
            continue;
        }
    }
    EXPECT_GT(loaded, 100);
    EXPECT_THROW(load(sample, {.crop = Crop{.scale = std::nan("")}}), InputError);
}

TEST_F(LoadFace, KeepsColourInLessRoomThanGreyAndLosesNoDetail)
{
    const cv::Mat1b green = test::samplePixels(0, 0) / 2 + 60;
    cv::Mat3b tinted;
    cv::merge(std::vector<cv::Mat>{green + 40, green, green - 40}, tinted);
    const QImage image(tinted.data, tinted.cols, tinted.rows, static_cast<qsizetype>(tinted.step[0]),
                       QImage::Format_RGB888);
    const QString path = folder.put("tinted", test::encoded(image, "png"));
    const FacePtr face = load(path);
    EXPECT_LT(face->byteSize(), 2 * green.size().area());
    EXPECT_LE(cv::norm(colourOf(*face), tinted, cv::NORM_INF), 2);

    const Cover picture{.fill = Cover::Fill::Picture, .box = {0, 0.5, 1, 0.5}, .picture = path};
    const cv::Rect top(0, 0, 92, 50);
    EXPECT_LE(cv::norm(colourOf(*load(path, {.covers = {picture}}))(top), tinted(top), cv::NORM_INF), 2);
}

} // namespace
} // namespace partface
