#include "tests/support/scratch_folder.h"

#include "core/base/files.h"

#include <QBuffer>

#include <gtest/gtest.h>

namespace partface::test {

QString ScratchFolder::put(const QString& name, const QByteArray& bytes) const
{
    QString file = filePath(name);
    QDir().mkpath(QFileInfo(file).path());
    writeFile(file, bytes);
    return file;
}

QImage qtImageOf(const cv::Mat1b& pixels)
{
    return QImage(pixels.data, pixels.cols, pixels.rows, static_cast<qsizetype>(pixels.step), QImage::Format_Grayscale8)
        .copy();
}

QByteArray encoded(const QImage& image, const char* format)
{
    QBuffer buffer;
    EXPECT_TRUE(image.save(&buffer, format, 100)) << format;
    return buffer.data();
}

} // namespace partface::test
