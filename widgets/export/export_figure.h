#pragma once

#include "widgets/figures/figure.h"

#include <QImage>

namespace partface {

/// The paper that a figure is put on. It is always white.
struct Page {
    static constexpr double leastSide = 20;
    static constexpr double mostSide = 1200;
    static constexpr int leastDots = 36;
    static constexpr int mostDots = 2400;
    static constexpr double leastFont = 4;
    static constexpr double mostFont = 36;

    double width = 180;             ///< In millimetres.
    std::optional<double> height{}; ///< Follows the figure's own shape when empty.
    int dotsPerInch = 300;
    double fontPoints = 8;
    bool overlays = true;
};

/// Where an export came from.
struct Origin {
    /// The command that computes what is shown, such as {"partface", "match", "a.png", "b.png", "--seed", "1"}.
    /// The export adds its own options, and records the whole. Empty when there is none.
    QStringList command{};
    QStringList inputs{}; ///< Files that must not be overwritten.
};

enum class FigureFormat { Png, Svg, Pdf };

/// By the file's extension. Throws UsageError for another.
FigureFormat figureFormatOf(const QString& path);

/// Throws UsageError for a page beyond the limits, as does everything here that takes one.
void checkPage(const Page& page);

/// In millimetres.
QSizeF sizeOf(const Figure& figure, const Page& page);

QSize pixelSizeOf(const Figure& figure, const Page& page);

/// Paints the whole page, scaled to `target`, which has its shape.
void paintPage(QPainter& painter, const QRectF& target, const Figure& figure, const Page& page);

QImage renderImage(const Figure& figure, const Page& page);

/// A whole file, with `command` recorded in it.
QByteArray renderFile(const Figure& figure, const Page& page, FigureFormat format, const QString& command);

/// The words, quoted for a POSIX shell.
QString shellCommand(QStringList words);

/// The command line's options for a page.
QStringList pageArguments(const Page& page);

/// Writes PNG, SVG or PDF, by the extension. Throws InputError and UsageError.
void exportFigure(const Figure& figure, const QString& path, const Page& page = {}, const Origin& origin = {});

} // namespace partface
