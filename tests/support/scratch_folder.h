#pragma once

#include <QImage>
#include <QTemporaryDir>

#include <opencv2/core.hpp>

namespace partface::test {

/// A temporary folder to plant files in.
class ScratchFolder : public QTemporaryDir {
public:
    /// Makes the folders on the way, and returns the full path.
    QString put(const QString& name, const QByteArray& bytes) const;
};

/// Grey pixels as a Qt image of their own.
QImage qtImageOf(const cv::Mat1b& pixels);

/// The bytes of an image file, at the best quality.
QByteArray encoded(const QImage& image, const char* format);

} // namespace partface::test
