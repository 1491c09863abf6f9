#pragma once

#include "core/experiments/pairs.h"

namespace partface {

/// Reads a CSV of two paths and a label, or LFW's pairs.txt. Images are looked for under `folder`, or beside the list
/// when that is empty. Throws InputError, naming the line and the cause.
std::vector<ImagePair> readPairList(const QString& path, const QString& folder = {});

/// The same from a file's bytes; `source` names them in messages.
std::vector<ImagePair> parsePairList(const QByteArray& bytes, const QString& source, const QString& folder);

} // namespace partface
