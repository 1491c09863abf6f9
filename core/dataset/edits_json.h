#pragma once

#include "core/dataset/item.h"

#include <QJsonObject>

namespace partface {

/// Throws InputError, naming the field, when a number is not finite or is far outside any use.
void checkEdits(const Edits& edits);

/// Fields at their defaults are left out.
QJsonObject editsToJson(const Edits& edits);

/// Throws InputError, naming the field.
Edits editsFromJson(const QJsonObject& json);

} // namespace partface
