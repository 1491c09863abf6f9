#pragma once

#include "core/methods/method.h"

namespace partface {

/// Every method, in the present language. The first is the default.
std::vector<Method> methods();

/// Throws UsageError, listing the names, when there is no such method.
Method methodNamed(const QString& name);

} // namespace partface
