#pragma once

#include "core/dataset/item.h"

#include <QDir>

// Who is in an image, from a file's name or from a list.
namespace partface {

/// A name as it is compared: trimmed, with accents in one Unicode form whichever system wrote them.
QString tidyPerson(const QString& name);

/// The file's name without its endings and its running number: Ann_Lee_0001.jpg gives Ann_Lee.
QString personInFileName(const QString& fileName);

/// Whether a name from personInFileName() is a camera's, a date or a bare number, and so says nothing of who it is.
bool namesNobody(const QString& person);

/// Reads rows of path and person; relative paths are taken from `base`. A header may put the columns in any order,
/// and rows above it are passed over. Throws InputError with `name`, the line and the cause.
ImageSet readLabelList(const QByteArray& bytes, const QString& name, const QDir& base);

} // namespace partface
