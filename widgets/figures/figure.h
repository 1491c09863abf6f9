#pragma once

#include "widgets/figures/style.h"

#include <QRectF>
#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

class QPainter;

namespace partface {

class Sheet;

/// What a part of a figure shows, and so what its coordinates mean.
enum class Role {
    Probe,   ///< Pixels of the probe's working frame.
    Gallery, ///< Pixels of the gallery image's working frame.
    Matrix,  ///< Column and row; a cell's centre is a pair of whole numbers.
    Plot,    ///< The values on the axes.
    Tile,    ///< Something to click, told by Pane::index.
};

/// Where one part of a figure was painted.
struct Pane {
    Role role = Role::Tile;
    QRectF rect;
    int index = 0;
    bool zooms = false; ///< It follows the figure's Zoom.
    std::function<QPointF(QPointF)> toSheet{};
    std::function<QPointF(QPointF)> toData{};
};

/// One zoom for all of a figure's pictures, so that they move together.
struct Zoom {
    static constexpr double most = 24;

    double factor = 1;
    QPointF centre{0.5, 0.5}; ///< In fractions of what each picture shows when it is whole.

    /// The nearest zoom that shows nothing beyond the whole.
    Zoom held() const;
    /// The part of `whole` that is on show.
    QRectF window(const QRectF& whole) const;
    bool operator==(const Zoom&) const = default;
};

/// The height at which a figure looks best at some width, in its own units.
using Height = std::function<double(double width)>;

/// Pictures of this width over height, and so many lines of text besides.
Height shaped(double aspect, double lines = 0);

/// The same with a table of this height, beside them on a wide page and otherwise below.
Height withTable(const Height& pictures, double table);

/// A picture of results that paints itself on any QPainter: the screen, an image, SVG or PDF.
/// One that holds a plot must be painted on the GUI thread.
struct Figure {
    QString name; ///< As in `--layout`, and fit for a file name. Empty for a stand-in.
    QString title;
    Height height;
    std::function<void(Sheet&, const QRectF&)> draw;
    QString description{};   ///< What it shows, in words, for screen readers and captions.
    QStringList arguments{}; ///< The options, beyond `--layout`, with which the command line draws it so.
    Zoom zoom{};

    std::vector<Pane> paint(QPainter& painter, const QRectF& rect, const Style& style) const;
};

/// Stands in for a figure, and says why there is none or what to do next.
Figure sentenceFigure(const QString& sentence);

} // namespace partface
