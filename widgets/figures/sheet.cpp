#include "widgets/figures/sheet.h"

#include "core/base/text.h"

#include <QLocale>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>
#include <QThreadPool>

#include <cmath>
#include <future>
#include <numbers>
#include <numeric>

namespace partface {
namespace {

constexpr double legendSpacing = 12;

double swatchWidth(const LegendEntry& entry)
{
    return entry.line ? 27 : 18;
}

double leadingOf(Type type)
{
    return type == Type::Headline ? 26 : lineHeight - (type == Type::Note ? 2 : 0);
}

QPen haloOf(const Ink& ink)
{
    return Ink{faded(Qt::black, 0.55 * ink.colour.alphaF()), ink.width + std::min(1.5, 1.2 * ink.width)}.pen();
}

} // namespace

QPen Ink::pen() const
{
    // Round ends would not show at these widths, and take twice as long to paint.
    return {colour, width, dash, Qt::FlatCap, Qt::MiterJoin};
}

void Sheet::batch(const std::function<void()>& marks)
{
    QThreadPool* pool = QThreadPool::globalInstance();
    if (m_painter.paintEngine()->type() != QPaintEngine::Raster || pool->contains(QThread::currentThread())) {
        marks();
        return;
    }
    const auto task = std::make_shared<std::packaged_task<void()>>(marks);
    std::future<void> done = task->get_future();
    pool->start([task] { (*task)(); });
    done.get();
}

void Sheet::line(const QPolygonF& points, const Ink& ink)
{
    for (const QPolygonF& piece : m_clip ? clipped(points, *m_clip) : std::vector{points}) {
        const auto stroke = [&](const QPen& pen) {
            m_painter.setPen(pen);
            if (piece.size() == 2) {
                m_painter.drawLine(piece[0], piece[1]);
            } else if (piece.isClosed()) {
                m_painter.drawPolygon(piece);
            } else {
                m_painter.drawPolyline(piece);
            }
        };
        if (ink.halo) {
            stroke(haloOf(ink));
        }
        stroke(ink.pen());
    }
}

void Sheet::circle(QPointF centre, double radius, const Ink& ink)
{
    const int sides = std::clamp(static_cast<int>(radius * 1.5), 12, 72);
    QPolygonF points;
    for (int i = 0; i <= sides; ++i) {
        const double angle = 2 * std::numbers::pi * i / sides;
        points << centre + radius * QPointF(std::cos(angle), std::sin(angle));
    }
    line(points, ink);
}

void Sheet::fill(const QPolygonF& outline, const QColor& colour)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    m_painter.drawPolygon(m_clip && !m_clip->contains(outline.boundingRect()) ? outline.intersected(*m_clip) : outline);
    m_painter.setBrush(Qt::NoBrush);
}

void Sheet::box(const QRectF& rect, const QColor& colour, double rounding)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    m_painter.drawRoundedRect(rect, rounding, rounding);
    m_painter.setBrush(Qt::NoBrush);
}

void Sheet::mark(QPointF centre, Shape shape, const Ink& ink, double radius)
{
    if (m_clip && !m_clip->adjusted(-0.5, -0.5, 0.5, 0.5).contains(centre)) {
        return;
    }
    const auto at = [&](double x, double y) { return centre + radius * QPointF(x, y); };
    const auto stroke = [&] {
        switch (shape) {
        case Shape::Dot:
        case Shape::Ring:
            return m_painter.drawEllipse(centre, radius * 0.85, radius * 0.85);
        case Shape::Diamond:
        case Shape::OpenDiamond:
            return m_painter.drawConvexPolygon(QPolygonF({at(0, -1.1), at(1.1, 0), at(0, 1.1), at(-1.1, 0)}));
        case Shape::Cross:
            return m_painter.drawLines(QList<QLineF>{{at(-1, -1), at(1, 1)}, {at(-1, 1), at(1, -1)}});
        case Shape::Plus:
            return m_painter.drawLines(QList<QLineF>{{at(-1, 0), at(1, 0)}, {at(0, 1), at(0, -1)}});
        case Shape::Minus:
            return m_painter.drawLine(at(-1, 0), at(1, 0));
        case Shape::Square:
            return m_painter.drawRect(QRectF(at(-0.8, -0.8), at(0.8, 0.8)));
        case Shape::Triangle:
            return m_painter.drawConvexPolygon(QPolygonF({at(0, -1), at(1, 0.8), at(-1, 0.8)}));
        }
    };
    if (ink.halo) {
        QPen halo = haloOf(ink);
        halo.setCapStyle(Qt::SquareCap);
        m_painter.setPen(halo);
        stroke();
    }
    const bool open = shape == Shape::Ring || shape == Shape::OpenDiamond;
    m_painter.setPen(QPen(ink.colour, ink.width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    m_painter.setBrush(open ? QBrush() : QBrush(ink.colour));
    stroke();
    m_painter.setBrush(Qt::NoBrush);
}

QFont Sheet::fontOf(Type type) const
{
    QFont font = m_style.font;
    font.setBold(type == Type::Strong || type == Type::Headline);
    font.setPixelSize(Style::textSize + (type == Type::Headline ? 5 : 0) - (type == Type::Note ? 1 : 0));
    return font;
}

void Sheet::text(const QRectF& rect, const QString& text, Type type, Qt::Alignment side,
                 const std::optional<QColor>& colour)
{
    const QFont font = fontOf(type);
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(printable(text), Qt::ElideRight, rect.width() + 1);
    const double spare = rect.width() - metrics.horizontalAdvance(shown);
    const double indent = side.testFlag(Qt::AlignRight) ? spare : side.testFlag(Qt::AlignHCenter) ? spare / 2 : 0;
    m_painter.setFont(font);
    m_painter.setPen(colour.value_or(type == Type::Note ? m_style.muted : m_style.text));
    m_painter.drawText(QPointF(rect.left() + indent, rect.center().y() + 0.36 * font.pixelSize()), shown);
}

double Sheet::widthOf(const QString& text, Type type) const
{
    return QFontMetricsF(fontOf(type)).horizontalAdvance(text);
}

QStringList Sheet::wrapped(const QString& text, double width, Type type) const
{
    QTextLayout layout(text, fontOf(type));
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && !text.isEmpty(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

void Sheet::paragraph(QRectF& rect, const QString& text, Type type, Qt::Alignment side,
                      const std::optional<QColor>& colour)
{
    for (const QString& line : wrapped(text, rect.width(), type)) {
        if (rect.height() >= leadingOf(type) - 3) {
            this->text(cutTop(rect, leadingOf(type)), line, type, side, colour);
        }
    }
}

double Sheet::heightOf(const QString& text, double width, Type type) const
{
    return leadingOf(type) * static_cast<double>(wrapped(text, width, type).size());
}

void Sheet::caption(const QRectF& box, const QString& title, const QString& note)
{
    QRectF rest(box.left(), box.top() - lineHeight - 2, box.width(), lineHeight);
    text(cutLeft(rest, widthOf(title, Type::Strong), 8), title, Type::Strong);
    if (rest.width() >= std::min(widthOf(note, Type::Note), 80.0)) {
        text(rest, note, Type::Note);
    }
}

void Sheet::badge(const QRectF& rect, const QString& text, Qt::Alignment place)
{
    const QRectF room = rect.adjusted(5, 5, -5, -5);
    QRectF label(room.topLeft(), QSizeF(std::min(widthOf(text, Type::Note) + 12, room.width()), lineHeight));
    if (place.testFlag(Qt::AlignRight)) {
        label.moveRight(room.right());
    } else if (place.testFlag(Qt::AlignHCenter)) {
        label.moveLeft(room.center().x() - label.width() / 2);
    }
    if (place.testFlag(Qt::AlignBottom)) {
        label.moveBottom(room.bottom());
    }
    box(label, QColor(0, 0, 0, 185), 4);
    this->text(label, text, Type::Note, Qt::AlignHCenter, Qt::white);
}

std::vector<QRectF> Sheet::placesOf(const Legend& entries, const QRectF& rect) const
{

    std::vector<double> widths(entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        widths[i] = std::min(swatchWidth(entries[i]) + widthOf(entries[i].label), rect.width());
    }

    // As many columns as fit, each as wide as its widest entry.
    std::vector<double> columns;
    double whole = 0;
    for (std::size_t count = entries.size(); count > 0 && (columns.empty() || whole > rect.width() + 0.5); --count) {
        columns.assign(count, 0);
        for (std::size_t i = 0; i < entries.size(); ++i) {
            columns[i % count] = std::max(columns[i % count], widths[i]);
        }
        whole = std::reduce(columns.begin(), columns.end()) + legendSpacing * static_cast<double>(count - 1);
    }

    std::vector<QRectF> places;
    QPointF next(0, rect.top() - lineHeight);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (i % columns.size() == 0) {
            next = {rect.center().x() - whole / 2, next.y() + lineHeight};
        }
        places.emplace_back(next, QSizeF(widths[i], lineHeight));
        next.rx() += columns[i % columns.size()] + legendSpacing;
    }
    return places;
}

std::vector<QRectF> Sheet::legend(const QRectF& rect, const Legend& entries)
{
    std::vector<QRectF> places = placesOf(entries, rect);
    for (std::size_t i = 0; i < entries.size() && places[i].center().y() < rect.bottom(); ++i) {
        const LegendEntry& entry = entries[i];
        QRectF label = places[i];
        const QRectF swatch = cutLeft(label, swatchWidth(entry) - 6, 6);
        Ink ink = entry.ink;
        ink.colour = faded(ink.colour, entry.off ? 0.35 : 1);
        if (entry.line) {
            line({swatch.left(), swatch.center().y()}, {swatch.right(), swatch.center().y()}, ink);
        }
        if (entry.shape) {
            mark(swatch.center(), *entry.shape, ink);
        }
        // A run's figure comes after its name, and matters more.
        text(label, QFontMetricsF(fontOf(Type::Body)).elidedText(entry.label, Qt::ElideMiddle, label.width() + 1),
             Type::Body, Qt::AlignLeft, entry.off ? m_style.muted : m_style.text);
        if (entry.off) {
            line({label.left(), label.center().y()}, {label.right(), label.center().y()}, {m_style.muted, 1});
        }
    }
    return places;
}

double Sheet::heightOf(const Legend& entries, double width) const
{
    return entries.empty() ? 0 : placesOf(entries, QRectF(0, 0, width, 0)).back().bottom();
}

QSizeF Sheet::columnSizeOf(const Legend& entries) const
{
    double width = 0;
    for (const LegendEntry& entry : entries) {
        width = std::max(width, swatchWidth(entry) + widthOf(entry.label));
    }
    return {width, lineHeight * static_cast<double>(entries.size())};
}

QString printable(QString text)
{
    return text.removeIf([](QChar c) { return c.category() == QChar::Other_Control || c.isNonCharacter(); });
}

QString numberText(double value)
{
    const double size = std::abs(value);
    if (size >= 1e6 || (size < 0.1 && size > 0)) {
        return QLocale().toString(value, 'g', 3);
    }
    return QLocale().toString(value + 0.0, 'f', size >= 100 || size == 0 ? 0 : size >= 10 ? 1 : size >= 1 ? 2 : 3);
}

QString percentText(double fraction)
{
    const bool small = fraction > 0 && fraction < 0.01;
    return Text::tr("%1%").arg(QLocale().toString(100 * fraction, small ? 'g' : 'f', small ? 2 : 1));
}

} // namespace partface
