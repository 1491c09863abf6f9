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

bool isEye(FacePart part)
{
    return part == FacePart::LeftEye || part == FacePart::RightEye;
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
cv::Mat1f Likeness::lookAt(cv::Point centre, bool mirrored) const
{
    constexpr int step = 6;
    constexpr double faint = 3;
    const std::size_t directions = m_edges.size();
    std::vector<float> values;
    for (std::size_t k = 0; k < directions; ++k) {
        const cv::Mat1f& edges = m_edges[mirrored ? (directions * 3 / 2 - k) % directions : k];
        for (int row = -2; row <= 2; ++row) {
            for (int column = -3; column <= 3; ++column) {
                const cv::Point at = centre + step * cv::Point(mirrored ? -column : column, row);
                values.push_back(edges(std::clamp(at.y, 0, edges.rows - 1), std::clamp(at.x, 0, edges.cols - 1)));
            }
        }
    }
    const cv::Mat look = cv::Mat(values) - cv::mean(values);
    return cv::Mat(look / std::max(cv::norm(look), faint));
}

/// From 0 to 1. The outline of a cover can pass for that of a part, but its middle is flat, or in the case of dark
/// glasses far darker against the skin than any eye.
double Likeness::openness(FacePart part, cv::Point centre) const
{
    struct Greys {
        double mean = 0;
        double deviation = 0;
    };
    const auto greysAt = [&](cv::Point middle, cv::Point reach) {
        cv::Scalar mean;
        cv::Scalar deviation;
        if (const cv::Rect box = cv::Rect(middle - reach, middle + reach) & cv::Rect({}, levelSize); !box.empty()) {
            cv::meanStdDev(m_level(box), mean, deviation);
        }
        return Greys{std::max(mean[0], 1.0), deviation[0]};
    };
    const auto ramp = [](double value, double from) { return std::clamp(value / from - 1, 0.0, 1.0); };
    const Greys own = greysAt(centre, {10, 6});
    const cv::Point eyes(levelEyeMiddle);
    const double skin =
        std::min(greysAt(eyes + cv::Point(0, 23), {24, 5}).mean, greysAt(eyes - cv::Point(0, 25), {16, 5}).mean);
    return ramp(own.deviation / own.mean, 0.015) * (isEye(part) ? ramp(own.mean / skin, 0.25) : 1);
}

Likeness::Sighting Likeness::find(FacePart part, cv::Point2d centre) const
{
    static const Likeness drawn(drawnFace());
    const cv::Point drawnPart = drawnParts.at(static_cast<std::size_t>(part));
    std::vector ideals{drawn.lookAt(cv::Point(levelEyeMiddle) + drawnPart)};
    if (isEye(part)) {
        ideals.push_back(lookAt(cv::Point(levelEyeMiddle) - drawnPart, true));
        ideals.back() *= 0.7; // Two halves of one picture are alike more easily.
    }
    const cv::Point middle(cv::Point2d(std::clamp(centre.x, -1e3, 1e3), std::clamp(centre.y, -1e3, 1e3)));
    const int reach = isEye(part) ? 3 : 9;
    Sighting best{centre, 0};
    for (int down = -reach; down <= reach; down += 3) {
        for (const int across : {-4, 0, 4}) {
            const cv::Point place = middle + cv::Point(across, down);
            const cv::Mat1f look = lookAt(place);
            for (const cv::Mat1f& ideal : ideals) {
                if (const double likeness = look.dot(ideal); likeness > best.likeness) {
                    best = {place, likeness};
                }
            }
        }
    }
    best.likeness *= openness(part, isEye(part) ? middle : cv::Point(best.centre));
    return best;
}

} // namespace partface
