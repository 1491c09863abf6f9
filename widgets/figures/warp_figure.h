#pragma once

#include "core/methods/warp_image.h"
#include "widgets/figures/face_pair.h"

namespace partface {

enum class WarpMode { Swipe, Blend, Blink };

/// The probe as a warp lays it on the gallery image.
class Warped {
public:
    Warped(const FacePair& faces, const Warp& warp);

    Photo photo() const;
    void paintProbe(Sheet& sheet, const QRectF& box) const;
    void paintError(Sheet& sheet, const QRectF& box) const;

private:
    const FacePair& m_faces;
    const Warp& m_warp;
};

/// A square grid over the probe, as the warp bends it.
void paintWarpGrid(Sheet& sheet, const Picture& picture, const Warp& warp, const QRectF& probe);

/// The warped probe over the gallery face, beside the warp's grid and its flags. `mix` is the probe's share.
/// On screen it has a switch, with one tile a mode.
Figure warpFigure(const ComparisonPtr& comparison, WarpMode mode, double mix);

} // namespace partface
