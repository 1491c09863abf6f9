#pragma once

#include "core/dataset/item.h"

#include <QAbstractListModel>

#include <functional>

namespace partface {

/// One thumbnail, or a pair of them, with its words.
struct Tile {
    enum class Tone { Plain, Good, Bad };

    /// A face that is already loaded, or else the item to load it from.
    struct Picture {
        Item item;
        FacePtr face{};
    };

    std::vector<Picture> pictures{};
    QString caption{};
    QString note{};  ///< A quieter second line.
    QString badge{}; ///< A few characters on the picture's corner.
    Tone tone = Tone::Plain;
    QString tip{}; ///< Plain text; also what a screen reader says.
};

/// A list of any length whose tiles are made only when they are looked at.
class TileModel : public QAbstractListModel {
    Q_OBJECT

public:
    using Maker = std::function<Tile(int row)>;
    using QAbstractListModel::QAbstractListModel;

    /// `maker` must own what it reads. With as many tiles as before, views keep their place and selection.
    void setTiles(std::size_t count, Maker maker);
    Tile tile(int row) const { return m_maker(row); }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    int m_count = 0;
    Maker m_maker;
};

/// The file's name and the edits, as in "03.png, sunglasses".
QString captionOf(const Item& item);

} // namespace partface
