#include "core/image/landmarks.h"

#include "core/image/resample.h"

#include <opencv2/imgproc.hpp>

namespace partface {
namespace {

/// Where eyes usually are in the cascade's box.
Eyes usualEyes(const Detection& face)
{
    return {face.centre + cv::Point2d(-0.185, -0.10) * face.side, face.centre + cv::Point2d(0.185, -0.10) * face.side};
}

} // namespace

std::optional<Eyes> findEyes(const Face& image, const Detection& face)
{
    constexpr double side = 128; // Of the face in the band that is searched.
    const cv::Size band(120, 68);
    const Eyes usual = usualEyes(face);
    const Affine toImage = similarity(face.side / side, 0, middleOf(band), (usual.left + usual.right) / 2);
    const std::vector<Detection> eyes = detect(Cascade::Eye, resample(image, toImage, band).grey,
                                               {.smallestSide = 20, .largestSide = 44, .step = 1.08, .leastVotes = 2});
    std::optional<Eyes> best;
    double leastCost = 0;
    for (const Detection& left : eyes) {
        for (const Detection& right : eyes) {
            const Eyes pair{mapPoint(toImage, left.centre), mapPoint(toImage, right.centre)};
            const cv::Point2d line = (pair.right - pair.left) / face.side;
            const double stray = (cv::norm(pair.left - usual.left) + cv::norm(pair.right - usual.right)) / face.side;
            const double cost = stray - 0.02 * std::log(left.votes * right.votes);
            if (line.x > 0.28 && line.x < 0.5 && std::abs(line.y) < 0.3 * line.x && stray < 0.22 &&
                (!best || cost < leastCost)) {
                best = pair;
                leastCost = cost;
            }
        }
    }
    return best;
}

std::optional<Landmarks> findLandmarks(const Face& framed)
{
    // The cascade misses a face that fills the image unless it is given a margin.
    constexpr int margin = 25;
    cv::Mat1b padded;
    cv::copyMakeBorder(framed.grey, padded, margin, margin, margin, margin, cv::BORDER_REPLICATE);
    const double side = std::min(framed.grey.cols, framed.grey.rows);
    const std::vector<Detection> faces =
        detect(Cascade::Face, padded, {.smallestSide = 0.5 * side, .largestSide = 1.5 * side});
    if (faces.empty()) {
        return std::nullopt;
    }
    Detection face = faces.front();
    face.centre -= cv::Point2d(margin, margin);
    const Eyes eyes = findEyes(framed, face).value_or(usualEyes(face));
    const cv::Point2d middle = (eyes.left + eyes.right) / 2;
    const cv::Point2d down(eyes.left.y - eyes.right.y, eyes.right.x - eyes.left.x);
    return Landmarks{eyes.left, eyes.right, middle + 0.68 * down, middle + 1.12 * down};
}

} // namespace partface
