#include "core/image/upper_face.h"

#include "core/image/resample.h"

#include <QResource>
#include <QtEndian>

#include <opencv2/imgproc.hpp>
#include <opencv2/objdetect.hpp>

#include <algorithm>

namespace partface {
namespace {

cv::HOGDescriptor gradientHistograms()
{
    cv::HOGDescriptor histograms(upperFaceWindow, {8, 8}, {4, 4}, {4, 4}, 12);
    histograms.gammaCorrection = true;
    histograms.signedGradient = true; // Eyes and brows are darker than the skin.
    return histograms;
}

} // namespace

std::vector<float> describeUpperFace(const cv::Mat1b& window)
{
    std::vector<float> values;
    gradientHistograms().compute(window(cv::Rect({1, 1}, upperFaceWindow)), values);
    return values;
}

const std::vector<float>& upperFaceWeights()
{
    static const std::vector<float> bundled = [] {
        const QByteArray bytes = QResource(":/models/upper-face.bin").uncompressedData();
        std::vector<float> weights(bytes.size() / sizeof(float));
        qFromLittleEndian<float>(bytes.constData(), std::ssize(weights), weights.data());
        return weights;
    }();
    return bundled;
}

std::vector<UpperFace> findUpperFaces(const cv::Mat1b& grey, const UpperFaceSweep& sweep,
                                      const std::vector<float>& weights)
{
    cv::HOGDescriptor histograms = gradientHistograms();
    histograms.setSVMDetector(weights);
    std::vector<UpperFace> windows;
    for (double side = sweep.smallestSide; side <= sweep.largestSide; side *= sweep.step) {
        const cv::Size size = cv::Size2d(grey.size()) * (upperFaceWindow.width / side);
        if (size.width < upperFaceWindow.width || size.height < upperFaceWindow.height) {
            break;
        }
        cv::Mat1b level;
        cv::resize(grey, level, size, 0, 0, cv::INTER_AREA);
        std::vector<cv::Point> corners;
        std::vector<double> scores;
        histograms.detect(level, corners, scores, sweep.leastScore, {sweep.stride, sweep.stride});
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const cv::Point2d centre = cv::Point2d(corners[i]) + upperFaceMiddle;
            windows.push_back({mapPoint(stretch(size, grey.size()), centre), side, scores[i]});
        }
    }
    std::ranges::stable_sort(windows, std::greater(), &UpperFace::score);
    std::vector<UpperFace> faces;
    for (const UpperFace& window : windows) {
        const auto overlaps = [&](const UpperFace& better) {
            const auto [less, more] = std::minmax(better.side, window.side);
            return more < 1.6 * less && cv::norm(better.centre - window.centre) < 0.3 * more;
        };
        if (std::ranges::none_of(faces, overlaps)) {
            faces.push_back(window);
        }
    }
    return faces;
}

} // namespace partface
