#pragma once

#include "core/base/progress.h"
#include "core/dataset/item.h"

#include <QStringList>

namespace partface {

/// The most files that one folder tree or list may hold.
inline constexpr int mostListedFiles = 500'000;

/// What says who is in the images of a folder.
enum class Labelling {
    Automatic, ///< Folders when most images are in subfolders, and otherwise file names other than a camera's.
    Folders,   ///< A subfolder a person, at any depth inside it. Images beside the subfolders have no person.
    FileNames, ///< As in Ann_Lee_0001.jpg, subject01.glasses or ann.png.
};

struct Listing {
    ImageSet items;               ///< A folder's are in natural order (s2 before s10), and a list's in its own.
    std::vector<Skipped> skipped; ///< Files that are no images, and repeats. Hidden and system files are not listed.
};

/// Lists a folder, a CSV of path and person, or one image (with no person). No pixels are decoded.
/// Throws InputError when the path cannot be read or holds no image.
Listing readImageSet(const QString& path, Labelling labelling = Labelling::Automatic, const Progress& progress = {});

/// The same for several paths, as given on a command line or dropped on a window. One that fails is skipped and
/// listed, unless all do.
Listing readImageSets(const QStringList& paths, const Progress& progress = {});

/// Moves the images with no person to `skipped`, as a gallery or an evaluation needs.
/// Throws InputError, saying how to give labels, when none is left.
Listing labelledOnly(Listing listing);

/// The one of `people` that a lone image's folder or file name names; empty when there is none.
QString personAmong(const QString& path, const QStringList& people);

/// Whether `a` comes before `b` when runs of digits count as numbers. The same in every locale.
bool naturallyBefore(const QString& a, const QString& b);

} // namespace partface
