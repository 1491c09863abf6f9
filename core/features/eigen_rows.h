#pragma once

#include <Eigen/Core>
#include <opencv2/core.hpp>

namespace partface {

/// A matrix laid out as OpenCV's are.
using FloatRows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// A continuous matrix as Eigen sees it, with no copy.
inline Eigen::Map<const FloatRows> eigenRows(const cv::Mat1f& matrix)
{
    return {reinterpret_cast<const float*>(matrix.data), matrix.rows, matrix.cols};
}

inline cv::Mat1f cvRows(const FloatRows& matrix)
{
    cv::Mat1f copy(static_cast<int>(matrix.rows()), static_cast<int>(matrix.cols()));
    std::copy_n(matrix.data(), matrix.size(), reinterpret_cast<float*>(copy.data));
    return copy;
}

} // namespace partface
