#pragma once

#include "core/base/cache.h"
#include "core/dataset/item.h"

namespace partface {

/// Decodes an item's file, frames the face and applies the edits. The file is read on every call and the work is
/// cached by content, so a changed file is never served stale. Throws InputError, naming the file and the cause.
FacePtr loadFace(const Item& item, Cache& cache);

/// The whole of a file, reduced to fit a screen, with its `toFile` and every face `found`: what a user needs to pick
/// a face or to draw a region. Throws InputError.
FacePtr loadPhotograph(const QString& path, Cache& cache);

/// The region that frames one of Face::found.
Region regionOf(const cv::RotatedRect& found);

} // namespace partface
