#include "app/gui/workbench.h"
#include "core/base/text.h"
#include "core/base/version.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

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

    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Shows why a partial or covered face does or does not match."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("path", Text::tr("A project, a gallery or probes. The default is the sample."),
                                 "[path...]");
    parser.process(application);

    const Workbench workbench(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery",
                              parser.positionalArguments());
    return QApplication::exec();
}
