#include "core/methods/dense/edge_field.h"

#include "core/features/lanes.h"
#include "core/image/resample.h"

#include <opencv2/imgproc.hpp>

namespace partface {

EdgeField::EdgeField(const LogImage& image, double scale) : m_scale(scale)
{
    const cv::Size size(std::max(3, cvRound(image.values.cols * scale / 2)),
                        std::max(3, cvRound(image.values.rows * scale / 2)));
    m_fromImage = stretch(image.values.size(), size);
    cv::Mat1f small;
    cv::resize(image.values, small, size, 0, 0, cv::INTER_AREA);
    cv::GaussianBlur(small, small, {3, 3}, 0.6, 0.6, cv::BORDER_REPLICATE);
    cv::Mat1f dx;
    cv::Mat1f dy;
    cv::Sobel(small, dx, CV_32F, 1, 0, 1, 1, 0, cv::BORDER_REPLICATE);
    cv::Sobel(small, dy, CV_32F, 0, 1, 1, 1, 0, cv::BORDER_REPLICATE);

    m_valid.create(size);
    m_valid = 255;
    if (!image.mask.empty()) {
        cv::resize(image.mask, m_valid, size, 0, 0, cv::INTER_NEAREST);
        cv::erode(m_valid, m_valid, {});
        dx.setTo(0, m_valid == 0);
        dy.setTo(0, m_valid == 0);
    }
    cv::Mat1f strength;
    cv::Mat1f around;
    cv::magnitude(dx, dy, strength);
    cv::blur(strength, around, {13, 13});

    m_values.create(size);
    withLanes([&]<class Lanes>() {
        const auto count = static_cast<int>(m_values.total());
        const float* __restrict x = dx[0];
        const float* __restrict y = dy[0];
        const float* __restrict m = strength[0];
        const float* __restrict mean = around[0];
        auto* __restrict out = m_values.ptr<float>();
        for (int i = 0; i < count; ++i) {
            const float gain = 2 / (m[i] + mean[i] + 0.01F);
            const float doubled = gain / (m[i] + 1e-6F);
            out[4 * i] = gain * x[i];
            out[4 * i + 1] = gain * y[i];
            out[4 * i + 2] = doubled * (x[i] * x[i] - y[i] * y[i]);
            out[4 * i + 3] = doubled * 2 * x[i] * y[i];
        }
    });
    cv::GaussianBlur(m_values, m_values, {5, 5}, 1.15);
    // An enlarged image has smooth edges that survive the blur, and would otherwise fit anything.
    const double rms = cv::norm(m_values, cv::NORM_L2, m_valid) / std::sqrt(cv::countNonZero(m_valid) + 1.0);
    m_values *= std::pow(0.8 / (rms + 0.05), 1.5);
}

void EdgeField::atNodes(const Affine& pose, cv::Mat4f& nodes, cv::Mat1f& shown) const
{
    const Affine toFrame = fromNodes(0);
    const Affine toField = compose(m_fromImage, compose(inverted(pose), toFrame));
    const cv::Size size(frameNodes, frameNodes);
    cv::Mat1b inside;
    cv::warpAffine(m_values, nodes, toField, size, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
    cv::warpAffine(m_valid, inside, toField, size, cv::INTER_NEAREST | cv::WARP_INVERSE_MAP);
    inside.convertTo(shown, CV_32F, 1.0 / 255);
    const EdgeTurn turn(turnOf(pose));
    for (int i = 0; i < size.area(); ++i) {
        nodes(i) = turn(nodes(i)) * shown(i);
    }
}

} // namespace partface
