#pragma once

#include <QIcon>

namespace partface {

enum class Glyph {
    Reset,
    Back,
    Close,
    Add,
    Folder,
    Export,
    Play,
    Pause,
    First,
    Previous,
    Next,
    Last,
    Loop,
    FullScreen,
    Pin,
    Folded,
    Unfolded
};

/// A line drawing that is sharp at any scale and takes the colour of the present theme's text.
QIcon iconOf(Glyph glyph);

} // namespace partface
