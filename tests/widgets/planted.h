#pragma once

#include "core/pipeline/results.h"
#include "widgets/figures/curve_figures.h"
#include "widgets/views/figure_view.h"

#include <QTest>

#include <gmock/gmock.h>

namespace partface::test {

/// Five probe keypoints, of which 0 to 2 are kept, 3 is an outlier and 4 is rejected; each has its gallery keypoint
/// four pixels to the right. It has every other part too: ten frames, three cells, two terms and four regions.
Comparison plantedComparison();

inline ComparisonPtr shared(const Comparison& comparison)
{
    return std::make_shared<Comparison>(comparison);
}

/// Three probes (of c, a and b) against a, b and c. The probe of b is closest to c, and its mate comes second.
EvaluationPtr plantedEvaluation();
Run plantedRun(const QString& name = QStringLiteral("planted"));

/// Shows a widget at a known size, with the keyboard's focus.
void present(QWidget& widget, QSize size = {900, 560});

QPoint pixelAt(const FigureView& view, Role role, QPointF point, int index = 0);
void clickAt(FigureView& view, Role role, QPointF point, int index = 0);
void hoverAt(FigureView& view, Role role, QPointF point);
void dragBetween(FigureView& view, Role role, QPointF from, QPointF to);

/// The SVG of a figure, and the words in it.
QByteArray svgOf(const Figure& figure);
std::string wordsOf(const Figure& figure);
std::string wordsOf(const FigureView& view);

/// How many pixels are close to this colour.
int countOf(const QImage& image, const QColor& colour);

} // namespace partface::test
