#include "core/image/landmarks.h"

#include "core/image/resample.h"

#include <opencv2/imgproc.hpp>

namespace partface {
namespace {

Eyes usualEyes(const Detection& face)
{
    const auto eye = [&](double way) {
        return face.centre + cv::Point2d(way * usualEyeDistance / 2, -usualEyeHeight) * face.side;
    };
    return {eye(-1), eye(1)};
}

/// The likeliest face that about fills the image.
std::optional<Detection> fillingFace(const cv::Mat1b& grey)
{
    // The cascade misses a face that fills the image unless it is given a margin.
    constexpr int margin = 25;
    cv::Mat1b padded;
    cv::copyMakeBorder(grey, padded, margin, margin, margin, margin, cv::BORDER_REPLICATE);
    const double side = std::min(grey.cols, grey.rows);
    std::vector<Detection> faces =
        detect(Cascade::Face, padded, {.smallestSide = 0.5 * side, .largestSide = 1.5 * side});
    if (faces.empty()) {
        return std::nullopt;
    }
    faces.front().centre -= cv::Point2d(margin, margin);
    return faces.front();
}

/// The same for a face whose lower part is hidden, from an unknown height down.
std::optional<Detection> fillingUpperFace(const cv::Mat1b& grey)
{
    std::optional<Detection> best;
    for (const double height : {0.48, 0.58, 0.68}) {
        const cv::Point2d top(grey.cols / 2.0, height * grey.rows);
        const std::optional<Detection> face = fillingFace(withPlainLowerFace(grey, top, 0.38 * grey.cols));
        if (face && (!best || face->votes > best->votes)) {
            best = face;
        }
    }
    return best;
}

} // namespace

cv::Mat1b withPlainLowerFace(const cv::Mat1b& grey, cv::Point2d top, double eyeDistance)
{
    cv::Mat1b result = grey.clone();
    const int row = std::clamp(cvRound(top.y), 1, grey.rows);
    if (row == grey.rows) {
        return result;
    }
    cv::Mat1b cheeks;
    cv::blur(grey.row(row - 1).clone(), cheeks, {1 + cvRound(0.3 * eyeDistance), 1});
    cv::Mat1b lower = result.rowRange(row, grey.rows);
    cv::repeat(cheeks, lower.rows, 1, lower);

    cv::Mat1b light(lower.size(), 255);
    const auto shade = [&](double down, cv::Size2d size, int level) {
        const cv::Point2d centre(top.x, down * eyeDistance);
        cv::ellipse(light, cv::RotatedRect(centre, size * eyeDistance, 0), level, cv::FILLED);
    };
    shade(0.3, {0.55, 0.16}, 160);
    shade(0.72, {0.85, 0.2}, 140);
    cv::GaussianBlur(light, light, {}, 0.06 * eyeDistance);
    cv::multiply(lower, light, lower, 1 / 255.0);
    return result;
}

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
    constexpr int sureVotes = 5;
    std::optional<Detection> face = fillingFace(framed.grey);
    if (!face || face->votes < sureVotes) {
        const std::optional<Detection> upper = fillingUpperFace(framed.grey);
        face = upper && upper->votes > (face ? face->votes : 0) ? upper : face;
    }
    if (!face) {
        return std::nullopt;
    }
    const Eyes eyes = findEyes(framed, *face).value_or(usualEyes(*face));
    const cv::Point2d middle = (eyes.left + eyes.right) / 2;
    const cv::Point2d down(eyes.left.y - eyes.right.y, eyes.right.x - eyes.left.x);
    return Landmarks{eyes.left, eyes.right, middle + 0.68 * down, middle + 1.12 * down};
}

} // namespace partface
