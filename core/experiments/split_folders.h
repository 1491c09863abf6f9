#pragma once

#include "core/pipeline/pipeline.h"

namespace partface {

/// Writes each image as the methods see it, as FOLDER/gallery/PERSON/NAME.png and FOLDER/probes/PERSON/NAME.png.
/// What a turned patch does not show is transparent. Returns the files that could not be read.
/// Throws InputError when those folders hold anything else, since two splits mixed would put probes in the gallery.
std::vector<Skipped> writeSplit(Pipeline& pipeline, const Split& split, const QString& folder,
                                const Progress& progress = {});

} // namespace partface
