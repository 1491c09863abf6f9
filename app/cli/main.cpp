#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/figure_output.h"
#include "app/language.h"
#include "core/base/parallel.h"
#include "core/base/version.h"
#include "core/methods/table.h"

#include <algorithm>
#include <array>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace partface::cli {
namespace {

struct CommandRow {
    const char* name;
    Command (*make)();
};

constexpr std::array commandRows{
    CommandRow{"match", matchCommand},         CommandRow{"identify", identifyCommand},
    CommandRow{"sample", sampleCommand},       CommandRow{"enroll", enrollCommand},
    CommandRow{"evaluate", evaluateCommand},   CommandRow{"metrics", metricsCommand},
    CommandRow{"sweep", sweepCommand},         CommandRow{"occlusion", occlusionCommand},
    CommandRow{"merge", mergeCommand},         CommandRow{"split", splitCommand},
    CommandRow{"reproduce", reproduceCommand}, CommandRow{"parameters", parametersCommand},
    CommandRow{"generic", genericCommand},
};

Options commonOptions()
{
    QStringList methodNames;
    for (const Method& method : methods()) {
        methodNames << method.name;
    }
    QStringList presetNames;
    for (const Preset& preset : presets()) {
        presetNames << preset.name;
    }
    return {
        {"method", Text::tr("One of %1. The first is the default.").arg(methodNames.join(", ")), "NAME"},
        {"preset", Text::tr("One of %1.").arg(presetNames.join(", ")), "NAME"},
        {"set", Text::tr("Changes a parameter; may be repeated. \"partface parameters\" lists them."), "KEY=VALUE"},
        {"seed", Text::tr("Decides every random choice. The default is 0."), "N"},
        {"threads", Text::tr("Uses at most this many threads. Results do not depend on it."), "N"},
        {"json", Text::tr("Prints JSON in place of a table.")},
        {{"h", "help"}, Text::tr("Shows this help.")},
    };
}

void printOverview()
{
    print(Text::tr("partface shows why a partial or covered face does or does not match."));
    print('\n' + Text::tr("Usage: partface COMMAND [options]") + '\n');
    Table table;
    for (const CommandRow& row : commandRows) {
        table.append(QStringList{row.name, row.make().summary});
    }
    print(table, "  ");
    print('\n' + Text::tr("\"partface COMMAND --help\" gives a command's options. To start, try \"partface sample\".\n"
                          "Every command takes --method, --preset, --set KEY=VALUE, --seed, --threads and --json.\n"
                          "The exit status is 0 for a result, 1 for bad input and 2 for bad usage."));
}

void printUsage(const QString& name, const Command& command, const Options& options)
{
    print(command.summary + "\n\n" + Text::tr("Usage:"));
    for (const QString& form : command.usage) {
        print(QString("  partface %1 %2").arg(name, form));
    }
    QCommandLineParser parser;
    parser.addOptions(options);
    print(parser.helpText().section('\n', 1) + (command.notes.isEmpty() ? QString() : '\n' + command.notes));
}

/// Takes the command's name out of the arguments. Common options may come before it.
QString takeCommandName(QStringList& arguments)
{
    const QStringList withValues{"--method", "--preset", "--set", "--seed", "--threads"};
    for (qsizetype i = 0; i < arguments.size(); i += withValues.contains(arguments[i]) ? 2 : 1) {
        if (!arguments[i].startsWith('-')) {
            return arguments.takeAt(i);
        }
    }
    return {};
}

void dispatch(const QString& name, const QStringList& arguments)
{
    const bool wantsHelp = arguments.contains("--help") || arguments.contains("-h");
    if (name.isEmpty() && (wantsHelp || arguments == QStringList{"--version"})) {
        wantsHelp ? printOverview() : print("partface " + version());
        return;
    }
    const auto row = std::ranges::find(commandRows, name, [](const CommandRow& each) { return QString(each.name); });
    if (row == commandRows.end()) {
        QStringList names;
        for (const CommandRow& each : commandRows) {
            names << each.name;
        }
        throw UsageError(name.isEmpty()
                             ? Text::tr("A command is needed: %1").arg(names.join(", "))
                             : Text::tr("There is no command \"%1\". The commands are %2").arg(name, names.join(", ")));
    }
    const Command command = row->make();
    const Options options = command.options + commonOptions();
    if (wantsHelp) {
        printUsage(name, command, options);
        return;
    }
    Invocation call(name, arguments, options, consoleProgress());
    if (const std::optional<int> threads = call.integer("threads", 1, 4096)) {
        setThreadLimit(*threads);
    }
    command.run(call);
}

int statusOf(QStringList arguments)
{
    QString name = takeCommandName(arguments);
    if (name == "help") {
        name = takeCommandName(arguments);
        arguments << "--help";
    }
    try {
        dispatch(name, arguments);
        finishOutput();
        return 0;
    } catch (const UsageError& error) {
        warn(error.message());
        const bool known = std::ranges::any_of(commandRows, [&](const CommandRow& row) { return name == row.name; });
        warn(Text::tr("See \"%1 --help\"").arg(known ? "partface " + name : "partface"));
        return 2;
    } catch (const Cancelled&) {
        warn(Text::tr("Stopped"));
        return 130;
    } catch (const std::bad_alloc&) {
        warn(Text::tr("There is not enough memory for this input"));
        return 1;
    } catch (const std::exception& error) {
        warn(QString::fromUtf8(error.what()));
        return 1;
    }
}

} // namespace
} // namespace partface::cli

int main(int argc, char** argv)
{
#ifdef __GLIBC__
    // Otherwise each image's buffers go back to the kernel and are faulted in again, which is a sixth of an enrolment.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
    const auto application = partface::cli::makeApplication(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    partface::Language language;
    // JSON and the manual's page are the same on every system.
    language.choose(arguments.contains("--json") || arguments.contains("--markdown") ? "en" : "");
    return partface::cli::statusOf(arguments);
}
