#pragma once

#include "core/image/face.h"

#include <QString>

namespace partface {

inline constexpr qint64 mostImageBytes = qint64(512) << 20;
inline constexpr qint64 mostImagePixels = 128'000'000;

/// The file name endings of images, in lower case: those that are read, and those that get a reason for not being.
QStringList imageSuffixes();

/// Whether a file starts as an image of a format that is read.
bool startsAsImage(const QString& path);

struct Decoded {
    Face picture;      ///< Upright and 8 bits deep. Its keys are not set.
    cv::Size fileSize; ///< Upright.

    qsizetype byteSize() const { return picture.byteSize(); }
};

/// Decodes an image of any format and depth, whatever its name. A JPEG is decoded at a half, a quarter or an eighth
/// of its size when that leaves `neededSide` pixels along its longer side. Throws InputError with `name` and the cause.
Decoded decodeImage(const QByteArray& bytes, const QString& name, double neededSide);

} // namespace partface
