#include "app/cli/figure_output.h"

#include "app/cli/console.h"

#include <QApplication>
#include <QLoggingCategory>

namespace partface::cli {
namespace {

Zoom zoomOf(const Invocation& call)
{
    std::vector<double> numbers = call.reals("zoom", 0, Zoom::most).value_or(std::vector{1.0});
    if ((numbers.size() != 1 && numbers.size() != 3) || numbers[0] < 1) {
        throw UsageError(Text::tr("--zoom takes a factor of at least 1, or FACTOR,X,Y"));
    }
    numbers.resize(3, 0.5);
    return Zoom{numbers[0], {numbers[1], numbers[2]}}.held();
}

} // namespace

std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv)
{
    const QByteArrayList drawing{"--figure", "--animation", "--report", "reproduce"};
    if (std::none_of(argv + 1, argv + argc,
                     [&](const char* word) { return drawing.contains(QByteArray(word).split('=').front()); })) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // On starting, Qt warns of desktop folders that drawing has no use for.
    QLoggingCategory::defaultCategory()->setEnabled(QtWarningMsg, false);
    auto application = std::make_unique<QApplication>(argc, argv);
    QLoggingCategory::defaultCategory()->setEnabled(QtWarningMsg, true);
    return application;
}

Options figureOptions(const QStringList& layouts)
{
    return {outputOption({"figure"}, Text::tr("Draws the result as .png, .svg or .pdf.")),
            {"layout",
             Text::tr("What the figure shows: %1. The default is the first that applies.").arg(layouts.join(", ")),
             "NAME"},
            {"width", Text::tr("Of the figure, in millimetres. The default is 180; one column is 85."), "MM"},
            {"height", Text::tr("Of the figure, in millimetres. The default fits the figure."), "MM"},
            {"dpi", Text::tr("The resolution of a PNG or a GIF. The default is 300 for a figure."), "N"},
            {"font-size", Text::tr("Of the figure's text, in points. The default is 8."), "PT"},
            {"zoom", Text::tr("Enlarges pictures and curves round a point, given in fractions from the top left."),
             "FACTOR[,X,Y]"},
            {"no-overlays", Text::tr("Leaves the faces in the figure bare.")}};
}

void checkFigureOptions(const Invocation& call, const QStringList& layouts)
{
    call.forbidWithout("figure", {"layout", "zoom"});
    if (!call.has("animation")) {
        call.forbidWithout("figure", {"width", "height", "dpi", "font-size", "no-overlays"});
    }
    if (call.has("figure")) {
        figureFormatOf(call.text("figure"));
    }
    call.choice<int>("layout", layouts);
    pageOf(call);
    zoomOf(call);
}

Page pageOf(const Invocation& call, Page page)
{
    return {call.real("width", Page::leastSide, Page::mostSide).value_or(page.width),
            call.real("height", Page::leastSide, Page::mostSide),
            call.integer("dpi", Page::leastDots, Page::mostDots).value_or(page.dotsPerInch),
            call.real("font-size", Page::leastFont, Page::mostFont).value_or(page.fontPoints),
            !call.has("no-overlays")};
}

Origin originOf(const Invocation& call, const Options& outputs)
{
    Origin origin{{}, call.inputs()};
    const QStringList& words = call.commandLine();
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (words[i] == "--") {
            // The export's own options will follow, so operands must stop looking like options.
            for (const QString& operand : words.mid(i + 1)) {
                origin.command << (operand.startsWith('-') ? "./" + operand : operand);
            }
            break;
        }
        const auto option = std::ranges::find(outputs, words[i].section('=', 0, 0), [](const QCommandLineOption& each) {
            return QString("--" + each.names().back());
        });
        if (option == outputs.end()) {
            origin.command << words[i];
        } else if (!option->valueName().isEmpty() && !words[i].contains('=')) {
            ++i;
        }
    }
    return origin;
}

void writeFigure(const Invocation& call, const std::vector<Figure>& figures, const Origin& origin,
                 const std::optional<Figure>& standIn)
{
    if (!call.has("figure")) {
        return;
    }
    const auto found =
        call.has("layout") ? std::ranges::find(figures, call.text("layout"), &Figure::name) : figures.begin();
    if (found == figures.end()) {
        QStringList names;
        std::ranges::transform(figures, std::back_inserter(names), &Figure::name);
        const QString message = names.isEmpty() ? Text::tr("These results give nothing to draw")
                                                : Text::tr("These results have no \"%1\" layout. They have: %2")
                                                      .arg(call.text("layout"), names.join(", "));
        if (!standIn) {
            throw InputError(message);
        }
        warn(message);
    }
    Figure figure = found == figures.end() ? *standIn : *found;
    figure.zoom = zoomOf(call);
    exportFigure(figure, call.text("figure"), pageOf(call), origin);
}

QString reportCommand(const Invocation& call, const Origin& origin)
{
    return shellCommand(origin.command + QStringList{"--report", call.text("report")});
}

} // namespace partface::cli
