#include "core/image/cascade.h"

#include <QResource>
#include <QString>

#include <opencv2/objdetect.hpp>

#include <algorithm>
#include <array>
#include <mutex>
#include <tuple>

namespace partface {

std::vector<Detection> detect(Cascade cascade, const cv::Mat1b& grey, const Sweep& sweep)
{
    // A classifier serves one call at a time and is slow to read, so idle ones are kept. Each holds on to buffers for
    // the largest image that it has seen, so a large image, which is slower still, gets one of its own.
    const bool small = grey.total() <= std::size_t(320) * 320;
    static std::mutex mutex;
    static std::array<std::vector<cv::CascadeClassifier>, 2> idleOfKind;
    auto& idle = idleOfKind.at(static_cast<std::size_t>(cascade));
    cv::CascadeClassifier classifier;
    if (const std::scoped_lock lock(mutex); small && !idle.empty()) {
        classifier = idle.back();
        idle.pop_back();
    }
    if (classifier.empty()) {
        const QResource xml(cascade == Cascade::Face ? ":/cascades/haarcascade_frontalface_alt2.xml"
                                                     : ":/cascades/haarcascade_eye.xml");
        const cv::FileStorage storage(xml.uncompressedData().toStdString(), cv::FileStorage::MEMORY);
        classifier.read(storage.getFirstTopLevelNode());
    }
    std::vector<cv::Rect> boxes;
    std::vector<int> votes;
    const auto square = [](double side) { return cv::Size(cvRound(side), cvRound(side)); };
    classifier.detectMultiScale(grey, boxes, votes, sweep.step, sweep.leastVotes - 1, 0, square(sweep.smallestSide),
                                square(sweep.largestSide));
    if (small) {
        const std::scoped_lock lock(mutex);
        idle.push_back(classifier);
    }

    std::vector<Detection> detections;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const cv::Rect2d box = boxes[i];
        detections.push_back({(box.tl() + box.br() - cv::Point2d(1, 1)) / 2, box.width, votes[i]});
    }
    // OpenCV's order depends on its threads.
    std::ranges::sort(detections, {},
                      [](const Detection& d) { return std::tuple(-d.votes, -d.side, d.centre.x, d.centre.y); });
    return detections;
}

} // namespace partface
