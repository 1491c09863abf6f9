#pragma once

#include <QString>

namespace partface {

/// The product's version, such as "1.0.0".
QString version();

} // namespace partface
