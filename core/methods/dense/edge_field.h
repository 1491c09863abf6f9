#pragma once

#include "core/methods/dense/log_image.h"

namespace partface {

/// The common frame is workingSide pixels square, with a node every four pixels.
inline constexpr int nodeStep = 4;
inline constexpr int frameNodes = workingSide / nodeStep;

/// The pixel coordinate of a node, which may be fractional or outside the frame.
constexpr double nodePosition(double node)
{
    return node * nodeStep + (nodeStep - 1) / 2.0;
}

/// From the columns and rows of a map whose corner is the node (first, first) to pixels of the frame.
inline Affine fromNodes(int first)
{
    return {nodeStep, 0, nodePosition(first), 0, nodeStep, nodePosition(first)};
}

/// The smoothed direction of an image's edges, m (cos t, sin t, cos 2t, sin 2t), with t the gradient's angle and m its
/// strength against the surroundings. The last two do not change when the light comes from the other side.
class EdgeField {
public:
    /// The field as the image would give it after scaling by `scale`; it is kept at half that size.
    EdgeField(const LogImage& image, double scale);

    double scale() const { return m_scale; }

    /// The field's values, which are zero where there is no picture, and where they can be trusted.
    const cv::Mat4f& values() const { return m_values; }
    const cv::Mat1b& valid() const { return m_valid; }
    const Affine& fromImage() const { return m_fromImage; }

    /// The field at the nodes of the common frame, as it lies under `pose`; `shown` is 1 where it has a value.
    void atNodes(const Affine& pose, cv::Mat4f& nodes, cv::Mat1f& shown) const;

private:
    double m_scale;
    Affine m_fromImage;
    cv::Mat4f m_values;
    cv::Mat1b m_valid;
};

/// What turning an image does to its field's values.
class EdgeTurn {
public:
    explicit EdgeTurn(double radians)
        : m_cos(static_cast<float>(std::cos(radians))), m_sin(static_cast<float>(std::sin(radians))),
          m_cos2(m_cos * m_cos - m_sin * m_sin), m_sin2(2 * m_sin * m_cos)
    {
    }

    cv::Vec4f operator()(const cv::Vec4f& v) const
    {
        return {m_cos * v[0] - m_sin * v[1], m_sin * v[0] + m_cos * v[1], m_cos2 * v[2] - m_sin2 * v[3],
                m_sin2 * v[2] + m_cos2 * v[3]};
    }

private:
    float m_cos;
    float m_sin;
    float m_cos2;
    float m_sin2;
};

/// By how much a map turns the image, clockwise on screen.
inline double turnOf(const Affine& map)
{
    return std::atan2(map(1, 0) - map(0, 1), map(0, 0) + map(1, 1));
}

} // namespace partface
