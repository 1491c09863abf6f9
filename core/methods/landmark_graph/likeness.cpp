#include "core/methods/landmark_graph/likeness.h"

#include <opencv2/imgproc.hpp>

namespace partface {
namespace {

/// From the point between the eyes, in the level frame.
const std::array<cv::Point, 4> drawnParts{{{-20, 0}, {20, 0}, {0, 27}, {0, 45}}};

cv::Mat1b drawnFace()
{
    cv::Mat1b face(levelSize, 170);
    const auto draw = [&](cv::Point centre, cv::Size radii, int grey) {
        cv::ellipse(face, cv::Point(levelEyeMiddle) + centre, radii, 0, 0, 360, grey, cv::FILLED);
    };
    for (const int x : {-20, 20}) {
        draw({x, -1}, {14, 9}, 140);  // socket
        draw({x, 0}, {9, 3}, 90);     // lids
        draw({x, 0}, {4, 4}, 50);     // iris
        draw({x, -11}, {13, 2}, 100); // brow
    }
    draw({0, 26}, {13, 8}, 150); // wings of the nose
    draw({0, 18}, {4, 12}, 190); // ridge
    draw({0, 30}, {10, 2}, 100); // nostrils
    draw({0, 45}, {17, 3}, 100); // lips
    draw({0, 56}, {9, 2}, 145);  // shadow of the lower lip
    cv::GaussianBlur(face, face, {}, 1.5);
    return face;
}

} // namespace

Likeness::Likeness(const cv::Mat1b& level) : m_level(level)
{
    cv::Mat1f smooth;
    level.convertTo(smooth, CV_32F);
    cv::GaussianBlur(smooth, smooth, {}, 1.5);
    cv::Mat1f across;
    cv::Mat1f down;
    cv::Mat1f strength;
    cv::Sobel(smooth, across, CV_32F, 1, 0, 3, 1 / 8.0);
    cv::Sobel(smooth, down, CV_32F, 0, 1, 3, 1 / 8.0);
    cv::magnitude(across, down, strength);
    strength += 1e-3;
    for (std::size_t k = 0; k < m_edges.size(); ++k) {
        const double angle = 2 * CV_PI * static_cast<double>(k) / static_cast<double>(m_edges.size());
        const cv::Mat along = cv::max(across * std::cos(angle) + down * std::sin(angle), 0);
        cv::GaussianBlur(along.mul(along) / strength, m_edges[k], {}, 3);
        cv::sqrt(m_edges[k], m_edges[k]);
    }
}

/// Edge strengths on a grid, less their mean. The length is 1, or falls toward 0 for edges as faint as noise.
cv::Mat1f Likeness::lookAt(cv::Point centre) const
{
    constexpr int step = 6;
    constexpr double faint = 3;
    std::vector<float> values;
    for (const cv::Mat1f& edges : m_edges) {
        for (int y = centre.y - 2 * step; y <= centre.y + 2 * step; y += step) {
            for (int x = centre.x - 3 * step; x <= centre.x + 3 * step; x += step) {
                values.push_back(edges(std::clamp(y, 0, edges.rows - 1), std::clamp(x, 0, edges.cols - 1)));
            }
        }
    }
    const cv::Mat look = cv::Mat(values) - cv::mean(values);
    return cv::Mat(look / std::max(cv::norm(look), faint));
}

Likeness::Sighting Likeness::find(FacePart part, cv::Point2d centre) const
{
    static const Likeness drawn(drawnFace());
    const cv::Mat1f ideal = drawn.lookAt(cv::Point(levelEyeMiddle) + drawnParts.at(static_cast<std::size_t>(part)));
    const bool eye = part == FacePart::LeftEye || part == FacePart::RightEye;
    const cv::Point middle(cv::Point2d(std::clamp(centre.x, -1e3, 1e3), std::clamp(centre.y, -1e3, 1e3)));
    const int reach = eye ? 3 : 9;
    Sighting best{centre, 0};
    for (int down = -reach; down <= reach; down += 3) {
        for (const int across : {-4, 0, 4}) {
            const cv::Point place = middle + cv::Point(across, down);
            if (const double likeness = lookAt(place).dot(ideal); likeness > best.likeness) {
                best = {place, likeness};
            }
        }
    }
    if (eye) {
        // Dark glasses have the outline of an eye's socket, but are far darker against the skin than any eye.
        const auto greyOf = [&](cv::Rect box) { return cv::mean(m_level(box & cv::Rect({}, levelSize)))[0]; };
        const double skin = std::max(greyOf({cv::Point(levelEyeMiddle) + cv::Point(-24, 18), cv::Size(48, 10)}), 1.0);
        const double forehead =
            std::max(greyOf({cv::Point(levelEyeMiddle) + cv::Point(-16, -30), cv::Size(32, 10)}), 1.0);
        const double shade = greyOf({middle - cv::Point(9, 5), cv::Size(19, 13)}) / std::min(skin, forehead);
        best.likeness *= std::clamp((shade - 0.25) / 0.25, 0.0, 1.0);
    }
    return best;
}

} // namespace partface
