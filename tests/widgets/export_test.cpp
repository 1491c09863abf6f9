#include "core/base/files.h"
#include "tests/support/scratch_folder.h"
#include "tests/widgets/planted.h"
#include "widgets/export/animation.h"
#include "widgets/export/export_dialog.h"
#include "widgets/export/report.h"
#include "widgets/figures/boxes.h"
#include "widgets/figures/layouts.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QImageReader>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace partface::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Export, EveryLayoutLooksTheSameAsSvgAndAsPngEvenWhenZoomed)
{
    std::vector<Figure> figures = pairLayouts(shared(plantedComparison()), {.keypoint = 3});
    std::ranges::copy(curveLayouts({plantedRun()}, {-3, 2}), std::back_inserter(figures));
    EXPECT_EQ(figures.size(), 16);
    for (Figure& figure : figures) {
        figure.zoom = {2.5, {0.4, 0.3}};
        const QImage raster = renderImage(figure, {.dotsPerInch = 100});
        QImage drawn(raster.size(), raster.format());
        QPainter painter(&drawn);
        // Qt's own SVG reader takes one font name, and no list.
        const QByteArray family = QFontInfo(Style::paper().font).family().toUtf8();
        QSvgRenderer(svgOf(figure).replace("Arial, Helvetica, sans-serif", family)).render(&painter);
        painter.end();
        // Anything unclipped or misplaced would ink some square that is blank in the other.
        const auto coarse = [](const QImage& image) {
            return image.scaled(image.size() / 10, {}, Qt::SmoothTransformation);
        };
        const QImage a = coarse(raster);
        const QImage b = coarse(drawn);
        int worst = 0;
        for (int i = 0; i < a.width() * a.height(); ++i) {
            const QPoint at(i % a.width(), i / a.width());
            worst = std::max(worst, std::abs(qGray(a.pixel(at)) - qGray(b.pixel(at))));
        }
        EXPECT_LT(worst, 48) << qPrintable(figure.name);
    }
}

TEST(Export, AZoomedPlotStaysWithinItsAxesInSvg)
{
    Figure figure = *curveFigure(Curve::LinearRoc, {plantedRun()});
    figure.zoom = {4, {0.2, 0.2}};
    QImage image(900, 700, QImage::Format_RGB32);
    QPainter painter(&image);
    QSvgRenderer(svgOf(figure)).render(&painter);
    painter.end();
    EXPECT_GT(countOf(image, Style::paper().good), 100);
    EXPECT_EQ(countOf(image.copy(0, 0, 900, 25), Style::paper().good) +
                  countOf(image.copy(0, 0, 35, 700), Style::paper().good),
              0);
}

TEST(Export, ClippingKeepsExactlyWhatIsInside)
{
    const std::vector<QPolygonF> pieces =
        clipped(QList<QPointF>{{-10, 5}, {5, 5}, {5, 15}, {8, 15}, {8, 0}}, {0, 0, 10, 10});
    EXPECT_EQ(pieces,
              (std::vector<QPolygonF>{QList<QPointF>{{0, 5}, {5, 5}, {5, 10}}, QList<QPointF>{{8, 10}, {8, 0}}}));
}

TEST(Export, FilesHaveTheSizeAskedForAWhitePageAndTheirCommand)
{
    const ScratchFolder scratch;
    const Figure figure = pairLayouts(shared(plantedComparison())).back();
    const Page page{.width = 127, .height = 50.8, .dotsPerInch = 100};
    const Origin origin{{"partface", "match", "Ann's <1>.png", "b.png"}};
    const QPalette palette = QApplication::palette();
    QApplication::setPalette(QPalette(Qt::black));
    for (const char* name : {"f.PNG", "f.svg", "f.pdf"}) {
        exportFigure(figure, scratch.filePath(name), page, origin);
    }
    QApplication::setPalette(palette);

    const QImage png(scratch.filePath("f.PNG"));
    EXPECT_EQ(png.size(), QSize(500, 200));
    EXPECT_EQ(png.pixel(1, 1), qRgb(255, 255, 255));
    EXPECT_THAT(png.text("Comment").toStdString(),
                HasSubstr(R"(partface match 'Ann'\''s <1>.png' b.png --layout faces --width 127)"));
    EXPECT_THAT(readFile(scratch.filePath("f.svg"), 1 << 24).toStdString(),
                AllOf(HasSubstr(R"(width="127mm" height="50.8mm")"), HasSubstr("&lt;1&gt;.png")));
    EXPECT_THAT(readFile(scratch.filePath("f.pdf"), 1 << 24).toStdString(), HasSubstr("[0 0 360.000000 144.000000]"));
}

TEST(Export, BadRequestsAreRefusedAndNothingIsLost)
{
    const ScratchFolder scratch;
    const ComparisonPtr comparison = shared(plantedComparison());
    const Figure figure = pairLayouts(comparison).back();
    const QString input = scratch.put("face-002.png", "mine");
    EXPECT_THROW(exportFigure(figure, input, {}, {{}, {input}}), InputError);
    EXPECT_THROW(exportAnimation(comparison, scratch.filePath("face.png"), {}, {{}, {input}}), InputError);
    EXPECT_THROW(exportFigure(figure, scratch.filePath("f.jpg")), UsageError);
    EXPECT_THROW(exportFigure(figure, input, {.width = 1200, .dotsPerInch = 2400}), UsageError);
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(exportAnimation(comparison, scratch.filePath("a.gif"), {}, {}, {stop.get_token()}), Cancelled);
    EXPECT_EQ(readFile(input, 9), "mine");
    EXPECT_EQ(QDir(scratch.path()).entryList(QDir::Files).size(), 1);
}

TEST(Export, EveryLayoutIsSafeAtTheEndsOfThePagesRanges)
{
    for (const Figure& figure : pairLayouts(shared(plantedComparison()), {.keypoint = 0})) {
        for (const Page& page : {Page{20, 20, 36, 36}, Page{1200, 20, 36, 4}, Page{20, 1200, 36, 36}}) {
            const QByteArray svg = renderFile(figure, page, FigureFormat::Svg, {});
            EXPECT_FALSE(QString(svg).contains(QRegularExpression("[\" ,(]-?(nan|inf)[\" ,)]")))
                << qPrintable(figure.name);
        }
    }
}

TEST(Export, AnAnimationHasAFrameForEachIteration)
{
    const ScratchFolder scratch;
    const ComparisonPtr comparison = shared(plantedComparison());
    const Page page{.dotsPerInch = 60};
    exportAnimation(comparison, scratch.filePath("a.gif"), page, {{"partface", "sample"}});
    exportAnimation(comparison, scratch.filePath("a.png"), page);
    const QByteArray bytes = readFile(scratch.filePath("a.gif"), 1 << 24);
    EXPECT_EQ(bytes.indexOf("partface sample --width"), bytes.indexOf("NETSCAPE2.0") + 19);
    const qsizetype control = bytes.indexOf("\x21\xF9\x04\x05");
    ASSERT_GT(control, 0);
    EXPECT_LT(static_cast<uchar>(bytes[control + 6]), 2 << (bytes[10] & 7))
        << "the transparent index is off the palette";
    QImageReader gif(scratch.filePath("a.gif"));
    ASSERT_EQ(gif.imageCount(), 10);
    for (int number = 1; number <= 10; ++number) {
        const QImage frame = gif.read().convertToFormat(QImage::Format_RGB32);
        const QImage exact(scratch.filePath(QString::asprintf("a-%03d.png", number)));
        ASSERT_EQ(frame.size(), exact.size());
        const auto pixels = [](const QImage& image) {
            return cv::Mat(image.height(), image.width(), CV_8UC4, const_cast<uchar*>(image.constBits()));
        };
        EXPECT_GT(cv::PSNR(pixels(frame), pixels(exact)), 33) << number;
    }
}

TEST(Export, UsersNamesStayText)
{
    Comparison comparison = plantedComparison();
    comparison.probeItem.person = "<b>&\x01%1";
    EXPECT_THAT(wordsOf(pairLayouts(shared(comparison)).back()), HasSubstr("<b>&%1, probe.png"));
    const std::string report = matchReport(shared(comparison), {}, "partface match '<i>'").toStdString();
    EXPECT_THAT(report, AllOf(HasSubstr("&lt;b&gt;&amp;%1"), Not(HasSubstr("<b>")), Not(HasSubstr("<i>"))));
    EXPECT_THAT(evaluationReport({}, {plantedRun("<b>")}).toStdString(),
                AllOf(HasSubstr("66.7%"), Not(HasSubstr("<b>"))));
}

TEST(ExportDialog, ThePresetDecidesThePreviewTheClipboardAndTheFile)
{
    const ScratchFolder scratch;
    ExportDialog dialog(pairLayouts(shared(plantedComparison())), {});
    present(dialog);
    const FigureView& preview = *dialog.findChild<FigureView*>();
    QTest::keyClick(dialog.findChild<QComboBox*>("layout"), Qt::Key_End);
    QTest::keyClick(dialog.findChild<QComboBox*>("preset"), Qt::Key_Down);
    EXPECT_EQ(preview.figure()->name, "faces");
    QTest::mouseClick(dialog.findChild<QPushButton*>("copy"), Qt::LeftButton);
    EXPECT_EQ(QApplication::clipboard()->image().width(), 1004);
    EXPECT_FALSE(dialog.saveAs(scratch.filePath("missing/f.png")));
    EXPECT_TRUE(dialog.isVisible());
    EXPECT_TRUE(dialog.saveAs(scratch.filePath("f.png")));
    EXPECT_EQ(QImage(scratch.filePath("f.png")).width(), 1004);
}

} // namespace partface::test
