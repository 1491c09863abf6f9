#pragma once

#include "core/dataset/item.h"

namespace partface {

/// Paints a cover on a face whose pixels are its own. `picture` is what a Picture fill shows, and null for the others.
void paintCover(Face& face, const Cover& cover, const Face* picture);

} // namespace partface
