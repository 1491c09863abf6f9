#include "widgets/controls/tile_list.h"

#include "widgets/controls/labels.h"
#include "widgets/figures/picture.h"
#include "widgets/figures/style.h"

#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace partface {
namespace {

constexpr QSize thumbnailSize(56, 64);
constexpr int tilePadding = 4;

void paintThumbnail(QPainter& painter, const QRect& rect, const std::optional<QImage>& picture, const Style& style)
{
    if (!picture || picture->isNull()) {
        painter.fillRect(rect, style.well);
        painter.setPen(style.bad);
        painter.drawText(rect, Qt::AlignCenter, picture ? QStringLiteral("!") : QString());
        return;
    }
    const qreal ratio = painter.device()->devicePixelRatioF();
    QImage fitted = picture->scaled(rect.size() * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(ratio);
    const QSize margin = (rect.size() - fitted.deviceIndependentSize().toSize()) / 2;
    painter.drawImage(rect.topLeft() + QPoint(margin.width(), margin.height()), fitted);
}

void paintBadge(QPainter& painter, QPoint corner, const Tile& tile, const Style& style)
{
    QFont font = smaller(painter.font());
    font.setBold(true);
    painter.setFont(font);
    const int height = painter.fontMetrics().height() + 1;
    const int width = std::max(height, painter.fontMetrics().horizontalAdvance(tile.badge) + 8);
    const QRect rect(corner.x() - width, corner.y(), width, height);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tile.tone == Tile::Tone::Good  ? style.good
                     : tile.tone == Tile::Tone::Bad ? style.bad
                                                    : faded(style.page, 0.8));
    const double radius = tile.tone == Tile::Tone::Bad ? 2 : height / 2.0;
    painter.drawRoundedRect(rect, radius, radius);
    painter.setPen(tile.tone == Tile::Tone::Plain ? style.muted : style.page);
    painter.drawText(rect, Qt::AlignCenter, tile.badge);
}

/// A name on two lines, broken at its last gap, so that "George_W_Bush" and "George_Robertson" differ at any width.
void paintWrappedCaption(QPainter& painter, const QRect& rect, const QString& caption)
{
    painter.setFont(smaller(painter.font()));
    const QFontMetrics metrics = painter.fontMetrics();
    const bool fits = metrics.elidedText(caption, Qt::ElideRight, rect.width()) == caption;
    const qsizetype gap = caption.lastIndexOf(QRegularExpression(QStringLiteral("(?<=.)[ _](?=.)")));
    const qsizetype end = fits ? caption.size() : gap > 0 ? gap : (caption.size() + 1) / 2;
    const QString first = metrics.elidedText(caption.left(end), Qt::ElideRight, rect.width());
    const QString second = metrics.elidedText(caption.mid(gap > 0 ? end + 1 : end), Qt::ElideRight, rect.width());
    painter.drawText(rect, Qt::AlignHCenter, first + u'\n' + second);
}

} // namespace

class TileList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(TileList* list) : QStyledItemDelegate(list), m_list(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        m_list->paintTile(*painter, option, m_list->m_model->tile(index.row()));
        painter->restore();
    }
    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_list->gridSize();
    }

private:
    TileList* m_list;
};

TileList::TileList(Shape shape, const QString& name, PictureSource source, QWidget* parent)
    : QListView(parent), m_shape(shape), m_source(std::move(source)), m_model(new TileModel(this))
{
    const bool grid = shape == Shape::Grid;
    setAccessibleName(name);
    setModel(m_model);
    setItemDelegate(new Delegate(this));
    setFrameShape(QFrame::NoFrame);
    setFlow(LeftToRight);
    setWrapping(grid);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setGridSize(tileSize());
    setSelectionMode(grid ? ExtendedSelection : SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(grid ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(grid ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    setSizePolicy(QSizePolicy::Expanding, grid ? QSizePolicy::Expanding : QSizePolicy::Fixed);
    verticalScrollBar()->setBackgroundRole(QPalette::Base);
    horizontalScrollBar()->setBackgroundRole(QPalette::Base);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(m_model, &TileModel::modelReset, this, [this] {
        m_captionWidth = 0;
        measureCaptions();
    });
    connect(m_model, &TileModel::dataChanged, this, &TileList::measureCaptions);
    connect(this, &QListView::pressed, this, [this](const QModelIndex& index) { emit rowChosen(index.row()); });
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) { emit rowOpened(index.row()); });
}

void TileList::setPlaceholder(const QString& text)
{
    if (std::exchange(m_placeholder, text) != text) {
        viewport()->update();
    }
}

void TileList::setDimmed(bool dimmed)
{
    if (std::exchange(m_dimmed, dimmed) != dimmed) {
        viewport()->update();
    }
}

void TileList::showRow(std::optional<int> row)
{
    const QModelIndex index = row ? m_model->index(*row) : QModelIndex();
    if (index != currentIndex() || !selectionModel()->isSelected(index)) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    }
}

std::vector<int> TileList::selectedRows() const
{
    std::vector<int> rows;
    for (const QModelIndex& index : selectedIndexes()) {
        rows.push_back(index.row());
    }
    return rows;
}

QSize TileList::sizeHint() const
{
    const int bar = style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    return {3 * (thumbnailSize.width() + 2 * tilePadding) + bar + 4,
            m_shape == Shape::Grid ? 3 * tileSize().height() : tileSize().height() + bar};
}

QSize TileList::minimumSizeHint() const
{
    return {2 * (thumbnailSize.width() + 2 * tilePadding) + 14,
            m_shape == Shape::Grid ? tileSize().height() : sizeHint().height()};
}

void TileList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (m_model->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap,
                         m_placeholder);
    }
}

void TileList::resizeEvent(QResizeEvent* event)
{
    fitGrid();
    QListView::resizeEvent(event);
}

void TileList::measureCaptions()
{
    // The first are on show, and some of the rest are looked at too.
    const int count = m_model->rowCount();
    for (int row = 0; row < count; row += row < 12 ? 1 : count / 24 + 1) {
        m_captionWidth = std::max(m_captionWidth, fontMetrics().horizontalAdvance(m_model->tile(row).caption));
    }
    fitGrid();
}

bool TileList::wrapsCaptions() const
{
    return m_shape == Shape::Grid && m_captionWidth > thumbnailSize.width() + 2;
}

void TileList::fitGrid()
{
    QSize size = tileSize();
    if (m_shape == Shape::Grid) {
        const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
        size.setWidth(room / std::max(1, room / size.width()));
    }
    if (size != gridSize()) {
        setGridSize(size);
    }
}

void TileList::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex before = currentIndex();
    if (before.isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit rowChosen(before.row());
        emit rowOpened(before.row());
        return;
    }
    QListView::keyPressEvent(event);
    if (currentIndex().isValid() && currentIndex() != before) {
        emit rowChosen(currentIndex().row());
    }
}

void TileList::wheelEvent(QWheelEvent* event)
{
    QScrollBar* bar = m_shape == Shape::Grid ? verticalScrollBar() : horizontalScrollBar();
    bar->setValue(bar->value() - event->angleDelta().y() - event->angleDelta().x());
}

QSize TileList::tileSize() const
{
    const int pictures = m_shape == Shape::PairsRow ? 2 : 1;
    const int lines = m_shape == Shape::Grid && !wrapsCaptions() ? 1 : 2;
    const int least = pictures * thumbnailSize.width();
    const int width = m_shape == Shape::Grid ? least : std::clamp(m_captionWidth, least + 20, least + 48);
    return {width + 2 * tilePadding, thumbnailSize.height() + lines * fontMetrics().height() + 2 * tilePadding};
}

void TileList::paintTile(QPainter& painter, const QStyleOptionViewItem& option, const Tile& tile) const
{
    const Style colours = Style::of(palette());
    painter.setRenderHint(QPainter::Antialiasing);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    if (selected || focused || option.state.testFlag(QStyle::State_MouseOver)) {
        painter.setPen(selected || focused ? QPen(palette().highlight(), focused ? 2 : 1) : QPen(Qt::NoPen));
        painter.setBrush(selected ? selectionWash(palette()) : palette().alternateBase());
        painter.drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 4, 4);
    }
    painter.setOpacity(m_dimmed ? 0.45 : 1);
    const int count = static_cast<int>(tile.pictures.size());
    QRect rect({option.rect.center().x() + 1 - count * thumbnailSize.width() / 2, option.rect.top() + tilePadding},
               thumbnailSize);
    for (const Tile::Picture& picture : tile.pictures) {
        paintThumbnail(painter, rect, picture.face ? imageOf(*picture.face) : m_source(picture.item), colours);
        rect.translate(thumbnailSize.width(), 0);
    }
    const QRect words = option.rect.adjusted(3, tilePadding + thumbnailSize.height() + 1, -3, 0);
    if (wrapsCaptions()) {
        painter.save();
        painter.setPen(palette().text().color());
        paintWrappedCaption(painter, words, tile.caption);
        painter.restore();
    } else {
        drawTwoLines(painter, words, palette(), tile.caption, m_shape == Shape::Grid ? QString() : tile.note,
                     Qt::AlignHCenter);
    }
    if (!tile.badge.isEmpty()) {
        paintBadge(painter, {rect.left() + 2, rect.top() - 1}, tile, colours);
    }
}

} // namespace partface
