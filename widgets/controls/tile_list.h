#pragma once

#include "widgets/models/tile_model.h"

#include <QListView>

namespace partface {

/// Thumbnails in a grid or in one row. It paints only those in view, so its length costs nothing.
class TileList : public QListView {
    Q_OBJECT

public:
    enum class Shape {
        Grid,     ///< One picture and a caption; several can be selected.
        Row,      ///< One picture, a caption and a note.
        PairsRow, ///< Two pictures, a caption and a note.
    };

    /// An item's picture: null when it is unreadable, and nothing while it is on its way.
    using PictureSource = std::function<std::optional<QImage>(const Item&)>;

    TileList(Shape shape, const QString& name, PictureSource source, QWidget* parent = nullptr);

    TileModel& tiles() { return *m_model; }
    /// What an empty list says.
    void setPlaceholder(const QString& text);
    void setDimmed(bool dimmed);

    /// Marks and shows a row, or none, and emits nothing. A selection of several that holds the row is kept.
    void showRow(std::optional<int> row);
    std::vector<int> selectedRows() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// By a click or the arrow keys.
    void rowChosen(int row);
    /// By a click or Enter.
    void rowOpened(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    class Delegate;

    QSize tileSize() const;
    void measureCaptions();
    bool wrapsCaptions() const;
    void fitGrid();
    void paintTile(QPainter& painter, const QStyleOptionViewItem& option, const Tile& tile) const;

    Shape m_shape;
    PictureSource m_source;
    TileModel* m_model;
    QString m_placeholder;
    int m_captionWidth = 0; ///< Of the longest among some that stand for all.
    bool m_dimmed = false;
};

} // namespace partface
