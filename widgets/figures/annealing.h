#pragma once

#include "widgets/figures/face_pair.h"
#include "widgets/figures/plot.h"

namespace partface {

/// What is picked out on the annealing panes.
struct Spotlight {
    std::optional<int> keypoint{}; ///< An index into Matches::probe.
    std::optional<QPoint> cell{};  ///< A column and a row of the correspondence matrix.
};

/// The panes of one annealing trace. It keeps what stays the same from frame to frame.
class Annealing {
public:
    /// The comparison must have a trace: see hasTrace().
    explicit Annealing(const ComparisonPtr& comparison);

    const FacePair& faces() const { return m_faces; }
    const Trace& trace() const { return *m_faces.explanation().trace; }
    int frameCount() const { return static_cast<int>(trace().frames.size()); }

    /// Where the warp of a frame puts the probe point of a row of the matrix.
    cv::Point2d probePoint(int frame, int row) const;
    cv::Point2d galleryPoint(int column) const;

    static Legend pointsLegend(const Style& style);
    void paintPoints(Sheet& sheet, const QRectF& box, int frame, const Spotlight& spotlight = {}) const;
    void paintMatrix(Sheet& sheet, const QRectF& box, int frame, const Spotlight& spotlight) const;
    /// GUI thread only.
    void paintEnergy(Sheet& sheet, const QRectF& rect, int frame) const;

private:
    void paintBackdrop(Sheet& sheet, const Picture& picture, const QRectF& box) const;
    void paintMarks(Sheet& sheet, const Picture& picture, double radius, int frame, const Spotlight& spotlight) const;
    std::optional<QPoint> litCell(int frame, const Spotlight& spotlight) const;

    FacePair m_faces;
    mutable std::optional<DrawnPlot> m_energy;
    mutable QImage m_backdrop; ///< The faint gallery face as the screen last showed it, and what that depended on.
    mutable std::tuple<QRectF, QTransform, QColor, double> m_backdropPlace;
};

bool hasTrace(const Explanation& explanation);

} // namespace partface
