#include "core/methods/dense/pose_search.h"

#include "core/features/lanes.h"
#include "core/image/resample.h"

#include <opencv2/core/hal/intrin.hpp>

#include <numbers>

namespace partface {
namespace {

// The coarse search looks through a window of 16 x 16 points, two nodes apart, whose centre visits 24 x 24 nodes.
constexpr int windowSide = 16;
constexpr int windowPoints = windowSide * windowSide;
constexpr int placesAcross = 24;
constexpr int firstPlace = (frameNodes - placesAcross) / 2;
constexpr double turnStep = std::numbers::pi / 12;
constexpr double scaleStep = 1.19;
// The sizes, in pixels of the frame, that an image may have there.
constexpr double leastExtent = 46;
constexpr double mostExtent = 200;
constexpr double samePoseGap = 9;
// Polishing reorders the poses, so a few more are polished than are asked for.
constexpr int sparePoses = 3;
// Keeps a sliver of overlap from fitting well by chance.
constexpr float leastEnergy = 30;

/// The field at points six pixels of the frame apart.
struct FieldPoint {
    cv::Point2f position; ///< In the image, from its middle.
    cv::Vec4f value;
    cv::Vec4f swapped; ///< Each sine in its cosine's place.
};

constexpr int pointStep = 3;

std::vector<FieldPoint> pointsOf(const EdgeField& field)
{
    const cv::Size size = field.values().size();
    const cv::Point2d middle = middleOf(size);
    std::vector<FieldPoint> points;
    for (int y = (size.height - 1) % pointStep / 2; y < size.height; y += pointStep) {
        for (int x = (size.width - 1) % pointStep / 2; x < size.width; x += pointStep) {
            if (field.valid()(y, x) != 0) {
                const cv::Point2d position((x - middle.x) / field.fromImage()(0, 0),
                                           (y - middle.y) / field.fromImage()(1, 1));
                const cv::Vec4f value = field.values()(y, x);
                points.push_back({position, value, {value[1], value[0], value[3], value[2]}});
            }
        }
    }
    return points;
}

cv::Point2d imageMiddle(const EdgeField& field)
{
    return mapPoint(inverted(field.fromImage()), middleOf(field.values().size()));
}

/// A pose as the place of the image's middle, the logarithm of its scale, and its turn.
using PoseVector = cv::Vec4d;

double fitOf(const cv::Mat4f& filter, const std::vector<FieldPoint>& points, double fieldScale, const PoseVector& pose)
{
    const double scale = std::exp(pose[2]);
    const cv::Point2d origin(pose[0] - nodePosition(-1), pose[1] - nodePosition(-1));
    const cv::Matx23f map = similarity(scale, pose[3], {}, origin) * (1.0 / nodeStep);
    constexpr float end = frameNodes + 1;
    // Turning every value is the same as turning these sums of the products along and across.
    cv::v_float32x4 alongSum = cv::v_setzero_f32();
    cv::v_float32x4 acrossSum = alongSum;
    cv::v_float32x4 energySum = alongSum;
    for (const auto& [position, value, swapped] : points) {
        const float x = map(0, 0) * position.x + map(0, 1) * position.y + map(0, 2);
        const float y = map(1, 0) * position.x + map(1, 1) * position.y + map(1, 2);
        if (x <= 0 || y <= 0 || x >= end || y >= end) {
            continue;
        }
        const cv::Point node(static_cast<int>(x), static_cast<int>(y));
        const cv::v_float32x4 right = cv::v_setall_f32(x - static_cast<float>(node.x));
        const auto between = [&](const float* left) {
            return cv::v_load(left) + right * (cv::v_load(left + 4) - cv::v_load(left));
        };
        const cv::v_float32x4 upper = between(filter.ptr<float>(node.y, node.x));
        const cv::v_float32x4 lower = between(filter.ptr<float>(node.y + 1, node.x));
        const cv::v_float32x4 weight = upper + cv::v_setall_f32(y - static_cast<float>(node.y)) * (lower - upper);
        alongSum += weight * cv::v_load(value.val);
        acrossSum += weight * cv::v_load(swapped.val);
        energySum += weight * weight;
    }
    cv::Vec4f along;
    cv::Vec4f across;
    cv::v_store(along.val, alongSum);
    cv::v_store(across.val, acrossSum);
    const double sum = std::cos(pose[3]) * (along[0] + along[1]) + std::sin(pose[3]) * (across[1] - across[0]) +
                       std::cos(2 * pose[3]) * (along[2] + along[3]) + std::sin(2 * pose[3]) * (across[3] - across[2]);
    return sum / std::sqrt(cv::v_reduce_sum(energySum) + leastEnergy) * scale / fieldScale;
}

/// Probes are mostly upright and mostly face. A pose on its side, or largely outside the frame, must fit better.
double plausibility(const Affine& pose, const EdgeField& field)
{
    const cv::Size2d size = cv::Size2d(field.values().size()) * (2 * scaleOf(pose) / field.scale());
    const cv::Rect2d box(mapPoint(pose, imageMiddle(field)) - cv::Point2d(size / 2.0), size);
    const double inside = (box & cv::Rect2d(0, 0, workingSide, workingSide)).area() / box.area();
    const double turned = std::clamp((std::abs(turnOf(pose)) - turnStep) / (2 * turnStep), 0.0, 1.0);
    return (1 - 0.1F * turned) * (1 - 0.6F * (1 - inside));
}

/// The best `count` poses that differ from one another, best first, by their places in the list.
std::vector<int> bestDistinct(const std::vector<Pose>& poses, cv::Size image, int count)
{
    std::vector<std::pair<double, int>> order;
    order.reserve(poses.size());
    for (int i = 0; i < std::ssize(poses); ++i) {
        order.emplace_back(-poses[i].fit, i);
    }
    std::ranges::sort(order);
    std::vector<int> kept;
    for (const auto& entry : order) {
        const Affine& pose = poses[entry.second].toFrame;
        const auto isSame = [&](int other) { return poseGap(pose, poses[other].toFrame, image) < samePoseGap; };
        if (std::ssize(kept) < count && std::ranges::none_of(kept, isSame)) {
            kept.push_back(entry.second);
        }
    }
    return kept;
}

} // namespace

double poseGap(const Affine& a, const Affine& b, cv::Size image)
{
    const Affine gap = a - b;
    const cv::Point2d shift = mapPoint(gap, middleOf(image));
    const cv::Point2d across = cv::Point2d(gap(0, 0), gap(1, 0)) * image.width;
    const cv::Point2d down = cv::Point2d(gap(0, 1), gap(1, 1)) * image.height;
    return std::sqrt(shift.dot(shift) + (across.dot(across) + down.dot(down)) / 12);
}

FaceTemplate::FaceTemplate(const cv::Mat4f& mean, const cv::Mat4f& spectrum)
{
    std::array<cv::Mat, 4> channels;
    std::array<cv::Mat, 4> powers;
    cv::split(mean, channels.data());
    cv::split(spectrum, powers.data());
    const double floor = 3 * cv::sum(cv::mean(spectrum))[0] / 4;
    for (int c = 0; c < 4; ++c) {
        cv::Mat waves;
        cv::Mat divisor;
        cv::dft(channels[c], waves, cv::DFT_COMPLEX_OUTPUT);
        cv::merge(std::vector<cv::Mat>(2, powers[c] + floor), divisor);
        waves /= divisor;
        waves.at<cv::Vec2f>(0, 0) = {};
        cv::idft(waves, channels[c], cv::DFT_REAL_OUTPUT);
    }
    cv::Mat4f filter;
    cv::merge(channels.data(), channels.size(), filter);
    filter *= frameNodes / std::max(cv::norm(filter), 1e-12);
    cv::copyMakeBorder(filter, m_filter, 1, 1, 1, 1, cv::BORDER_CONSTANT);

    cv::Mat_<std::int8_t> windows(placesAcross * placesAcross, 4 * windowPoints, std::int8_t(0));
    cv::Mat_<std::int8_t> energies(windows.rows, windowPoints, std::int8_t(0));
    for (int place = 0; place < windows.rows; ++place) {
        const cv::Point corner(place % placesAcross + firstPlace - (windowSide - 1),
                               place / placesAcross + firstPlace - (windowSide - 1));
        for (int point = 0; point < windowPoints; ++point) {
            const cv::Point node = corner + 2 * cv::Point(point % windowSide, point / windowSide);
            if (node.inside({0, 0, frameNodes, frameNodes})) {
                const cv::Vec4f weight = filter(node);
                *windows.ptr<cv::Vec<std::int8_t, 4>>(place, 4 * point) = weight * 40;
                energies(place, point) = cv::saturate_cast<std::int8_t>(weight.dot(weight) * 10);
            }
        }
    }
    m_windows = ByteColumns(windows);
    m_energies = ByteColumns(energies);
}

std::vector<Pose> FaceTemplate::coarsePoses(const EdgeField& field, double mostDegrees) const
{
    const int reach = cvRound(mostDegrees * std::numbers::pi / 180 / turnStep);
    const int turns = std::min(2 * reach + 1, cvRound(2 * std::numbers::pi / turnStep));
    const cv::Rect inner(cv::Point(1, 1), field.values().size() - cv::Size(2, 2));
    cv::Mat1b seen(turns, 4 * windowPoints, rowZero);
    cv::Mat1b present(turns, windowPoints, rowZero);
    for (int t = 0; t < turns; ++t) {
        const double radians = (t - reach) * turnStep;
        const EdgeTurn turn(radians);
        const cv::Matx23f toField =
            similarity(nodeStep, -radians, middleOf({windowSide, windowSide}), middleOf(field.values().size()));
        for (int point = 0; point < windowPoints; ++point) {
            const cv::Vec2f at = toField * cv::Vec3f(cv::Vec3i(point % windowSide, point / windowSide, 1));
            const cv::Point pixel(cvRound(at[0]), cvRound(at[1]));
            if (pixel.inside(inner) && field.valid()(pixel) != 0) {
                const cv::Vec4f value = turn(field.values()(pixel));
                std::ranges::transform(value.val, &seen(t, 4 * point), [](float v) { return rowByte(40 * v); });
                present(t, point) = rowZero + 1;
            }
        }
    }
    const cv::Mat1i sums = m_windows.multiply(seen);
    const cv::Mat1i energies = m_energies.multiply(present);
    cv::Mat1f fits(sums.size());
    withLanes([&]<class Lanes>() {
        const std::int32_t* sum = sums[0];
        const std::int32_t* energy = energies[0];
        float* fit = fits[0];
        for (int i = 0, count = turns * sums.cols; i < count; ++i) {
            fit[i] = static_cast<float>(sum[i]) / std::sqrt(static_cast<float>(energy[i]) + 6 * leastEnergy);
        }
    });
    std::vector<Pose> poses;
    const cv::Point2d middle = imageMiddle(field);
    for (int t = 0; t < turns; ++t) {
        const auto place = static_cast<int>(std::max_element(fits[t], fits[t] + fits.cols) - fits[t]);
        const cv::Point node(place % placesAcross + firstPlace, place / placesAcross + firstPlace);
        const Affine pose =
            similarity(field.scale(), (t - reach) * turnStep, middle, {nodePosition(node.x), nodePosition(node.y)});
        poses.push_back({pose, fits(t, place) * plausibility(pose, field)});
    }
    return poses;
}

Pose FaceTemplate::polish(const EdgeField& field, const Affine& start, int rounds) const
{
    const std::vector<FieldPoint> points = pointsOf(field);
    const cv::Point2d middle = imageMiddle(field);
    const cv::Point2d place = mapPoint(start, middle);
    PoseVector pose(place.x, place.y, std::log(scaleOf(start)), turnOf(start));
    const auto fitAt = [&](const PoseVector& at) { return fitOf(m_filter, points, field.scale(), at); };
    double fit = fitAt(pose);
    PoseVector steps(2, 2, 0.06, 0.08);
    for (int round = 0; round < rounds; ++round, steps *= 0.7) {
        for (const int axis : {3, 2, 1, 0}) {
            // The top of the parabola through three fits, or else a step uphill.
            PoseVector step;
            step[axis] = steps[axis];
            const double before = fitAt(pose - step);
            const double after = fitAt(pose + step);
            const double bend = std::max(2 * fit - before - after, 1e-9);
            const PoseVector moved = pose + step * std::clamp((after - before) / (2 * bend), -1.2, 1.2);
            if (const double movedFit = fitAt(moved); movedFit > fit) {
                fit = movedFit;
                pose = moved;
            }
        }
    }
    const Affine toFrame = similarity(std::exp(pose[2]), pose[3], middle, {pose[0], pose[1]});
    return {toFrame, fit * plausibility(toFrame, field)};
}

std::vector<Pose> FaceTemplate::search(const LogImage& image, double mostDegrees, int count) const
{
    const cv::Size size = image.values.size();
    const double extent = std::sqrt(size.area());
    std::vector<EdgeField> fields;
    std::vector<Pose> coarse;
    std::vector<std::size_t> fieldOf;
    for (double wanted = leastExtent; wanted <= mostExtent; wanted *= scaleStep) {
        const EdgeField& field = fields.emplace_back(image, wanted / extent);
        std::ranges::copy(coarsePoses(field, mostDegrees), std::back_inserter(coarse));
        fieldOf.resize(coarse.size(), fields.size() - 1);
    }
    std::vector<Pose> polished;
    const std::vector<int> promising = bestDistinct(coarse, size, count + sparePoses);
    for (const int i : promising) {
        if (coarse[i].fit >= 0.65F * coarse[promising.front()].fit || polished.empty()) {
            polished.push_back(polish(fields[fieldOf[i]], coarse[i].toFrame, 3));
        }
    }
    std::vector<Pose> poses;
    for (const int i : bestDistinct(polished, size, count)) {
        poses.push_back(polished[i]);
    }
    return poses;
}

} // namespace partface
