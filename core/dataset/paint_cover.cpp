#include "core/dataset/paint_cover.h"

#include "core/base/random.h"
#include "core/image/resample.h"

#include <opencv2/imgproc.hpp>

namespace partface {
namespace {

using Outline = std::vector<cv::Point2d>;

/// A layer as large as the image, drawn on in fractions of a box.
class CoverLayer {
public:
    CoverLayer(cv::Size size, const cv::Rect2d& box, int level) : pixels(size, static_cast<uchar>(level)), m_box(box) {}

    void fill(const Outline& outline, int level)
    {
        cv::fillPoly(pixels, std::vector{placed(outline)}, level, cv::LINE_AA, fractionBits);
    }

    /// `width` is a fraction of the box's width.
    void line(const Outline& path, double width, int level)
    {
        const int thickness = std::clamp(cvRound(width * m_box.width * pixels.cols), 1, 4 * pixels.cols);
        cv::polylines(pixels, placed(path), false, level, thickness, cv::LINE_AA, fractionBits);
    }

    cv::Mat1b pixels;

private:
    static constexpr int fractionBits = 4;

    std::vector<cv::Point> placed(const Outline& outline) const
    {
        std::vector<cv::Point> points;
        for (const cv::Point2d& point : outline) {
            points.emplace_back(cv::Point2d((m_box.x + point.x * m_box.width) * pixels.cols - 0.5,
                                            (m_box.y + point.y * m_box.height) * pixels.rows - 0.5) *
                                (1 << fractionBits));
        }
        return points;
    }

    cv::Rect2d m_box;
};

/// Rounds the corners of a closed outline by cutting them off three times (Chaikin's rule).
Outline rounded(Outline outline)
{
    for (int round = 0; round < 3; ++round) {
        Outline cut;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const cv::Point2d next = outline[(i + 1) % outline.size()];
            cut.push_back(0.75 * outline[i] + 0.25 * next);
            cut.push_back(0.25 * outline[i] + 0.75 * next);
        }
        outline = cut;
    }
    return outline;
}

Outline mirrored(Outline outline)
{
    for (cv::Point2d& point : outline) {
        point.x = 1 - point.x;
    }
    return outline;
}

/// `shape` says how much of each pixel is covered; `relief` lightens the fill above 128 and darkens it below.
void drawSunglasses(CoverLayer& shape, CoverLayer& relief)
{
    const Outline rim =
        rounded({{0.03, 0.02}, {0.25, -0.03}, {0.48, 0.04}, {0.47, 0.45}, {0.40, 1.02}, {0.08, 1.02}, {0.04, 0.45}});
    const Outline lens =
        rounded({{0.07, 0.14}, {0.25, 0.09}, {0.44, 0.16}, {0.44, 0.45}, {0.38, 0.93}, {0.10, 0.93}, {0.07, 0.45}});
    const Outline temple{{-0.03, 0.2}, {0.08, 0.17}};
    relief.pixels = 112;
    for (const bool left : {true, false}) {
        shape.fill(left ? rim : mirrored(rim), 255);
        shape.line(left ? temple : mirrored(temple), 0.035, 255);
        relief.fill(left ? lens : mirrored(lens), 128);
        const double x = left ? 0.13 : 0.62;
        relief.fill({{x + 0.08, 0.18}, {x + 0.15, 0.18}, {x + 0.05, 0.76}, {x, 0.66}}, 146);
    }
    shape.line({{0.44, 0.26}, {0.5, 0.2}, {0.56, 0.26}}, 0.04, 255);
}

void drawMask(CoverLayer& shape, CoverLayer& relief)
{
    shape.fill(rounded({{0.5, -0.06},
                        {0.72, 0.1},
                        {1, 0.12},
                        {1, 0.24},
                        {0.95, 0.68},
                        {0.68, 1.02},
                        {0.32, 1.02},
                        {0.05, 0.68},
                        {0, 0.24},
                        {0, 0.12},
                        {0.28, 0.1}}),
               255);
    for (const Outline& loop : {Outline{{0.03, 0.17}, {-0.08, -0.1}}, Outline{{0.1, 0.66}, {-0.06, 0.36}}}) {
        shape.line(loop, 0.012, 255);
        shape.line(mirrored(loop), 0.012, 255);
    }
    for (const double side : {0.0, 1.0}) {
        relief.line({{side, 0.1}, {side, 0.5}, {0.2 + 0.6 * side, 1}}, 0.25, 104);
    }
    cv::GaussianBlur(relief.pixels, relief.pixels, {}, relief.pixels.cols / 16.0);
    for (const double height : {0.32, 0.5, 0.68}) {
        Outline pleat;
        for (int step = -8; step <= 8; ++step) {
            pleat.emplace_back(0.5 + step * 0.05, height + (height - 0.38) * 0.3 * (1 - step * step / 64.0));
        }
        relief.line(pleat, 0.01, 102);
    }
}

/// Noise at the sizes of facial features, so that it draws keypoints as a real pattern would.
cv::Mat1b noiseTexture(cv::Size size, quint32 seed)
{
    cv::RNG random = randomFor(seed, QByteArray("cover texture"));
    cv::Mat1f sum(size, 0);
    for (const int grain : {3, 6, 12}) {
        cv::Mat1f coarse(size.height / grain + 2, size.width / grain + 2);
        random.fill(coarse, cv::RNG::NORMAL, 0, 1);
        cv::Mat1f fine;
        cv::resize(coarse, fine, size, 0, 0, cv::INTER_CUBIC);
        sum += fine;
    }
    cv::Mat1b texture;
    sum.convertTo(texture, CV_8U, 32, 128);
    return texture;
}

} // namespace

void paintCover(Face& face, const Cover& cover, const Face* picture)
{
    const cv::Size size = face.grey.size();
    const cv::Rect2d box = cover.shape == Cover::Shape::Stroke ? cv::Rect2d(0, 0, 1, 1) : cover.box;
    CoverLayer shape(size, box, 0);
    CoverLayer relief(size, box, 128);
    const cv::Rect2d inPixels(box.x * size.width, box.y * size.height, box.width * size.width,
                              box.height * size.height);
    switch (cover.shape) {
    case Cover::Shape::Block:
        cv::rectangle(shape.pixels, cv::Rect(cv::Point(inPixels.tl()), cv::Point(inPixels.br())), 255, cv::FILLED);
        break;
    case Cover::Shape::Sunglasses:
        drawSunglasses(shape, relief);
        break;
    case Cover::Shape::Mask:
        drawMask(shape, relief);
        break;
    case Cover::Shape::Stroke:
        if (!cover.stroke.empty()) {
            Outline path = cover.stroke;
            path.push_back(path.back()); // A single click leaves a dot.
            shape.line(path, cover.brush, 255);
        }
        break;
    }
    const cv::Rect area = cv::boundingRect(shape.pixels);
    if (area.empty()) {
        return;
    }

    Face fill;
    if (picture) {
        fill = resized(*picture, area.size());
        fill.colour = colourOf(fill);
    } else if (cover.fill == Cover::Fill::Texture) {
        fill.grey = noiseTexture(area.size(), cover.seed);
    } else {
        cv::add(relief.pixels(area), cover.shade - 128, fill.grey);
    }
    cv::Mat1f opacity;
    shape.pixels(area).convertTo(opacity, CV_32F, 1 / 255.0);
    const cv::Mat1f rest = 1 - opacity;
    cv::blendLinear(fill.grey, face.grey(area), opacity, rest, face.grey(area));
    if (!face.colour.empty()) {
        if (fill.colour.empty()) {
            cv::cvtColor(fill.grey, fill.colour, cv::COLOR_GRAY2RGB);
        }
        cv::blendLinear(fill.colour, face.colour(area), opacity, rest, face.colour(area));
    }
}

} // namespace partface
