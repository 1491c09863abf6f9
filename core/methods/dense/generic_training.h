#pragma once

#include "core/methods/dense/generic_model.h"
#include "core/methods/method.h"

namespace partface {

/// Learns from upright faces that are framed alike, workingSide pixels square. Throws InputError when there are too
/// few people with two images or more.
GenericModel learnGenericModel(const LabelledFaces& faces, const Progress& progress);

} // namespace partface
