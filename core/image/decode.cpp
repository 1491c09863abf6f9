#include "core/image/decode.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/image/decoder_remarks.h"
#include "core/image/resample.h"

#include <QDir>
#include <QFile>
#include <QImageReader>
#include <QRegularExpression>
#include <QtEndian>

#include <opencv2/imgproc.hpp>

namespace partface {
namespace {

/// Notices a decoder that asks for more than the file holds: Qt pads a JPEG or GIF that is cut short with grey
/// and reports success. Not a QBuffer, whose bytes the JPEG decoder would take without reading them.
class WatchedBytes : public QIODevice {
public:
    explicit WatchedBytes(QByteArray bytes) : m_bytes(std::move(bytes)) { QIODevice::open(ReadOnly | Unbuffered); }

    qint64 size() const override { return m_bytes.size(); }

    bool askedPastEnd = false;

protected:
    qint64 readData(char* data, qint64 wanted) override
    {
        const qint64 count = std::clamp<qint64>(size() - pos(), 0, wanted);
        askedPastEnd |= count == 0 && wanted > 0;
        std::copy_n(m_bytes.constData() + std::min(pos(), size()), count, data);
        return count;
    }
    qint64 writeData(const char* /*data*/, qint64 /*count*/) override { return -1; }

private:
    QByteArray m_bytes;
};

/// Qt also knows icons and SVG, which are no photographs.
bool isPhotographFormat(const QByteArray& format)
{
    static const QByteArrayList formats{"png", "jpeg", "pgm", "ppm", "pbm", "bmp", "tiff", "webp", "gif"};
    return formats.contains(format);
}

/// The greatest value of the depth (8, 10, 12, 14 or 16 bits) that a 16-bit file really uses.
int whiteLevel(double brightest)
{
    int white = 0xff;
    while (white < brightest) {
        white = white * 4 + 3;
    }
    return white;
}

cv::Mat viewOf(QImage& image, int type)
{
    return {image.height(), image.width(), type, image.bits(), static_cast<std::size_t>(image.bytesPerLine())};
}

/// One grey channel or RGBA, 8 bits each. The result may share the pixels of `image`.
cv::Mat eightBitPixels(QImage& image)
{
    if (image.format() == QImage::Format_Grayscale8) {
        return viewOf(image, CV_8U);
    }
    const bool grey = image.format() == QImage::Format_Grayscale16;
    if (!grey && image.depth() <= 32) {
        image.convertTo(QImage::Format_RGBA8888);
        return viewOf(image, CV_8UC4);
    }
    image.convertTo(grey ? QImage::Format_Grayscale16 : QImage::Format_RGBA64);
    const cv::Mat deep = viewOf(image, grey ? CV_16U : CV_16UC4);
    double brightest = 0;
    for (int channel = 0; channel < std::min(3, deep.channels()); ++channel) {
        cv::Mat plane;
        cv::extractChannel(deep, plane, channel);
        brightest = std::max(brightest, cv::norm(plane, cv::NORM_INF));
    }
    const double gain = 255.0 / whiteLevel(brightest);
    cv::Mat pixels;
    cv::multiply(deep, cv::Scalar(gain, gain, gain, 255.0 / 0xffff), pixels, 1, CV_8U);
    return pixels;
}

Face pictureOf(QImage image)
{
    const bool transparent = image.hasAlphaChannel();
    const cv::Mat pixels = eightBitPixels(image);
    Face picture;
    if (pixels.channels() == 1) {
        picture.grey = pixels.clone();
        return picture;
    }
    cv::cvtColor(pixels, picture.grey, cv::COLOR_RGBA2GRAY);
    const cv::Mat4b rgba = pixels;
    if (std::any_of(rgba.begin(), rgba.end(), [](const cv::Vec4b& p) { return p[0] != p[1] || p[1] != p[2]; })) {
        cv::cvtColor(pixels, picture.colour, cv::COLOR_RGBA2RGB);
    }
    if (transparent) {
        cv::Mat1b alpha;
        cv::extractChannel(pixels, alpha, 3);
        applyMask(picture, alpha > 127);
    }
    return picture;
}

/// Qt divides a PGM by the white that its header declares, so 12-bit values under a 16-bit header lose all but four
/// bits. Returns the file with its true white declared, if it is such a one.
std::optional<QByteArray> withTrueWhite(const QByteArray& bytes, const cv::Mat1b& decoded)
{
    static const QRegularExpression header(R"(^P[2356](?:(?:\s|#[^\n]*\n)+\d+){2}(?:\s|#[^\n]*\n)+(65535)\s)");
    const QRegularExpressionMatch match = header.match(QString::fromLatin1(bytes.left(1024)));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    // A white of 255 would mean one byte a value.
    const int white = whiteLevel(std::max(256.0, cv::norm(decoded, cv::NORM_INF) * 257));
    if (white == 0xffff) {
        return std::nullopt;
    }
    return QByteArray(bytes).replace(match.capturedStart(1), match.capturedLength(1), QByteArray::number(white));
}

QString whyNoImage(const QByteArray& bytes)
{
    if (bytes.isEmpty()) {
        return Text::tr("the file is empty");
    }
    if (bytes.mid(4, 4) == "ftyp") {
        return Text::tr("it is HEIC, AVIF or video, which cannot be read. Save it as JPEG or PNG");
    }
    return Text::tr("it is not a JPEG, PNG, PGM, BMP, TIFF, WebP or GIF image");
}

} // namespace

QStringList imageSuffixes()
{
    return {"jpg", "jpeg", "jpe",  "jfif", "png", "pgm",  "ppm",  "pbm", "pnm",
            "bmp", "tif",  "tiff", "webp", "gif", "heic", "heif", "avif"};
}

bool startsAsImage(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && isPhotographFormat(QImageReader::imageFormat(&file));
}

Decoded decodeImage(const QByteArray& bytes, const QString& name, double neededSide)
{
    // Qt's own limit refuses a 48-megapixel photograph. The deepest pixels take eight bytes.
    [[maybe_unused]] static const bool limitRaised =
        (QImageReader::setAllocationLimit(mostImagePixels * 8 >> 20), true);
    const auto refusal = [&](const QString& cause) {
        return InputError(Text::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(name), cause));
    };
    WatchedBytes device(bytes);
    QImageReader reader(&device);
    reader.setAutoTransform(true);
    const QByteArray format = reader.format();
    if (!isPhotographFormat(format)) {
        throw refusal(whyNoImage(bytes));
    }
    const DecoderRemarks remarks(format);
    // libpng would say so on standard error.
    if (format == "png" && bytes.lastIndexOf("IEND") < 0) {
        throw refusal(Text::tr("the image is damaged or cut short"));
    }
    QSize size = reader.size();
    if (qint64(size.width()) * size.height() > mostImagePixels) {
        throw refusal(Text::tr("it has %1 by %2 pixels, and the limit is %3 megapixels")
                          .arg(size.width())
                          .arg(size.height())
                          .arg(mostImagePixels / 1'000'000));
    }
    if (format == "jpeg") {
        for (const int divisor : {8, 4, 2}) {
            const QSize reduced(size.width() / divisor, size.height() / divisor);
            if (!reduced.isEmpty() && std::max(reduced.width(), reduced.height()) >= neededSide) {
                reader.setScaledSize(reduced);
                break;
            }
        }
    }
    if (reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)) {
        size.transpose();
    }

    device.askedPastEnd = false;
    QImage image = size.isEmpty() ? QImage() : reader.read();
    // A BMP states its own length.
    const bool cutShort = format == "bmp"
                              ? bytes.size() < 6 || qFromLittleEndian<quint32>(bytes.constData() + 2) > bytes.size()
                              : (format == "jpeg" || format == "gif") && device.askedPastEnd;
    if (image.isNull() || cutShort || remarks.lostPixels()) {
        throw refusal(Text::tr("the image is damaged or cut short"));
    }
    Decoded decoded{.picture = pictureOf(std::move(image)), .fileSize = {size.width(), size.height()}};
    decoded.picture.toFile = stretch(decoded.picture.grey.size(), decoded.fileSize);
    if (format == "pgm" || format == "ppm") {
        if (const std::optional<QByteArray> mended = withTrueWhite(bytes, decoded.picture.grey)) {
            return decodeImage(*mended, name, neededSide);
        }
    }
    return decoded;
}

} // namespace partface
