#pragma once

#include "core/methods/method.h"

namespace partface {

/// Weng's method: robust point matching on position and texture, under a metric learned from the gallery.
Method mlerpmMethod();

/// The same under the identity metric.
Method erpmMethod();

/// Chui and Rangarajan's: the selected keypoints are aligned and scored on position alone.
Method rpmMethod();

} // namespace partface
