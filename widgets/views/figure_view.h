#pragma once

#include "widgets/figures/figure.h"

#include <QWidget>

namespace partface {

struct Region;

/// Shows a figure in the colours of its palette, with zoom and pan by wheel, drag and keyboard. The base of every view.
class FigureView : public QWidget {
    Q_OBJECT

public:
    explicit FigureView(QWidget* parent = nullptr);

    /// What is on show, zoom included, ready to export; empty while the placeholder shows.
    std::optional<Figure> figure() const;
    void setFigure(std::optional<Figure> figure);

    /// What an empty view says. Every view has a sentence of its own to start with.
    void setPlaceholder(const QString& text);
    void setOverlaysVisible(bool visible);
    /// Dims the figure while a newer one is on its way.
    void setDimmed(bool dimmed);

    Zoom zoom() const { return m_zoom; }
    void setZoom(const Zoom& zoom);

    /// Where in the widget a point of a pane lies; empty when there is no such pane.
    std::optional<QPointF> positionOf(Role role, QPointF point, int index = 0) const;

    QSize sizeHint() const override { return {480, 320}; }
    QSize minimumSizeHint() const override { return {160, 110}; }

signals:
    void zoomChanged(const partface::Zoom& zoom);

protected:
    /// The pointer, in the coordinates of the pane under it.
    struct Hit {
        Role role = Role::Tile;
        int index = 0;
        QPointF point;
        QPointF position; ///< In the widget.
    };

    /// True takes the drag that follows; otherwise it pans.
    virtual bool grip(const Hit& /*hit*/) { return false; }
    virtual void drag(const Hit& /*hit*/, bool /*finished*/) {}
    virtual void click(const Hit& /*hit*/) {}
    /// Returns the tooltip, as plain text.
    virtual QString hover(const std::optional<Hit>& /*hit*/) { return {}; }
    /// True when the key was used.
    virtual bool key(int /*key*/, Qt::KeyboardModifiers /*modifiers*/) { return false; }

    std::optional<Pane> paneOf(Role role, int index = 0) const;
    /// A unit step for an arrow key.
    static std::optional<QPoint> arrow(int key);
    /// Arrows move a region by `step`, with Shift they resize it, and brackets turn it. True when the key was used.
    static bool nudge(Region& region, int key, Qt::KeyboardModifiers modifiers, double step);
    /// Whether the pointer is within easy reach of a point of the pane under it.
    bool reaches(const Hit& hit, QPointF point) const;
    /// Names the view for screen readers, and the keys that it shows while the keyboard is in use.
    void introduce(const QString& name, const QString& keys);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Press {
        Pane pane;
        QPointF position;
        Zoom zoom;
        bool gripped = false;
        bool moved = false;
    };

    static Hit hitOn(const Pane& pane, QPointF position);
    const std::vector<Pane>& panes() const;
    std::optional<Pane> paneAt(QPointF position) const;
    std::vector<Pane> paintFigure(QPainter& painter) const;
    bool showsKeys() const;
    void zoomBy(double factor, QPointF about = {0.5, 0.5});

    std::optional<Figure> m_figure;
    mutable std::optional<std::vector<Pane>> m_panes;
    std::optional<Press> m_press;
    QString m_placeholder;
    QString m_keys;
    QString m_tip;
    Zoom m_zoom;
    bool m_overlays = true;
    bool m_dimmed = false;
    bool m_byKeyboard = false;
};

} // namespace partface
