#pragma once

#include <QImage>

#include <functional>

namespace partface {

/// A looping GIF of `count` frames of one size, which rests on the last. They are asked for one at a time, so memory
/// does not grow with their number. Throws InputError when they are too large for the format.
QByteArray gifOf(int count, const std::function<QImage(int)>& frameAt, const QString& comment);

} // namespace partface
