#include "app/gui/workbench.h"
#include "app/language.h"
#include "core/base/text.h"
#include "core/base/version.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QStandardPaths>

namespace {

/// Ends the program when the command line asks for help or is wrong.
QStringList pathsAskedFor()
{
    partface::Language language;
    language.choose(QSettings().value("language").toString());
    QCommandLineParser parser;
    parser.setApplicationDescription(partface::Text::tr("Shows why a partial or covered face does or does not match."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "path", partface::Text::tr("A project, a gallery or probes. The default is the sample."), "[path...]");
    parser.process(QApplication::arguments());
    return parser.positionalArguments();
}

} // namespace

int main(int argc, char** argv)
{
    using namespace partface;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("partface");
    QApplication::setApplicationName("partface");
    QApplication::setApplicationDisplayName("partface");
    QApplication::setApplicationVersion(version());
    QApplication::setDesktopFileName("partface");
    QApplication::setWindowIcon(QIcon(":/icons/partface.svg"));

    const Workbench workbench(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery",
                              pathsAskedFor());
    return QApplication::exec();
}
