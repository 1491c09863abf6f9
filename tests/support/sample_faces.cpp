#include "tests/support/sample_faces.h"

#include <QDir>
#include <QImage>

namespace partface::test {

QString samplePath(int person, int shot)
{
    const QString folder = QDir(":/faces").entryList(QDir::Dirs, QDir::Name).at(person);
    return QString(":/faces/%1/%2.png").arg(folder).arg(shot + 1, 2, 10, QChar('0'));
}

cv::Mat1b samplePixels(int person, int shot)
{
    QImage image = QImage(samplePath(person, shot)).convertToFormat(QImage::Format_Grayscale8);
    return cv::Mat1b(image.height(), image.width(), image.bits(), image.bytesPerLine()).clone();
}

FacePtr faceOf(const cv::Mat1b& pixels)
{
    Face face;
    face.grey = pixels.clone();
    face.key = keyOf(pixels.cols, QByteArray(face.grey.ptr<char>(), static_cast<qsizetype>(pixels.total())));
    face.checksum = face.key;
    return std::make_shared<const Face>(std::move(face));
}

} // namespace partface::test
