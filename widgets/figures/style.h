#pragma once

#include <QColor>
#include <QFont>

class QPalette;

namespace partface {

/// How a figure looks. Hues are from Okabe and Ito's set for colour blindness, and each meaning has a shape too.
struct Style {
    /// The size of ordinary text in a figure's own units. An export scales the units to reach its font size.
    static constexpr int textSize = 13;

    QColor page;
    QColor well; ///< Behind a picture.
    QColor text;
    QColor muted;
    QColor rule;
    QColor good; ///< Blue: kept, for the match, the same person.
    QColor bad;  ///< Vermilion: against the match, another person, a warning.
    bool dark = false;
    bool overlays = true; ///< False leaves the faces bare.

    /// Black on white, as every export is.
    static Style paper();
    /// Light or dark, to sit in a window with this palette.
    static Style of(const QPalette& palette);

    /// The colour of the nth curve of a plot.
    QColor series(int index) const;
};

} // namespace partface
