#pragma once

#include "core/pipeline/results.h"
#include "widgets/figures/picture.h"

namespace partface {

/// A score matrix as a heat map, its rows and columns gathered by person so that mates form blocks on the diagonal.
/// A cell is a column and a row of the map. Where several share a pixel, the closest shows.
class ScoreMap {
public:
    /// The matrix must not be empty.
    explicit ScoreMap(EvaluationPtr evaluation);

    QSize size() const { return {static_cast<int>(m_images.size()), static_cast<int>(m_probes.size())}; }
    int probeAt(QPoint cell) const { return m_probes[cell.y()]; }
    int imageAt(QPoint cell) const { return m_images[cell.x()]; }
    QString textOf(QPoint cell) const;
    void paint(Sheet& sheet, QRectF rect, std::optional<QPoint> cell) const;

private:
    void drawPixels();

    EvaluationPtr m_evaluation;
    std::vector<int> m_probes;
    std::vector<int> m_images;
    QMap<QString, QRect> m_mates;
    QImage m_pixels;
    double m_near = 0;
    double m_far = 1;
};

Figure scoreMapFigure(const std::shared_ptr<const ScoreMap>& map, std::optional<QPoint> cell = {});

} // namespace partface
