#include "widgets/views/figure_view.h"

#include "widgets/figures/picture.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

#include <cmath>

namespace partface {
namespace {

constexpr double viewMargin = 10;

constexpr double zoomStep = 1.4;

} // namespace

FigureView::FigureView(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

std::optional<Figure> FigureView::figure() const
{
    return m_figure && !m_figure->name.isEmpty() ? m_figure : std::nullopt;
}

void FigureView::setFigure(std::optional<Figure> figure)
{
    m_figure = std::move(figure);
    if (m_figure) {
        m_figure->zoom = m_zoom;
    }
    m_panes.reset();
    setAccessibleDescription(QStringList{m_figure ? m_figure->description : m_placeholder, m_keys}.join(u'\n'));
    update();
}

void FigureView::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    setFigure(m_figure);
}

void FigureView::setOverlaysVisible(bool visible)
{
    m_overlays = visible;
    m_panes.reset();
    update();
}

void FigureView::setDimmed(bool dimmed)
{
    m_dimmed = dimmed;
    update();
}

void FigureView::setZoom(const Zoom& zoom)
{
    if (const Zoom held = zoom.held(); held != m_zoom) {
        m_zoom = held;
        setFigure(m_figure);
        emit zoomChanged(m_zoom);
    }
}

void FigureView::zoomBy(double factor, QPointF about)
{
    const double next = std::clamp(m_zoom.factor * factor, 1.0, Zoom::most);
    setZoom({next, m_zoom.centre + (about - QPointF(0.5, 0.5)) * (1 / m_zoom.factor - 1 / next)});
}

std::optional<Pane> FigureView::paneOf(Role role, int index) const
{
    const auto pane =
        std::ranges::find_if(panes(), [&](const Pane& each) { return each.role == role && each.index == index; });
    return pane == panes().end() ? std::nullopt : std::optional(*pane);
}

std::optional<QPointF> FigureView::positionOf(Role role, QPointF point, int index) const
{
    const std::optional<Pane> pane = paneOf(role, index);
    return pane ? std::optional(pane->toSheet ? pane->toSheet(point) : pane->rect.center()) : std::nullopt;
}

std::optional<QPoint> FigureView::arrow(int key)
{
    const QPoint step((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    return step.isNull() ? std::nullopt : std::optional(step);
}

bool FigureView::nudge(Region& region, int key, Qt::KeyboardModifiers modifiers, double step)
{
    const std::optional<QPoint> direction = arrow(key);
    const int turn = (key == Qt::Key_BracketRight) - (key == Qt::Key_BracketLeft);
    region.degrees += 2 * turn;
    if (direction && modifiers.testFlag(Qt::ShiftModifier)) {
        region.size = {std::max(4 * step, region.size.width + step * direction->x()),
                       std::max(4 * step, region.size.height + step * direction->y())};
    } else if (direction) {
        region.centre += step * toCv(*direction);
    }
    return direction || turn != 0;
}

bool FigureView::reaches(const Hit& hit, QPointF point) const
{
    const std::optional<QPointF> position = positionOf(hit.role, point, hit.index);
    return position && QLineF(*position, hit.position).length() <= 12;
}

void FigureView::introduce(const QString& name, const QString& keys)
{
    setAccessibleName(name);
    m_keys = keys;
}

FigureView::Hit FigureView::hitOn(const Pane& pane, QPointF position)
{
    return {pane.role, pane.index, pane.toData ? pane.toData(position) : position, position};
}

const std::vector<Pane>& FigureView::panes() const
{
    if (!m_panes) {
        QImage nowhere(1, 1, QImage::Format_RGB32);
        QPainter painter(&nowhere);
        m_panes = paintFigure(painter);
    }
    return *m_panes;
}

std::optional<Pane> FigureView::paneAt(QPointF position) const
{
    // A near miss counts, since curves and handles often lie on a pane's very edge.
    for (const double slack : {0.0, 6.0}) {
        for (const Pane& pane : panes()) {
            if (pane.rect.adjusted(-slack, -slack, slack, slack).contains(position)) {
                return pane;
            }
        }
    }
    return std::nullopt;
}

std::vector<Pane> FigureView::paintFigure(QPainter& painter) const
{
    Style style = Style::of(palette());
    style.overlays = m_overlays;
    const QRectF room =
        QRectF(rect()).adjusted(viewMargin, viewMargin, -viewMargin, -viewMargin - (showsKeys() ? lineHeight : 0));
    return m_figure && room.isValid() ? m_figure->paint(painter, room, style) : std::vector<Pane>();
}

bool FigureView::showsKeys() const
{
    return m_byKeyboard && m_figure && !m_keys.isEmpty();
}

void FigureView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Style style = Style::of(palette());
    painter.fillRect(rect(), style.page);
    m_panes = paintFigure(painter);

    painter.setRenderHint(QPainter::Antialiasing);
    Sheet sheet(painter, style, {});
    if (!m_figure) {
        sentenceFigure(m_placeholder).draw(sheet, QRectF(rect()).adjusted(viewMargin, 0, -viewMargin, 0));
    } else if (m_dimmed) {
        painter.fillRect(rect(), faded(style.page, 0.45));
    }
    if (m_figure && m_zoom.factor > 1) {
        sheet.badge(rect(), tr("Zoom %1%. Press 0 to fit").arg(qRound(100 * m_zoom.factor)), Qt::AlignRight);
    }
    if (m_byKeyboard) {
        sheet.line(QRectF(rect()).adjusted(1, 1, -1, -1), {palette().color(QPalette::Highlight), 2});
    }
    if (showsKeys()) {
        sheet.badge(rect(), m_keys, Qt::AlignHCenter | Qt::AlignBottom);
    }
}

bool FigureView::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ToolTip:
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                           m_tip.isEmpty() ? m_tip : Qt::convertFromPlainText(m_tip, Qt::WhiteSpaceNormal), this);
        return true;
    case QEvent::Leave:
        m_tip = figure() ? hover(std::nullopt) : QString();
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut: {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        m_byKeyboard =
            event->type() == QEvent::FocusIn && (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason);
        m_panes.reset();
        break;
    }
    case QEvent::Resize:
        m_panes.reset();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void FigureView::mousePressEvent(QMouseEvent* event)
{

    m_press.reset();
    if (const std::optional<Pane> pane = paneAt(event->position())) {
        const Hit hit = hitOn(*pane, event->position());
        const bool left = event->button() == Qt::LeftButton;
        m_press = {
            .pane = *pane, .position = hit.position, .zoom = m_zoom, .gripped = left && grip(hit), .moved = !left};
        if (m_press->gripped) {
            drag(hit, false);
        }
    }
}

void FigureView::mouseMoveEvent(QMouseEvent* event)
{
    if (!figure()) {
        return;
    }
    if (!m_press) {
        const std::optional<Pane> pane = paneAt(event->position());
        setCursor(pane && pane->role == Role::Tile   ? Qt::PointingHandCursor
                  : pane && pane->role == Role::Plot ? Qt::CrossCursor
                                                     : Qt::ArrowCursor);
        m_tip = hover(pane ? std::optional(hitOn(*pane, event->position())) : std::nullopt);
        return;
    }
    const QPointF offset = event->position() - m_press->position;
    m_press->moved = m_press->moved || offset.manhattanLength() >= QApplication::startDragDistance();
    if (m_press->gripped) {
        drag(hitOn(m_press->pane, event->position()), false);
    } else if (m_press->moved && m_press->pane.zooms) {
        const QSizeF whole = m_press->pane.rect.size() * m_zoom.factor;
        setCursor(Qt::ClosedHandCursor);
        setZoom(
            {m_zoom.factor, m_press->zoom.centre - QPointF(offset.x() / whole.width(), offset.y() / whole.height())});
    }
}

void FigureView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    unsetCursor();
    if (!press || !figure()) {
        return;
    }
    if (press->gripped) {
        drag(hitOn(press->pane, event->position()), true);
    } else if (!press->moved) {
        click(hitOn(press->pane, event->position()));
    }
}

void FigureView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_zoom.factor > 1) {
        setZoom({});
    } else {
        mousePressEvent(event);
    }
}

void FigureView::wheelEvent(QWheelEvent* event)
{
    const std::optional<Pane> pane = paneAt(event->position());
    event->setAccepted(pane && pane->zooms);
    if (event->isAccepted() && !m_press) {
        const QPointF offset = event->position() - pane->rect.topLeft();
        zoomBy(std::pow(zoomStep, event->angleDelta().y() / 240.0),
               {offset.x() / pane->rect.width(), offset.y() / pane->rect.height()});
    }
}

void FigureView::keyPressEvent(QKeyEvent* event)
{
    const std::optional<QPoint> step = arrow(event->key());
    if (step && event->modifiers().testFlag(Qt::ControlModifier)) {
        setZoom({m_zoom.factor, m_zoom.centre + QPointF(*step) * 0.1 / m_zoom.factor});
    } else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal) {
        zoomBy(std::ranges::any_of(panes(), &Pane::zooms) ? zoomStep : 1);
    } else if (event->key() == Qt::Key_Minus) {
        zoomBy(1 / zoomStep);
    } else if (event->key() == Qt::Key_0) {
        setZoom({});
    } else if (!figure() || !key(event->key() == Qt::Key_Enter ? Qt::Key_Return : event->key(), event->modifiers())) {
        QWidget::keyPressEvent(event);
    }
}

} // namespace partface
