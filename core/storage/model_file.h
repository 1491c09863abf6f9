#pragma once

#include "core/pipeline/results.h"

namespace partface {

class RecordReader;
class RecordWriter;

inline constexpr QLatin1StringView modelSuffix("pfmodel");

/// A learned metric with what it was learned from. Only its owner can read the file.
void writeModelFile(const QString& path, const Learned& learned);

/// Throws InputError for a file that is damaged, newer than this program, or of another kind.
Learned readModelFile(const QString& path);

/// The same as a part of another file.
void writeModel(RecordWriter& writer, const Learned& learned);
Learned readModel(RecordReader& reader);

} // namespace partface
