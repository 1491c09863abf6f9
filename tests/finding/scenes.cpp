#include "core/base/files.h"
#include "core/base/random.h"
#include "core/dataset/covers.h"
#include "core/dataset/load_face.h"
#include "core/dataset/paint_cover.h"
#include "core/image/resample.h"
#include "tests/finding/finding.h"

#include <QTemporaryDir>

#include <opencv2/imgproc.hpp>

#include <cstdio>
#include <ctime>

namespace partface::finding {
namespace {

/// A made-up picture, and the face's box in it. With none, the whole picture is the right part to use.
struct Scene {
    cv::Mat1b pixels;
    std::optional<Region> face{};
};

using Photographs = std::vector<Face>;

Cover placed(Cover cover, const cv::Rect2d& pixels)
{
    constexpr double side = 250;
    cover.box = {pixels.tl() / side, pixels.size() / side};
    return cover;
}

Cover randomFill(Cover cover, cv::RNG& random)
{
    cover.fill = random.uniform(0, 4) == 0 ? Cover::Fill::Texture : Cover::Fill::Flat;
    cover.shade = random.uniform(10, 246);
    cover.seed = random.next();
    return cover;
}

/// A wall of the photographs' margins, turned upside down so that a bystander in one is no upright face.
cv::Mat1b clutter(const Photographs& photographs, cv::RNG& random)
{
    cv::Mat1b wall(480, 640);
    for (int x = 0; x < wall.cols; x += 80) {
        for (int y = 0; y < wall.rows; y += 240) {
            const cv::Mat1b& other = photographs[random.uniform(0, static_cast<int>(photographs.size()))].grey;
            cv::Mat1b tile = wall(cv::Rect(x, y, 80, 240));
            cv::resize(other(cv::Rect(random.uniform(0, 2) * 180 + 5, 10, 60, 230)), tile, tile.size());
            cv::flip(tile, tile, 0);
        }
    }
    return wall;
}

/// The middle of the photograph on a wall, with a face of 64 to 240 pixels tilted by up to 20 degrees.
Scene onWall(Face photograph, std::optional<Cover> cover, cv::Mat1b wall, cv::RNG& random)
{
    photograph.grey = photograph.grey.clone();
    if (cover) {
        paintCover(photograph, *cover, nullptr);
    }
    const double side = 64 * std::pow(240 / 64.0, random.uniform(0.0, 1.0));
    const cv::Point2d centre{random.uniform(0.7 * side, wall.cols - 0.7 * side),
                             random.uniform(0.7 * side, wall.rows - 0.7 * side)};
    const cv::Point corner(35, 15);
    photograph.grey = photograph.grey(cv::Rect(corner, cv::Size(180, 220)));
    const Affine toPhotograph = similarity(faceSide / side, random.uniform(-20.0, 20.0) * CV_PI / 180, centre,
                                           faceMiddle - cv::Point2d(corner));
    const Face pasted = resample(photograph, toPhotograph, wall.size());
    pasted.grey.copyTo(wall, pasted.mask);
    return {wall, Region{centre, {side, side}}};
}

Scene small(Face photograph, std::optional<Cover> cover, cv::RNG& random)
{
    photograph.grey = photograph.grey.clone();
    if (cover) {
        paintCover(photograph, *cover, nullptr);
    }
    const int side = random.uniform(130, 201);
    const double share = side / 250.0;
    return {resized(photograph, {side, side}).grey, Region{faceMiddle * share, {faceSide * share, faceSide * share}}};
}

/// A turned part of the face, as the patch protocol cuts them.
Scene patch(const Face& photograph, double enlargement, cv::RNG& random)
{
    const Crop crop = randomCrop({}, random);
    const cv::Size size = crop.size * (workingSide * crop.scale * enlargement);
    const cv::Point2d centre = cv::Point2d(61, 66) + crop.centre * workingSide;
    const Affine toPhotograph =
        similarity(1 / (crop.scale * enlargement), crop.degrees * CV_PI / 180, middleOf(size), centre);
    return {resample(photograph, toPhotograph, size).grey};
}

bool usesTheRightPart(const Scene& scene, const QString& path)
{
    const cv::Mat1b pixels = scene.pixels.clone();
    writeFile(path, QString("P5 %1 %2 255\n").arg(pixels.cols).arg(pixels.rows).toLatin1() +
                        QByteArray(pixels.ptr<char>(), static_cast<qsizetype>(pixels.total())));
    Cache cache;
    const FacePtr used = loadFace({.path = path}, cache);
    const cv::Point2d middle = mapPoint(used->toFile, middleOf(used->grey.size()));
    if (!scene.face) {
        return cv::norm(middle - middleOf(pixels.size())) < 1e-3;
    }
    const double side = scene.face->size.width;
    const double ratio = scaleOf(used->toFile) * used->grey.cols / (side * workingSide / faceSide);
    return cv::norm(middle - scene.face->centre) < 0.2 * side && ratio > 0.75 && ratio < 1.33;
}

} // namespace

Cover randomMask(cv::RNG& random)
{
    const double top = random.uniform(118.0, 128.0);
    return randomFill(placed({.shape = Cover::Shape::Mask}, {78, top, 94, 194 - top}), random);
}

Cover randomScarf(cv::RNG& random)
{
    return randomFill(placed({}, {65, random.uniform(126.0, 145.0), 120, 100}), random);
}

Cover randomSunglasses(cv::RNG& random)
{
    const double width = random.uniform(82.0, 100.0);
    return placed({.shape = Cover::Shape::Sunglasses, .shade = random.uniform(10, 80)},
                  {125 - width / 2, random.uniform(97.0, 103.0), width, random.uniform(24.0, 36.0)});
}

void measureFinding(const Photographs& photographs)
{
    const QTemporaryDir folder;
    const auto row = [&](const char* name, const std::function<Scene(const Face&, cv::RNG&)>& make) {
        int right = 0;
        std::clock_t spent = 0;
        cv::RNG random = randomFor(0, QString(name));
        for (const Face& photograph : photographs) {
            const Scene scene = make(photograph, random);
            const std::clock_t start = std::clock();
            right += usesTheRightPart(scene, folder.filePath("scene.pgm")) ? 1 : 0;
            spent += std::clock() - start;
        }
        const auto count = static_cast<double>(photographs.size());
        std::printf("%-24s %5.1f%% of %.0f  %6.1f ms\n", name, 100 * right / count, count,
                    1e3 * static_cast<double>(spent) / CLOCKS_PER_SEC / count);
    };
    const auto wallRow = [&](const char* name, Cover (*cover)(cv::RNG&)) {
        row(name, [&](const Face& photograph, cv::RNG& random) {
            const std::optional<Cover> chosen = cover ? std::optional(cover(random)) : std::nullopt;
            return onWall(photograph, chosen, clutter(photographs, random), random);
        });
    };
    wallRow("Scene, bare", nullptr);
    wallRow("Scene, mask", randomMask);
    wallRow("Scene, scarf", randomScarf);
    wallRow("Scene, sunglasses", randomSunglasses);
    row("Scene, nobody", [&](const Face&, cv::RNG& random) { return Scene{clutter(photographs, random)}; });
    row("Small, bare", [](const Face& face, cv::RNG& random) { return small(face, {}, random); });
    row("Small, mask", [](const Face& face, cv::RNG& random) { return small(face, randomMask(random), random); });
    row("Patch, small", [](const Face& face, cv::RNG& random) { return patch(face, 1.55, random); });
    row("Patch, large", [](const Face& face, cv::RNG& random) { return patch(face, 4, random); });
}

} // namespace partface::finding
