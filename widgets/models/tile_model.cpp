#include "widgets/models/tile_model.h"

#include "core/dataset/item_text.h"
#include "widgets/controls/labels.h"

#include <QFileInfo>

namespace partface {

void TileModel::setTiles(std::size_t count, Maker maker)
{
    if (static_cast<int>(count) != m_count) {
        beginResetModel();
        m_count = static_cast<int>(count);
        m_maker = std::move(maker);
        endResetModel();
        return;
    }
    m_maker = std::move(maker);
    if (m_count > 0) {
        emit dataChanged(index(0), index(m_count - 1));
    }
}

QVariant TileModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index) || !index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return tile(index.row()).caption;
    case Qt::ToolTipRole:
        return plainTip(tile(index.row()).tip);
    case Qt::AccessibleTextRole:
        return tile(index.row()).tip;
    default:
        return {};
    }
}

QString captionOf(const Item& item)
{
    const QString file = QFileInfo(item.path).fileName();
    const QString edits = describeEdits(item.edits);
    return edits.isEmpty() ? file : file + QStringLiteral(", ") + edits;
}

} // namespace partface
