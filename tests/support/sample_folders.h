#pragma once

#include "core/dataset/item.h"
#include "tests/support/scratch_folder.h"

namespace partface::test {

/// Bundled photographs of people named p0, p1 and so on, with shots from `first` up to but not including `end`.
ImageSet sampleItems(int people, int first, int end);

/// Copies those into NAME/PERSON/SHOT.png, and returns the path of NAME.
QString plantPeople(const ScratchFolder& scratch, const QString& name, int people, int first, int end);

} // namespace partface::test
