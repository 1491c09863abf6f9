#pragma once

#include "core/dataset/item.h"
#include "widgets/views/figure_view.h"

#include <QImage>

namespace partface {

/// A whole photograph, on which the user clicks one of the faces found or drags a region.
class RegionPicker : public FigureView {
    Q_OBJECT

public:
    explicit RegionPicker(QWidget* parent = nullptr);

    /// `picture` is upright and may be reduced; `fileSize`, `found` and regions are in the file's own pixels.
    void setPhotograph(const QImage& picture, QSize fileSize, const std::vector<cv::RotatedRect>& found);
    /// With none, the largest face found is shown as the one in use.
    void setRegion(const std::optional<Region>& region);
    std::optional<Region> region() const { return m_region; }

signals:
    void regionChosen(const partface::Region& region);

protected:
    bool grip(const Hit& hit) override;
    void drag(const Hit& hit, bool finished) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;

private:
    std::optional<Region> inUse() const;
    void refresh();
    void choose(const Region& region);

    QImage m_picture;
    QSize m_fileSize;
    std::vector<Region> m_found;
    std::optional<Region> m_region;
    Hit m_start;
    std::optional<Region> m_before;
};

} // namespace partface
