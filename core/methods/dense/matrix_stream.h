#pragma once

#include <QDataStream>
#include <QtEndian>

#include <opencv2/core.hpp>

// Matrices of known shape in a stream, least significant byte first.
namespace partface {

template <class Element>
void writeMatrix(QDataStream& stream, const cv::Mat_<Element>& matrix)
{
    using Channel = typename cv::DataType<Element>::channel_type;
    const cv::Mat_<Channel> values = matrix.reshape(1);
    for (int row = 0; row < values.rows; ++row) {
        if constexpr (sizeof(Channel) == 1) {
            stream.writeRawData(reinterpret_cast<const char*>(values[row]), values.cols);
        } else {
            std::vector<Channel> ordered(values.cols);
            qToLittleEndian<Channel>(values[row], values.cols, ordered.data());
            stream.writeRawData(reinterpret_cast<const char*>(ordered.data()), values.cols * sizeof(Channel));
        }
    }
}

/// Marks the stream as corrupt when the data runs out, or a value is not a number of sane size.
template <class Element>
cv::Mat_<Element> readMatrix(QDataStream& stream, int rows, int columns)
{
    using Channel = typename cv::DataType<Element>::channel_type;
    cv::Mat_<Element> matrix = cv::Mat_<Element>::zeros(rows, columns);
    const auto bytes = static_cast<int>(matrix.total() * sizeof(Element));
    bool sound = stream.readRawData(matrix.template ptr<char>(), bytes) == bytes;
    if constexpr (sizeof(Channel) > 1) {
        qFromLittleEndian<Channel>(matrix.data, bytes / sizeof(Channel), matrix.data);
        sound = sound && cv::checkRange(matrix, true, nullptr, -1e6, 1e6);
    }
    if (!sound) {
        stream.setStatus(QDataStream::ReadCorruptData);
        matrix = Element();
    }
    return matrix;
}

} // namespace partface
