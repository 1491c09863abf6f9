#include "core/base/error.h"
#include "core/base/files.h"
#include "core/image/decode.h"
#include "tests/support/sample_faces.h"
#include "tests/support/scratch_folder.h"

#include <QtEndian>

#include <gmock/gmock.h>
#include <opencv2/imgproc.hpp>

namespace partface {
namespace {

using test::encoded;
using test::qtImageOf;

Face decodedPicture(const QByteArray& bytes)
{
    return decodeImage(bytes, "photo.xyz", 1e6).picture;
}

/// The mean difference in grey levels.
double greyGap(const cv::Mat1b& a, const cv::Mat1b& b)
{
    return a.size() == b.size() ? cv::norm(a, b, cv::NORM_L1) / static_cast<double>(a.total()) : 255;
}

void expectRefusal(const QByteArray& bytes, const char* cause)
{
    using testing::AllOf, testing::HasSubstr;
    EXPECT_THAT([&] { decodedPicture(bytes); },
                testing::ThrowsMessage<InputError>(AllOf(HasSubstr("photo.xyz"), HasSubstr(cause))));
}

QByteArray withOrientation(QByteArray jpeg, int orientation)
{
    QByteArray exif = QByteArray::fromHex("ffe10022457869660000"
                                          "4d4d002a00000008"
                                          "0001011200030000000100000000"
                                          "00000000");
    exif[29] = static_cast<char>(orientation);
    return jpeg.insert(2, exif);
}

TEST(Decode, EveryFormatGivesTheSamePixels)
{
    const cv::Mat1b face = test::samplePixels(0, 0);
    for (const char* format : {"png", "pgm", "ppm", "bmp", "tiff", "webp", "jpeg"}) {
        const Face picture = decodedPicture(encoded(qtImageOf(face), format));
        EXPECT_LE(greyGap(picture.grey, face), format == QByteArray("jpeg") ? 0.5 : 0) << format;
        EXPECT_TRUE(picture.colour.empty() && picture.mask.empty()) << format;
    }
    for (const QString name : {"face.gif", "progressive.jpg", "cmyk.jpg"}) {
        const cv::Mat1b part = face(cv::Rect(22, 40, 48, 32));
        EXPECT_LT(greyGap(decodedPicture(readFile("core/image/files/" + name, 1 << 20)).grey, part), 2)
            << qPrintable(name);
    }
}

TEST(Decode, TwelveAndSixteenBitsGiveTheSamePixels)
{
    const cv::Mat1b face = test::samplePixels(0, 0);
    for (const int white : {255, 1023, 4095, 65535}) {
        cv::Mat1w deep;
        face.convertTo(deep, CV_16U, white / 255.0);
        const QImage image(deep.data, deep.cols, deep.rows, static_cast<qsizetype>(deep.step),
                           QImage::Format_Grayscale16);
        EXPECT_EQ(greyGap(decodedPicture(encoded(image, "png")).grey, face), 0) << white;
        EXPECT_EQ(greyGap(decodedPicture(encoded(image.convertToFormat(QImage::Format_RGBX64), "tiff")).grey, face), 0)
            << white;

        QByteArray values(static_cast<qsizetype>(2 * deep.total()), 0);
        qToBigEndian<quint16>(deep.data, static_cast<qsizetype>(deep.total()), values.data());
        for (const int declared : {white, 65535}) {
            if (white > 255) {
                const QByteArray pgm = "P5\n# scanner\n92 112\n" + QByteArray::number(declared) + '\n' + values;
                EXPECT_LE(greyGap(decodedPicture(pgm).grey, face), 1) << white << " as " << declared;
            }
        }
    }
}

TEST(Decode, EveryExifOrientationComesOutUprightAtFullAndReducedSize)
{
    const cv::Mat1b face = test::samplePixels(1, 0);
    const auto flipped = [](const cv::Mat& image, int axis) {
        cv::Mat1b result;
        cv::flip(image, result, axis);
        return result;
    };
    const cv::Mat1b across = face.t();
    // Indexed by orientation; 0 and 9 are invalid.
    const std::vector<cv::Mat1b> stored{face,
                                        face,
                                        flipped(face, 1),
                                        flipped(face, -1),
                                        flipped(face, 0),
                                        across,
                                        flipped(across, 0),
                                        flipped(across, -1),
                                        flipped(across, 1),
                                        face};
    for (int orientation = 0; orientation < std::ssize(stored); ++orientation) {
        const QByteArray jpeg = withOrientation(encoded(qtImageOf(stored[orientation]), "jpeg"), orientation);
        EXPECT_LT(greyGap(decodedPicture(jpeg).grey, face), 0.5) << orientation;
        const Decoded half = decodeImage(jpeg, "photo.jpg", 50);
        EXPECT_EQ(half.fileSize, face.size()) << orientation;
        EXPECT_EQ(half.picture.grey.size(), face.size() / 2) << orientation;
        EXPECT_EQ(mapPoint(half.picture.toFile, {0, 0}), cv::Point2d(0.5, 0.5));
    }
}

TEST(Decode, ColourIsKeptAndTransparentPixelsAreMaskedAndForgotten)
{
    const auto withHidden = [](QRgb hidden) {
        QImage image(8, 8, QImage::Format_ARGB32);
        image.fill(qRgb(200, 100, 50));
        image.setPixel(3, 2, hidden);
        return decodedPicture(encoded(image, "png"));
    };
    const Face picture = withHidden(qRgba(0, 0, 0, 0));
    EXPECT_EQ(picture.colour(0, 0), cv::Vec3b(200, 100, 50));
    EXPECT_EQ(picture.grey(0, 0), 124);
    EXPECT_EQ(picture.mask(2, 3), 0);
    EXPECT_EQ(cv::countNonZero(picture.mask), 63);
    EXPECT_EQ(greyGap(picture.grey, withHidden(qRgba(255, 255, 255, 0)).grey), 0);
}

TEST(Decode, AFileCutShortIsRefusedInEveryFormat)
{
    QByteArrayList files{readFile("core/image/files/face.gif", 1 << 20),
                         readFile("core/image/files/progressive.jpg", 1 << 20)};
    for (const char* format : {"png", "pgm", "bmp", "tiff", "webp", "jpeg"}) {
        files << encoded(qtImageOf(test::samplePixels(0, 0)), format);
    }
    for (const QByteArray& file : files) {
        for (const double share : {0.1, 0.5, 0.9}) {
            SCOPED_TRACE(file.left(4).toHex().toStdString() + " at " + std::to_string(share));
            expectRefusal(file.left(qRound(share * static_cast<double>(file.size()))), "cut short");
        }
    }
}

TEST(Decode, AJpegWithAHoleIsRefusedAndNoDecoderPrints)
{
    const QImage face = qtImageOf(test::samplePixels(0, 0));
    QByteArray jpeg = encoded(face, "jpeg");
    testing::internal::CaptureStderr();
    expectRefusal(jpeg.remove(jpeg.size() / 2, 300), "damaged");
    for (const char* format : {"png", "tiff", "jpeg"}) {
        expectRefusal(encoded(face, format).left(1500), "cut short");
    }
    qWarning("Other messages pass");
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "Other messages pass\n");
}

TEST(Decode, WhatIsNoPhotographGetsItsCause)
{
    expectRefusal("", "empty");
    expectRefusal("Dear Ann,\n", "not a JPEG");
    expectRefusal(R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>)", "not a JPEG");
    expectRefusal(QByteArray::fromHex("00000018") + "ftypheic" + QByteArray(40, 0), "HEIC");
    expectRefusal("P5\n30000 30000\n255\n", "128 megapixels");
}

} // namespace
} // namespace partface
