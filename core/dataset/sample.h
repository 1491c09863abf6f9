#pragma once

#include "core/dataset/item.h"

namespace partface {

/// The bundled faces: 13 people with five photographs each enrolled. The other five are the probes, as turned crops
/// and under blocks, sunglasses and masks. The first probe wears sunglasses.
Split sampleSplit();

} // namespace partface
