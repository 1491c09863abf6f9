#pragma once

#include "widgets/figures/sheet.h"

#include <QMap>
#include <QPicture>

namespace partface {

struct Axis {
    enum class Spacing {
        Linear,
        Whole, ///< Linear, with ticks at whole numbers.
        Logarithmic,
        Normal, ///< Per cent, by the deviates of a normal distribution, as on a DET plot.
    };

    QString label;
    double from = 0;
    double to = 1;
    Spacing spacing = Spacing::Linear;
    QMap<double, QString> ticks{}; ///< Replaces the usual ones.
};

/// A linear axis that holds these values with a little room.
Axis axisAround(const QString& label, double least, double most);

struct Series {
    QString label; ///< Empty keeps it out of the legend.
    Ink ink;
    QPolygonF points{};
    std::optional<Shape> shape{}; ///< Marks every point.
    QPolygonF area{};             ///< An outline to shade, such as a confidence band.
};

/// The nth of several curves: each has its own dash as well as its own colour.
Ink seriesInk(const Style& style, int index);

/// A plot as plain data. On the Logarithmic and Normal axes, what lies off the scale is put on its edge.
struct Plot {
    Axis x;
    Axis y;
    std::vector<Series> series{};
    QString areaLabel{}; ///< Explains the shading in the legend.
    bool zooms = true;
    bool grid = true;
};

Legend legendOf(const Plot& plot, const Style& style);

/// A plot as QCustomPlot drew it at one size, to be put on any sheet any number of times.
class DrawnPlot {
public:
    /// GUI thread only.
    DrawnPlot(const Plot& plot, const Sheet& sheet, const QRectF& rect);

    /// Whether it was drawn for this place and these colours.
    bool suits(const Sheet& sheet, const QRectF& rect) const;
    /// Returns the area within the axes.
    Pane paint(Sheet& sheet) const;

private:
    QRectF m_rect;
    QColor m_page;
    Legend m_legend;
    QRectF m_legendBox;
    bool m_legendBeside = false;
    QPicture m_picture;
    mutable QImage m_pixels;
    Pane m_pane;
    std::vector<Series> m_marked;
};

inline Pane paintPlot(Sheet& sheet, const QRectF& rect, const Plot& plot)
{
    return DrawnPlot(plot, sheet, rect).paint(sheet);
}

} // namespace partface
