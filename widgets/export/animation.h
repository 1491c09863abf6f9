#pragma once

#include "core/pipeline/results.h"
#include "widgets/export/export_figure.h"

namespace partface {

/// A page of about 900 pixels across, which suits a screen.
Page animationPage();

/// Throws UsageError unless exportAnimation() knows the extension.
void checkAnimationPath(const QString& path);

/// The annealing, or else the relaxation, frame by frame. A path that ends in .gif gets one looping file; with
/// .png, .svg or .pdf, "name.png" becomes "name-001.png" and so on. Safe off the GUI thread.
/// Throws InputError, UsageError and Cancelled.
void exportAnimation(const ComparisonPtr& comparison, const QString& path, const Page& page = animationPage(),
                     const Origin& origin = {}, const Progress& progress = {});

} // namespace partface
