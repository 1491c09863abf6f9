#pragma once

#include <QColor>
#include <QFont>

class QPalette;

namespace partface {

/// How a figure looks. Hues are from Okabe and Ito's set for colour blindness, and each meaning has a shape too.
struct Style {
    /// The size of ordinary text in a figure's own units. An export scales the units to reach its font size.
    static constexpr int textSize = 13;

    QFont font;
    QColor page;
    QColor well; ///< Behind a picture.
    QColor text;
    QColor muted;
    QColor rule;
    QColor good; ///< Blue: kept, for the match, the same person.
    QColor bad;  ///< Vermilion: against the match, another person, a warning.
    bool dark = false;
    bool onScreen = false; ///< Handles and switches are drawn.
    bool overlays = true;  ///< False leaves the faces bare.

    /// Black on white, as every export is.
    static Style paper();
    /// Light or dark, to sit in a window with this palette.
    static Style of(const QPalette& palette);

    /// The colour of the nth curve of a plot.
    QColor series(int index) const;
};

/// Bright colours for marks on a photograph, where they have a dark halo whatever the style.
namespace onPhoto {
inline constexpr QColor good(86, 196, 255);
inline constexpr QColor bad(255, 140, 50);
inline constexpr QColor plain(235, 235, 235);
inline constexpr QColor chosen(250, 235, 70);
} // namespace onPhoto

QColor faded(QColor colour, double opacity);

/// From dark at 0 to light at 1, evenly, so that it reads in greyscale too.
QRgb heatColour(double level);

} // namespace partface
