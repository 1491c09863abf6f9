#include "tests/benchmarks/recipe.h"

#include "core/base/parallel.h"

#include <QImage>

#include <opencv2/calib3d.hpp>
#include <opencv2/features2d.hpp>

namespace partface::bench {
namespace {

int inliersOf(const Recipe::Described& probe, const Recipe::Described& image)
{
    if (probe.descriptors.empty() || image.descriptors.rows < 2) {
        return 0;
    }
    std::vector<std::vector<cv::DMatch>> nearest;
    cv::BFMatcher().knnMatch(probe.descriptors, image.descriptors, nearest, 2);
    std::vector<cv::Point2f> from;
    std::vector<cv::Point2f> to;
    for (const std::vector<cv::DMatch>& two : nearest) {
        if (two[0].distance < 0.8F * two[1].distance) {
            from.push_back(probe.keypoints[two[0].queryIdx].pt);
            to.push_back(image.keypoints[two[0].trainIdx].pt);
        }
    }
    if (from.size() < 3) {
        return 0;
    }
    cv::Mat inliers;
    return cv::estimateAffinePartial2D(from, to, inliers).empty() ? 0 : cv::countNonZero(inliers);
}

} // namespace

Recipe::Described Recipe::describe(const cv::Mat& grey)
{
    Described described;
    cv::SIFT::create()->detectAndCompute(grey, cv::noArray(), described.keypoints, described.descriptors);
    return described;
}

Recipe::Recipe(const Gallery& gallery) : m_images(gallery.faces.size())
{
    parallelFor(static_cast<int>(m_images.size()), {}, [&](int i) { m_images[i] = describe(gallery.faces[i]->grey); });
}

int Recipe::identify(const QString& probeFile) const
{
    QImage image = QImage(probeFile).convertToFormat(QImage::Format_Grayscale8);
    const Described probe = describe(cv::Mat1b(image.height(), image.width(), image.bits(), image.bytesPerLine()));
    std::vector<int> inliers;
    inliers.reserve(m_images.size());
    for (const Described& one : m_images) {
        inliers.push_back(inliersOf(probe, one));
    }
    return static_cast<int>(std::ranges::max_element(inliers) - inliers.begin());
}

} // namespace partface::bench
