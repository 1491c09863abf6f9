#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/dataset/paint_cover.h"
#include "core/image/resample.h"
#include "core/image/upper_face.h"
#include "tests/finding/finding.h"

namespace partface::finding {
namespace {

struct Example {
    std::vector<float> values; ///< With a last one for the bias.
    float sign = 0;
    float alpha = 0;
};

Example exampleAt(const Face& picture, const Affine& toPicture, float sign)
{
    std::vector<float> values = describeUpperFace(resample(picture, toPicture, upperFaceWindow + cv::Size(2, 2)).grey);
    values.push_back(3);
    return {std::move(values), sign};
}

Affine windowAt(cv::Point2d centre, double side, double radians = 0)
{
    return similarity(side / upperFaceWindow.width, radians, upperFaceMiddle + cv::Point2d(1, 1), centre);
}

/// The face as a window may meet it: a little out of place, perhaps mirrored, and mostly covered.
Example faceExample(Face photograph, cv::RNG& random)
{
    photograph.grey = photograph.grey.clone();
    if (const int kind = random.uniform(0, 4); kind > 0) {
        paintCover(photograph, kind == 1 ? randomScarf(random) : randomMask(random), nullptr);
    }
    if (random.uniform(0, 6) == 0) {
        paintCover(photograph, randomSunglasses(random), nullptr);
    }
    if (random.uniform(0, 2) == 0) {
        cv::flip(photograph.grey, photograph.grey, 1);
    }
    const cv::Point2d shift{random.uniform(-4.0, 4.0), random.uniform(-4.0, 4.0)};
    const double side = faceSide * random.uniform(0.94, 1.06);
    return exampleAt(photograph, windowAt(faceMiddle + shift, side, random.uniform(-0.12, 0.12)), 1);
}

/// The windows that score best though they show no upper face. Bystanders are too small or too far out to be met in
/// an upright photograph, and none is upright in a turned one.
std::vector<Example> mistakesIn(const Face& photograph, int quarters, const std::vector<float>& weights)
{
    constexpr std::size_t most = 3;
    const bool upright = quarters == 0;
    const cv::Size size = upright ? cv::Size(128, 140) : photograph.grey.size();
    const Face turned = resample(photograph, similarity(1, quarters * CV_PI / 2, middleOf(size), faceMiddle), size);
    std::vector<Example> mistakes;
    for (const UpperFace& seen : findUpperFaces(
             turned.grey, {.smallestSide = upright ? 22.0 : 52.0, .largestSide = 250, .step = 1.25, .leastScore = -0.9},
             weights)) {
        const bool isTheFace = upright && cv::norm(seen.centre - middleOf(size)) < 30 && seen.side > 0.7 * faceSide;
        if (!isTheFace && mistakes.size() < most) {
            mistakes.push_back(exampleAt(turned, windowAt(seen.centre, seen.side), -1));
        }
    }
    return mistakes;
}

/// Minimises |w|^2 / 2 + C sum of max(0, 1 - y w . x), by coordinate descent on the dual.
void descend(std::vector<Example>& examples, std::vector<float>& w, cv::RNG& random)
{
    constexpr float cost = 0.02F;
    cv::Mat1f weights(w, false);
    for (int pass = 0; pass < 20; ++pass) {
        shuffle(examples, random);
        for (Example& example : examples) {
            const cv::Mat1f x(example.values, false);
            const auto step = static_cast<float>((1 - example.sign * x.dot(weights)) / x.dot(x));
            const float alpha = std::clamp(example.alpha + step, 0.0F, cost);
            cv::scaleAdd(x, (alpha - example.alpha) * example.sign, weights, weights);
            example.alpha = alpha;
        }
    }
}

} // namespace

std::vector<float> learnUpperFace(const std::vector<Face>& photographs)
{
    cv::RNG random = randomFor(0, QString("upper face"));
    std::vector<Example> examples;
    for (const Face& photograph : photographs) {
        for (int copy = 0; copy < 4; ++copy) {
            examples.push_back(faceExample(photograph, random));
        }
        const cv::Point2d place{random.uniform(50.0, 200.0), random.uniform(50.0, 200.0)};
        examples.push_back(exampleAt(photograph, windowAt(place, random.uniform(40.0, 120.0), CV_PI), -1));
    }
    std::vector<float> w(examples.front().values.size());
    const auto fitted = [&] {
        descend(examples, w, random);
        std::vector<float> weights = w;
        weights.back() *= examples.front().values.back();
        return weights;
    };
    // Each round adds the mistakes that the last one makes on a share of the photographs.
    constexpr int rounds = 6;
    for (int round = 0; round < rounds; ++round) {
        const std::vector<float> weights = fitted();
        std::vector<std::vector<Example>> mistakes(photographs.size() / 2);
        parallelFor(static_cast<int>(mistakes.size()), {}, [&](int i) {
            mistakes[i] = mistakesIn(photographs[2 * i + round % 2], std::max(0, (i + round / 2) % 5 - 1), weights);
        });
        for (std::vector<Example>& some : mistakes) {
            std::ranges::move(some, std::back_inserter(examples));
        }
    }
    return fitted();
}

} // namespace partface::finding
