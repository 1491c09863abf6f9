#include "widgets/export/export_figure.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/version.h"
#include "widgets/figures/sheet.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace partface {
namespace {

constexpr double millimetresPerInch = 25.4;
constexpr double pageMargin = 4;

double unitsPerMillimetre(const Page& page)
{
    return 72 / millimetresPerInch * Style::textSize / page.fontPoints;
}

void checkWithin(const QString& what, double value, double least, double most)
{
    if (std::isnan(value) || value < least || value > most) {
        throw UsageError(Text::tr("%1 is %2, and must be from %3 to %4.").arg(what).arg(value).arg(least).arg(most));
    }
}

QString producer()
{
    return QStringLiteral("partface ") + version();
}

QByteArray svgOf(const Figure& figure, const Page& page, const QString& command)
{
    QBuffer buffer;
    const QSizeF size = sizeOf(figure, page);
    const QRectF units(QPointF(), size * unitsPerMillimetre(page));
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(254);
    generator.setSize((size * 10).toSize());
    generator.setViewBox(units);
    generator.setTitle(QStringLiteral("TITLE"));
    generator.setDescription(QStringLiteral("DESCRIPTION"));
    QPainter painter(&generator);
    paintPage(painter, units, figure, page);
    painter.end();
    // Whether Qt escapes these two depends on its version.
    const auto element = [](const char* name, const QString& text) {
        return QStringLiteral("<%1>%2</%1>").arg(QLatin1String(name), printable(text).toHtmlEscaped()).toUtf8();
    };
    return QByteArray(buffer.data())
        .replace("<title>TITLE</title>", element("title", figure.title))
        .replace("<desc>DESCRIPTION</desc>", element("desc", command) + '\n' + element("metadata", producer()))
        .replace("font-family=\"Arial\"", "font-family=\"Arial, Helvetica, sans-serif\"");
}

QByteArray pdfOf(const Figure& figure, const Page& page, const QString& command)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(QPageSize(sizeOf(figure, page), QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    writer.setTitle(figure.title);
    writer.setCreator(command.isEmpty() ? producer() : command);
    QPainter painter(&writer);
    paintPage(painter, QRectF(0, 0, writer.width(), writer.height()), figure, page);
    painter.end();
    return buffer.data();
}

QByteArray pngOf(const Figure& figure, const Page& page, const QString& command)
{
    QImage image = renderImage(figure, page);
    image.setText(QStringLiteral("Title"), figure.title);
    image.setText(QStringLiteral("Software"), producer());
    image.setText(QStringLiteral("Comment"), command);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

FigureFormat figureFormatOf(const QString& path)
{
    const qsizetype index = QStringList{QStringLiteral("png"), QStringLiteral("svg"), QStringLiteral("pdf")}.indexOf(
        QFileInfo(path).suffix().toLower());
    if (index < 0) {
        throw UsageError(Text::tr("%1: a figure's name must end in .png, .svg or .pdf.").arg(path));
    }
    return static_cast<FigureFormat>(index);
}

void checkPage(const Page& page)
{
    checkWithin(Text::tr("The width in millimetres"), page.width, Page::leastSide, Page::mostSide);
    checkWithin(Text::tr("The height in millimetres"), page.height.value_or(page.width), Page::leastSide,
                Page::mostSide);
    checkWithin(Text::tr("The resolution"), page.dotsPerInch, Page::leastDots, Page::mostDots);
    checkWithin(Text::tr("The font size"), page.fontPoints, Page::leastFont, Page::mostFont);
}

QSizeF sizeOf(const Figure& figure, const Page& page)
{
    checkPage(page);
    const double units = unitsPerMillimetre(page);
    const double natural = (figure.height(page.width * units - 2 * pageMargin) + 2 * pageMargin) / units;
    return {page.width, page.height.value_or(std::clamp(std::ceil(natural), Page::leastSide, Page::mostSide))};
}

QSize pixelSizeOf(const Figure& figure, const Page& page)
{
    return (sizeOf(figure, page) * page.dotsPerInch / millimetresPerInch).toSize();
}

void paintPage(QPainter& painter, const QRectF& target, const Figure& figure, const Page& page)
{
    const QRectF whole(QPointF(), sizeOf(figure, page) * unitsPerMillimetre(page));
    Style style = Style::paper();
    style.overlays = page.overlays;
    painter.save();
    painter.fillRect(target, style.page);
    painter.translate(target.topLeft());
    painter.scale(target.width() / whole.width(), target.width() / whole.width());
    figure.paint(painter, whole.adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin), style);
    painter.restore();
}

QImage renderImage(const Figure& figure, const Page& page)
{
    const QSize size = pixelSizeOf(figure, page);
    checkWithin(Text::tr("The image's size in megapixels"), 1e-6 * size.width() * size.height(), 0, 150);
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    paintPage(painter, image.rect(), figure, page);
    painter.end();
    image.setDotsPerMeterX(qRound(1000 * page.dotsPerInch / millimetresPerInch));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray renderFile(const Figure& figure, const Page& page, FigureFormat format, const QString& command)
{
    return (format == FigureFormat::Png ? pngOf : format == FigureFormat::Svg ? svgOf : pdfOf)(figure, page, command);
}

QString shellCommand(QStringList words)
{
    const QRegularExpression plain(QStringLiteral("\\A[\\w@%+=:,./-]+\\z"),
                                   QRegularExpression::UseUnicodePropertiesOption);
    for (QString& word : words) {
        if (!plain.match(word).hasMatch()) {
            word = u'\'' + word.replace(u'\'', QStringLiteral("'\\''")) + u'\'';
        }
    }
    return words.join(u' ');
}

QStringList pageArguments(const Page& page)
{
    QStringList words{QStringLiteral("--width"),     QString::number(page.width),
                      QStringLiteral("--dpi"),       QString::number(page.dotsPerInch),
                      QStringLiteral("--font-size"), QString::number(page.fontPoints)};
    if (page.height) {
        words << QStringLiteral("--height") << QString::number(*page.height);
    }
    if (!page.overlays) {
        words << QStringLiteral("--no-overlays");
    }
    return words;
}

namespace {

QString commandFor(const Figure& figure, const Page& page, const Origin& origin, const QString& path)
{
    if (origin.command.isEmpty()) {
        return {};
    }
    QStringList words = origin.command;
    words << QStringLiteral("--layout") << figure.name << figure.arguments;
    if (const Zoom& zoom = figure.zoom; zoom != Zoom()) {
        words << QStringLiteral("--zoom")
              << QStringLiteral("%1,%2,%3").arg(zoom.factor).arg(zoom.centre.x()).arg(zoom.centre.y());
    }
    return shellCommand(words << pageArguments(page) << QStringLiteral("--figure") << path);
}

} // namespace

void exportFigure(const Figure& figure, const QString& path, const Page& page, const Origin& origin)
{
    refuseOverwriting(path, origin.inputs);
    writeFile(path, renderFile(figure, page, figureFormatOf(path), commandFor(figure, page, origin, path)));
}

} // namespace partface
