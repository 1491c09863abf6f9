#pragma once

#include "core/methods/method.h"

namespace partface {

Method denseMethod();

} // namespace partface
