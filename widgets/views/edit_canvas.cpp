#include "widgets/views/edit_canvas.h"

#include "core/dataset/covers.h"

#include <QApplication>
#include <QtMath>

namespace partface {
namespace {

constexpr double leastBoxSide = 6;

/// The handle that turns a crop, just inside its top edge.
QPointF turnHandleOf(const Region& box)
{
    const QPolygonF outline = outlineOf(box);
    return 0.42 * (outline[0] + outline[1]) + 0.16 * toQt(box.centre);
}

Region regionOfCover(const cv::Rect2d& box, QSizeF size)
{
    const cv::Point2d centre = (box.tl() + box.br()) / 2;
    return {{centre.x * size.width() - 0.5, centre.y * size.height() - 0.5},
            {box.width * size.width(), box.height * size.height()}};
}

/// The patch shows the face turned one way, so its box lies on the face turned the other.
Region regionOfCrop(const Crop& crop, QSizeF size)
{
    Region region = regionOfCover({crop.centre - cv::Point2d(crop.size) / 2, crop.size}, size);
    region.degrees = -crop.degrees;
    return region;
}

void paintHandles(Sheet& sheet, const Picture& picture, const Region& box, bool turns)
{
    const Ink ink{onPhoto::good, 1.6, Qt::SolidLine, true};
    const QPolygonF outline = picture.toSheet().map(outlineOf(box));
    sheet.line(outline, ink);
    for (int corner = 0; corner < 4; ++corner) {
        sheet.mark(outline[corner], Shape::Square, ink, 4);
    }
    if (turns) {
        const QPointF handle = picture.toSheet().map(turnHandleOf(box));
        sheet.line((outline[0] + outline[1]) / 2, handle, ink);
        sheet.mark(handle, Shape::Dot, ink, 5);
    }
}

} // namespace

EditCanvas::EditCanvas(QWidget* parent) : FigureView(parent), m_look(standardCover(Cover::Shape::Block))
{
    setPlaceholder(tr("Choose a probe to crop it or to cover parts of it."));
    setTool(Tool::Crop);
}

void EditCanvas::setProbe(const FacePtr& uncropped, const Edits& edits)
{
    m_photo = uncropped ? photoOf(*uncropped) : Photo();
    if (!uncropped) {
        m_drag.reset();
    }
    if (!m_drag) {
        m_edits = edits;
    }
    refresh();
}

void EditCanvas::change(const Edits& edits, bool finished)
{
    m_edits = edits;
    refresh();
    emit edited(Edits(m_edits), finished);
}

void EditCanvas::setTool(Tool tool)
{
    m_tool = tool;
    m_drag.reset();
    m_brushAt.reset();
    introduce(tr("Probe being edited"), tool == Tool::Paint ? tr("Arrows: move · Shift+arrows: paint · Del: remove")
                                                            : tr("Arrows: move · Shift+arrows: resize · Del: remove"));
    refresh();
}

void EditCanvas::place()
{
    if (m_tool != Tool::Paint && !box() && figure()) {
        setBox(regionOfCover(m_tool == Tool::Crop ? cv::Rect2d(0.15, 0.15, 0.7, 0.7) : freshCover().box,
                             m_photo.extent.size()));
        change(m_edits);
    }
}

void EditCanvas::setFill(Cover::Fill fill, int shade)
{
    m_look.fill = fill;
    m_look.shade = shade;
    if (!m_edits.covers.empty() && m_edits.covers.back().shape == shape()) {
        m_edits.covers.back().fill = fill;
        m_edits.covers.back().shade = shade;
        change(m_edits);
    }
}

void EditCanvas::setBrush(double brush)
{
    m_look.brush = brush;
    refresh();
}

Cover::Shape EditCanvas::shape() const
{
    return m_tool == Tool::Paint        ? Cover::Shape::Stroke
           : m_tool == Tool::Sunglasses ? Cover::Shape::Sunglasses
           : m_tool == Tool::Mask       ? Cover::Shape::Mask
                                        : Cover::Shape::Block;
}

Cover EditCanvas::freshCover() const
{
    Cover cover = standardCover(shape());
    if (m_tool == Tool::Paint || m_tool == Tool::Block) {
        cover.fill = m_look.fill;
        cover.shade = m_look.shade;
        cover.brush = m_look.brush;
    }
    return cover;
}

cv::Point2d EditCanvas::fractionOf(QPointF point) const
{
    return {std::clamp((point.x() + 0.5) / m_photo.extent.width(), 0.0, 1.0),
            std::clamp((point.y() + 0.5) / m_photo.extent.height(), 0.0, 1.0)};
}

std::optional<Region> EditCanvas::box() const
{
    if (m_tool == Tool::Crop) {
        return m_edits.crop ? std::optional(regionOfCrop(*m_edits.crop, m_photo.extent.size())) : std::nullopt;
    }
    const auto cover = std::ranges::find(m_edits.covers.rbegin(), m_edits.covers.rend(), shape(), &Cover::shape);
    return m_tool == Tool::Paint || cover == m_edits.covers.rend()
               ? std::nullopt
               : std::optional(regionOfCover(cover->box, m_photo.extent.size()));
}

void EditCanvas::setBox(const Region& box)
{
    const cv::Point2d centre = fractionOf(toQt(box.centre));
    const auto share = [](double side, double whole) { return std::min(std::max(side, leastBoxSide) / whole, 1.5); };
    const cv::Size2d size(share(box.size.width, m_photo.extent.width()),
                          share(box.size.height, m_photo.extent.height()));
    if (m_tool == Tool::Crop) {
        m_edits.crop = Crop{centre, size, std::remainder(-box.degrees, 360) + 0.0, m_edits.crop.value_or(Crop()).scale};
        return;
    }
    const auto cover = std::ranges::find(m_edits.covers.rbegin(), m_edits.covers.rend(), shape(), &Cover::shape);
    (cover == m_edits.covers.rend() ? m_edits.covers.emplace_back(freshCover()) : *cover).box = {
        centre - cv::Point2d(size) / 2, size};
}

EditCanvas::Drag EditCanvas::dragFrom(const Hit& hit) const
{
    const std::optional<Region> held = box();
    if (!held) {
        return {m_tool == Tool::Paint ? Hold::Paint : Hold::Draw, hit, {}, hit.point};
    }
    const QPolygonF outline = outlineOf(*held);
    for (int corner = 0; corner < 4; ++corner) {
        if (reaches(hit, outline[corner])) {
            return {Hold::Resize, hit, *held, outline[(corner + 2) % 4]};
        }
    }
    if (m_tool == Tool::Crop && reaches(hit, turnHandleOf(*held))) {
        return {Hold::Turn, hit, *held, {}};
    }
    return outline.containsPoint(hit.point, Qt::OddEvenFill) ? Drag{Hold::Move, hit, *held, {}}
                                                             : Drag{Hold::Draw, hit, {}, hit.point};
}

bool EditCanvas::grip(const Hit& hit)
{
    m_drag = dragFrom(hit);
    if (m_drag->hold == Hold::Paint || (m_drag->hold == Hold::Draw && m_tool == Tool::Block)) {
        m_edits.covers.push_back(freshCover());
    }
    return true;
}

void EditCanvas::drag(const Hit& hit, bool finished)
{
    if (!m_drag) {
        return;
    }
    m_drag->moved = m_drag->moved || (hit.position - m_drag->start.position).manhattanLength() >=
                                         QApplication::startDragDistance() / 2.0;
    const Drag held = *m_drag;
    if (finished) {
        m_drag.reset();
    }
    Region next = held.box;
    if (held.hold == Hold::Paint) {
        std::vector<cv::Point2d>& stroke = m_edits.covers.back().stroke;
        if (stroke.empty() || cv::norm(stroke.back() - fractionOf(hit.point)) > 0.005) {
            stroke.push_back(fractionOf(hit.point));
        }
        m_brushAt = hit.point;
        change(m_edits, finished);
        return;
    }
    if (!held.moved) {
        if (!finished || held.hold != Hold::Draw || m_tool == Tool::Crop) {
            return;
        }
        next = {toCv(hit.point), box().value_or(regionOfCover(freshCover().box, m_photo.extent.size())).size};
    } else if (held.hold == Hold::Move) {
        next.centre += toCv(hit.point - held.start.point);
    } else if (held.hold == Hold::Turn) {
        next.degrees = std::round(90 - QLineF(toQt(next.centre), hit.point).angle());
    } else {
        const QPointF diagonal = QTransform().rotate(-next.degrees).map(hit.point - held.anchor);
        next.centre = toCv(hit.point + held.anchor) / 2;
        next.size = {std::abs(diagonal.x()), std::abs(diagonal.y())};
    }
    setBox(next);
    change(m_edits, finished);
}

QString EditCanvas::hover(const std::optional<Hit>& hit)
{
    if (m_tool == Tool::Paint) {
        m_brushAt = hit ? std::optional(hit->point) : std::nullopt;
        refresh();
    }
    if (hit) {
        constexpr std::array cursors{Qt::CrossCursor, Qt::SizeAllCursor, Qt::SizeFDiagCursor, Qt::OpenHandCursor,
                                     Qt::CrossCursor};
        setCursor(cursors[static_cast<int>(dragFrom(*hit).hold)]);
    }
    return {};
}

void EditCanvas::paintWithKey(QPoint step, bool down)
{
    const QPointF from = m_brushAt.value_or(m_photo.extent.center());
    const cv::Point2d to = fractionOf(from + 4 * QPointF(step));
    m_brushAt = QPointF(to.x * m_photo.extent.width() - 0.5, to.y * m_photo.extent.height() - 0.5);
    if (!down) {
        refresh();
        return;
    }
    if (m_edits.covers.empty() || m_edits.covers.back().stroke.empty() ||
        cv::norm(m_edits.covers.back().stroke.back() - fractionOf(from)) > 1e-9) {
        m_edits.covers.emplace_back(freshCover()).stroke = {fractionOf(from)};
    }
    m_edits.covers.back().stroke.push_back(to);
    change(m_edits);
}

bool EditCanvas::key(int key, Qt::KeyboardModifiers modifiers)
{
    const std::optional<QPoint> step = arrow(key);
    std::optional<Region> held = box();
    if (m_drag) {
        return false;
    }
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        const auto cover = std::ranges::find(m_edits.covers.rbegin(), m_edits.covers.rend(), shape(), &Cover::shape);
        if (m_tool == Tool::Crop) {
            m_edits.crop.reset();
        } else if (cover != m_edits.covers.rend()) {
            m_edits.covers.erase(std::next(cover).base());
        }
        change(m_edits);
    } else if (step && m_tool == Tool::Paint) {
        paintWithKey(*step, modifiers.testFlag(Qt::ShiftModifier));
    } else if (held && nudge(*held, key, modifiers, 3)) {
        setBox(*held);
        change(m_edits);
    } else if (step || key == Qt::Key_Return) {
        place();
    } else {
        return false;
    }
    return true;
}

void EditCanvas::refresh()
{
    if (m_photo.image.isNull()) {
        setFigure(std::nullopt);
        return;
    }
    const QString hint = m_tool == Tool::Paint  ? tr("Drag to paint a cover.")
                         : m_tool != Tool::Crop ? tr("Click to place it. Drag it, or a corner.")
                         : m_edits.crop         ? tr("Drag the box, a corner, or the round handle.")
                                                : tr("Drag a box to keep only that part.");
    const auto draw = [hint, photo = m_photo, crop = m_edits.crop, held = box(), turns = m_tool == Tool::Crop,
                       brushAt = m_brushAt, brush = m_look.brush](Sheet& sheet, QRectF rect) {
        sheet.text(cutBottom(rect, lineHeight, 2), hint, Type::Note, Qt::AlignHCenter);
        const QRectF box = fitted(rect, photo.aspect());
        const Picture picture(sheet, box, framing(photo.extent, box, 0.03), Role::Probe);
        picture.show(photo);
        if (crop) {
            const QPolygonF kept = picture.toSheet().map(outlineOf(regionOfCrop(*crop, photo.extent.size())));
            sheet.fill(QPolygonF(picture.toSheet().mapRect(photo.extent) & box).subtracted(kept),
                       faded(Qt::black, 0.6));
        }
        if (held && sheet.style().overlays) {
            paintHandles(sheet, picture, *held, turns);
        }
        if (brushAt) {
            sheet.circle(picture(toCv(*brushAt)), brush * photo.extent.width() * picture.scale() / 2,
                         {onPhoto::good, 1.2, Qt::SolidLine, true});
        }
    };
    setFigure(Figure{QStringLiteral("edits"), accessibleName(), shaped(m_photo.aspect(), 1.2), draw, hint});
}

} // namespace partface
