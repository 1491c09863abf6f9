#pragma once

#include "core/pipeline/results.h"

namespace partface {

inline constexpr QLatin1StringView modelSuffix("pfmodel");

/// A learned metric with what it was learned from, as the bytes of a model file.
QByteArray modelBytes(const Learned& learned);

/// Throws InputError, naming `source`, for bytes that are damaged, newer than this program, or of another kind.
Learned parseModel(const QByteArray& bytes, const QString& source);

void writeModelFile(const QString& path, const Learned& learned);
Learned readModelFile(const QString& path);

} // namespace partface
