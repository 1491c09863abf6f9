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
    std::function<QPointF(QPointF)> toSheet{};
    std::function<QPointF(QPointF)> toData{};
};

/// One zoom for all of a figure's pictures, so that they move together.
struct Zoom {
    double factor = 1;
    QPointF centre{0.5, 0.5}; ///< In fractions of what each picture shows when it is whole.

    bool operator==(const Zoom&) const = default;
};

/// A picture of results that paints itself on any QPainter: the screen, an image, SVG or PDF.
/// One that holds a plot must be painted on the GUI thread.
struct Figure {
    QString name; ///< As in `--layout`, and fit for a file name.
    QString title;
    double aspect = 1.5; ///< The width over the height at which it looks best.
    std::function<void(Sheet&, const QRectF&)> draw;
    QString description{};   ///< What it shows, in words, for screen readers and captions.
    QStringList arguments{}; ///< The options, beyond `--layout`, with which the command line draws it so.
    Zoom zoom{};

    std::vector<Pane> paint(QPainter& painter, const QRectF& rect, const Style& style) const;
};

} // namespace partface
