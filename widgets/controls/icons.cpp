#include "widgets/controls/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace partface {
namespace {

/// On a square of 16 units.
QPainterPath outlineOf(Glyph glyph)
{
    QPainterPath path;
    const auto line = [&](const QList<QPointF>& points) { path.addPolygon(points); };
    switch (glyph) {
    case Glyph::Reset:
        path.arcMoveTo(3.5, 3.5, 9.5, 9.5, 150);
        path.arcTo(3.5, 3.5, 9.5, 9.5, 150, -305);
        line({{3.5, 3}, {3.7, 6.3}, {7, 6}});
        break;
    case Glyph::Back:
        line({{7, 3.5}, {2.5, 8}, {7, 12.5}});
        line({{2.5, 8}, {13.5, 8}});
        break;
    case Glyph::Close:
        line({{4, 4}, {12, 12}});
        line({{12, 4}, {4, 12}});
        break;
    case Glyph::Add:
        line({{8, 3}, {8, 13}});
        line({{3, 8}, {13, 8}});
        break;
    case Glyph::Folder:
        line({{1.5, 3.5}, {6, 3.5}, {7.5, 5.5}, {14.5, 5.5}, {14.5, 13.5}, {1.5, 13.5}, {1.5, 3.5}});
        break;
    case Glyph::Export:
        line({{2.5, 9.5}, {2.5, 13.5}, {13.5, 13.5}, {13.5, 9.5}});
        line({{8, 10}, {8, 2.5}});
        line({{5, 5.5}, {8, 2.5}, {11, 5.5}});
        break;
    case Glyph::Play:
        line({{4.5, 2.5}, {13, 8}, {4.5, 13.5}, {4.5, 2.5}});
        break;
    case Glyph::Pause:
        line({{5.5, 3}, {5.5, 13}});
        line({{10.5, 3}, {10.5, 13}});
        break;
    case Glyph::First:
        line({{4, 4}, {4, 12}});
        line({{12, 4}, {8, 8}, {12, 12}});
        break;
    case Glyph::Previous:
        line({{10, 4}, {6, 8}, {10, 12}});
        break;
    case Glyph::Next:
        line({{6, 4}, {10, 8}, {6, 12}});
        break;
    case Glyph::Last:
        line({{12, 4}, {12, 12}});
        line({{4, 4}, {8, 8}, {4, 12}});
        break;
    case Glyph::Loop:
        line({{2.5, 7.5}, {2.5, 4.5}, {13.5, 4.5}, {11.5, 2.5}});
        line({{13.5, 8.5}, {13.5, 11.5}, {2.5, 11.5}, {4.5, 13.5}});
        break;
    case Glyph::FullScreen:
        line({{2.5, 6}, {2.5, 2.5}, {6, 2.5}});
        line({{10, 2.5}, {13.5, 2.5}, {13.5, 6}});
        line({{13.5, 10}, {13.5, 13.5}, {10, 13.5}});
        line({{6, 13.5}, {2.5, 13.5}, {2.5, 10}});
        break;
    case Glyph::Folded:
        line({{7, 4.5}, {10.5, 8}, {7, 11.5}});
        break;
    case Glyph::Unfolded:
        line({{4.5, 6.5}, {8, 10}, {11.5, 6.5}});
        break;
    case Glyph::Pin:
        line({{5, 2.5}, {11, 2.5}, {10, 3.5}, {10, 7}, {12.5, 9.5}, {3.5, 9.5}, {6, 7}, {6, 3.5}, {5, 2.5}});
        line({{8, 9.5}, {8, 14.5}});
        break;
    }
    return path;
}

class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : m_glyph(glyph) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.2 : 0.85);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 16.0, rect.height() / 16.0);
        painter->strokePath(outlineOf(m_glyph), QPen(QGuiApplication::palette().windowText(), 1.3, Qt::SolidLine,
                                                     Qt::RoundCap, Qt::RoundJoin));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        paint(&painter, drawn.rect(), mode, state);
        return drawn;
    }

    QIconEngine* clone() const override { return new GlyphEngine(m_glyph); }

private:
    Glyph m_glyph;
};

} // namespace

QIcon iconOf(Glyph glyph)
{
    return QIcon(new GlyphEngine(glyph));
}

} // namespace partface
