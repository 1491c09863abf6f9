#pragma once

#include "core/dataset/item.h"

#include <QDir>
#include <QJsonObject>

namespace partface {

/// A few translated words for labels, such as "sunglasses" or "crop turned 25°"; empty with no cover and no crop.
QString describeEdits(const Edits& edits);

/// Paths are written relative to `base`; resources stay as they are. Edits at their defaults are left out.
QJsonObject itemToJson(const Item& item, const QDir& base);

/// Relative paths are taken from `base`. Throws InputError, naming the field.
Item itemFromJson(const QJsonObject& json, const QDir& base);

} // namespace partface
