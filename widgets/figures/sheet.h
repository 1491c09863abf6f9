#pragma once

#include "widgets/figures/boxes.h"
#include "widgets/figures/figure.h"

#include <QPen>

namespace partface {

enum class Shape { Dot, Ring, Diamond, OpenDiamond, Cross, Plus, Minus, Square, Triangle };

enum class Type { Body, Strong, Note, Headline };

struct Ink {
    QColor colour;
    double width = 1.5;
    Qt::PenStyle dash = Qt::SolidLine;
    bool halo = false; ///< A dark edge, to stand out on any photograph.

    QPen pen() const;
};

struct LegendEntry {
    QString label;
    Ink ink;
    std::optional<Shape> shape{};
    bool line = false;
    bool off = false; ///< What it stands for is hidden.
};

using Legend = std::vector<LegendEntry>;

/// What a figure draws with: a painter, a style and a few marks that come out alike on every device.
class Sheet {
public:
    Sheet(QPainter& painter, const Style& style, const Zoom& zoom) : m_painter(painter), m_style(style), m_zoom(zoom) {}

    QPainter& painter() { return m_painter; }
    const Style& style() const { return m_style; }
    const Zoom& zoom() const { return m_zoom; }

    void add(Pane pane) { m_panes.push_back(std::move(pane)); }
    const std::vector<Pane>& panes() const { return m_panes; }

    /// Lines, fills and marks stay within it.
    void setClip(const std::optional<QRectF>& clip) { m_clip = clip; }

    /// Calls `marks`, which draws many lines and marks. Qt's rasteriser hands every 256 spans of a line to its thread
    /// pool and waits, which is slow while a job has the cores. On one of the pool's own threads it does not, so
    /// `marks` runs there and the caller waits once.
    void batch(const std::function<void()>& marks);

    void line(const QPolygonF& points, const Ink& ink);
    void line(QPointF from, QPointF to, const Ink& ink) { line(QPolygonF({from, to}), ink); }
    void circle(QPointF centre, double radius, const Ink& ink);
    void fill(const QPolygonF& outline, const QColor& colour);
    void box(const QRectF& rect, const QColor& colour, double rounding = 0);
    void mark(QPointF centre, Shape shape, const Ink& ink, double radius = 3.5);

    /// One line of plain text, shortened to fit.
    void text(const QRectF& rect, const QString& text, Type type = Type::Body, Qt::Alignment side = Qt::AlignLeft,
              const std::optional<QColor>& colour = {});
    double widthOf(const QString& text, Type type = Type::Body) const;

    /// Wraps plain text at the top of `rect`, and takes that room from it.
    void paragraph(QRectF& rect, const QString& text, Type type = Type::Body, Qt::Alignment side = Qt::AlignLeft,
                   const std::optional<QColor>& colour = {});
    double heightOf(const QString& text, double width, Type type = Type::Body) const;

    /// A heading in the line above `box`, with a quieter note after it when there is room.
    void caption(const QRectF& box, const QString& title, const QString& note = {});
    /// Light text on a dark label, at a corner or an edge of `rect`.
    void badge(const QRectF& rect, const QString& text, Qt::Alignment place = Qt::AlignLeft | Qt::AlignTop);

    /// Entries in aligned columns, centred at the top of `rect`. Returns each entry's box.
    std::vector<QRectF> legend(const QRectF& rect, const Legend& entries);
    double heightOf(const Legend& entries, double width) const;
    /// Of the entries one under another.
    QSizeF columnSizeOf(const Legend& entries) const;

private:
    QFont fontOf(Type type) const;
    QStringList wrapped(const QString& text, double width, Type type) const;
    std::vector<QRectF> placesOf(const Legend& entries, const QRectF& rect) const;

    QPainter& m_painter;
    const Style& m_style;
    Zoom m_zoom;
    std::optional<QRectF> m_clip;
    std::vector<Pane> m_panes;
};

/// Without the control characters that a user's names may hold and XML may not.
QString printable(QString text);
/// About three significant digits, in the user's locale.
QString numberText(double value);
/// A fraction as "12.3%".
QString percentText(double fraction);

} // namespace partface
