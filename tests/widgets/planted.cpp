#include "tests/widgets/planted.h"

#include "tests/support/sample_faces.h"
#include "widgets/export/export_figure.h"

#include <QXmlStreamReader>

namespace partface::test {
namespace {

Trace plantedTrace()
{
    Trace trace{{0, 1, 2, 3}, {0, 1, 2, 3}, {}};
    for (int i = 0; i < 10; ++i) {
        const float share = static_cast<float>(i) / 9;
        AnnealingFrame frame{100.0 - 10 * i, 1, {50.0 - 5 * i, 10, -20, -5, 1}, 3, {}, cv::Mat1f::eye(5, 5) * share};
        frame.warp.affine = similarity(0.5 + share / 2, 0, {46, 56}, {50, 56});
        std::swap(frame.correspondence(3, 3), frame.correspondence(3, 4));
        trace.frames.push_back(frame);
    }
    return trace;
}

Regions plantedRegions(const std::vector<Keypoint>& nodes)
{
    const Landmarks marks{{28, 50}, {64, 50}, {46, 70}, {46, 90}};
    Regions regions{marks, marks, {}, 0.125, {0.75, 0.05, 0.2}};
    for (int part = 0; part < 4; ++part) {
        const bool hidden = part == 0;
        const cv::Mat1f chances = cv::Mat1f::eye(5, 6);
        regions.regions.push_back({QStringLiteral("region"),
                                   14,
                                   14,
                                   nodes,
                                   nodes,
                                   {chances * 0.3, chances * 0.6, chances},
                                   {},
                                   0,
                                   hidden ? 0.0 : 1.0,
                                   hidden ? Masses() : Masses{0.4, 0.1, 0.5}});
    }
    return regions;
}

} // namespace

Comparison plantedComparison()
{
    Explanation parts{.score = Score(3.0),
                      .matches = Matches{{}, {}, {}, 0.8},
                      .alignment = Alignment(),
                      .trace = plantedTrace(),
                      .cells = std::vector<Cell>(),
                      .regions = {},
                      .terms = Terms{Terms::Rule::Sum, {{"a", "Shape", "", 1}, {"b", "Skin", "", 2}}}};
    parts.alignment->warp = parts.trace->frames.back().warp;
    for (const cv::Point2f at : {cv::Point2f(20, 20), {70, 25}, {45, 60}, {25, 95}, {70, 90}}) {
        const auto index = static_cast<int>(parts.matches->probe.size());
        const Fate fate = index < 3 ? Fate::Kept : index == 3 ? Fate::Outlier : Fate::Rejected;
        const cv::Point2f partner = at + cv::Point2f(4, 0);
        parts.matches->probe.push_back({at, 6, 30});
        parts.matches->gallery.push_back({partner, 6, 30});
        parts.matches->pairs.push_back({index, index, fate == Fate::Rejected ? 0.45F : 0.25F, 0.5F, fate, 1});
        if (fate == Fate::Kept) {
            parts.alignment->pairs.push_back({at, partner, 1});
        }
    }
    for (const Verdict verdict : {Verdict::For, Verdict::Against, Verdict::Covered}) {
        const float x = 10 + 20 * static_cast<float>(verdict);
        parts.cells->push_back({{{{x, 30}, {x + 20, 30}, {x + 20, 50}, {x, 50}}}, 0.5F, 0.5F, verdict});
    }
    parts.regions = plantedRegions(parts.matches->probe);
    return {
        {"probe.png", "ann"}, {"gallery.png", "ann"}, faceOf(samplePixels(0, 0)), faceOf(samplePixels(0, 1)), parts};
}

EvaluationPtr plantedEvaluation()
{
    Evaluation evaluation;
    evaluation.scores = {{{"c1", "c"}, {"a1", "a"}, {"b1", "b"}}, {{"a0", "a"}, {"b0", "b"}, {"c0", "c"}}, {}};
    for (const double distance : {9, 8, 2, 1, 7, 6, 5, 4, 3}) {
        evaluation.scores.cells.emplace_back(Score(distance));
    }
    return std::make_shared<Evaluation>(evaluation);
}

Run plantedRun(const QString& name)
{
    return {name, std::make_shared<Summary>(summarise(trialsOf(plantedEvaluation()->scores), {.resamples = 20}))};
}

void present(QWidget& widget, QSize size)
{
    widget.resize(size);
    widget.show();
    widget.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&widget));
}

QPoint pixelAt(const FigureView& view, Role role, QPointF point, int index)
{
    return view.positionOf(role, point, index).value().toPoint();
}

void clickAt(FigureView& view, Role role, QPointF point, int index)
{
    QTest::mouseClick(&view, Qt::LeftButton, {}, pixelAt(view, role, point, index));
}

void hoverAt(FigureView& view, Role role, QPointF point)
{
    const QPoint at = pixelAt(view, role, point);
    QMouseEvent move(QEvent::MouseMove, at, view.mapToGlobal(at), Qt::NoButton, Qt::NoButton, Qt::NoModifier);
    QCoreApplication::sendEvent(&view, &move);
}

void dragBetween(FigureView& view, Role role, QPointF from, QPointF to)
{
    const QPoint start = pixelAt(view, role, from);
    const QPoint end = pixelAt(view, role, to);
    QTest::mousePress(&view, Qt::LeftButton, {}, start);
    QTest::mouseMove(&view, (start + end) / 2);
    QTest::mouseMove(&view, end);
    QTest::mouseRelease(&view, Qt::LeftButton, {}, end);
}

QByteArray svgOf(const Figure& figure)
{
    return renderFile(figure, {}, FigureFormat::Svg, {});
}

std::string wordsOf(const Figure& figure)
{
    QStringList words;
    QXmlStreamReader reader(svgOf(figure));
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            words << reader.readElementText();
        }
    }
    EXPECT_FALSE(reader.hasError()) << qPrintable(reader.errorString());
    return words.join(u' ').toStdString();
}

std::string wordsOf(const FigureView& view)
{
    return wordsOf(view.figure().value());
}

int countOf(const QImage& image, const QColor& colour)
{
    const QImage rgb = image.convertToFormat(QImage::Format_RGB32);
    const auto* pixels = reinterpret_cast<const QRgb*>(rgb.constBits());
    return static_cast<int>(std::count_if(pixels, pixels + rgb.sizeInBytes() / 4, [wanted = colour.rgb()](QRgb pixel) {
        return std::abs(qRed(pixel) - qRed(wanted)) + std::abs(qGreen(pixel) - qGreen(wanted)) +
                   std::abs(qBlue(pixel) - qBlue(wanted)) <
               12;
    }));
}

} // namespace partface::test
