#pragma once

#include "core/methods/method.h"

namespace partface {

/// Gupta, Kisku, Sing and Tistarelli: graphs on the keypoints round the eyes, nose and mouth, matched by relaxation
/// and fused by Dempster's rule.
Method landmarkGraphMethod();

} // namespace partface
