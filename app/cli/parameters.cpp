#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/methods/table.h"

namespace partface::cli {
namespace {

QString allowedValues(const Parameter& parameter)
{
    QStringList names;
    for (const Choice& choice : parameter.choices) {
        names << choice.name;
    }
    if (parameter.kind == Parameter::Kind::Flag) {
        names = QStringList{"true", "false"};
    }
    return names.isEmpty() ? Text::tr("%1 to %2").arg(parameter.range.minimum).arg(parameter.range.maximum)
                           : names.join(", ");
}

QString stageName(Stage stage)
{
    return QStringList{"features", "learning", "matching"}.at(static_cast<int>(stage));
}

QJsonObject parametersJson(const Settings& settings)
{
    const Values values = settings.values();
    QJsonArray parameters;
    for (const ParameterGroup& group : methodNamed(settings.method).groups) {
        for (const Parameter& parameter : group.parameters) {
            QJsonObject json{{"key", parameter.key},
                             {"label", parameter.label},
                             {"help", parameter.help},
                             {"origin", parameter.origin},
                             {"stage", stageName(group.stage)},
                             {"value", QJsonValue::fromVariant(values[parameter.key])}};
            if (parameter.kind == Parameter::Kind::Real || parameter.kind == Parameter::Kind::Integer) {
                json["minimum"] = parameter.range.minimum;
                json["maximum"] = parameter.range.maximum;
            } else {
                json["choices"] = QJsonArray::fromStringList(allowedValues(parameter).split(", "));
            }
            parameters << json;
        }
    }
    return {{"method", settings.method}, {"preset", settings.preset}, {"parameters", parameters}};
}

void printParameters(const Settings& settings)
{
    const Method method = methodNamed(settings.method);
    const Values values = settings.values();
    print(method.name + ": " + method.summary);
    for (const ParameterGroup& group : method.groups) {
        print('\n' + group.title);
        for (const Parameter& parameter : group.parameters) {
            print(QString("  %1=%2  (%3)\n      %4")
                      .arg(parameter.key, values[parameter.key].toString(), allowedValues(parameter), parameter.help));
        }
    }
}

QString markdownRow(QStringList cells)
{
    return "| " + cells.replaceInStrings("|", "\\|").join(" | ") + " |";
}

/// The manual's page, which is in English whatever the language. A parameter is described where it first appears.
void printManualPage()
{
    print(QString(
        "# Parameters\n\nWritten by `partface parameters --markdown`. Change one with `--set key=value`, or with its "
        "slider.\nA change at the *features* or *learning* stage needs the gallery to be enrolled again. Lengths are "
        "in the\nworking frame, where a face is about 128 pixels. A parameter with no origin is our own."));
    QSet<QString> described;
    for (const Method& method : methods()) {
        const Values usual = Settings{.method = method.name}.values();
        const Values paper = Settings{.method = method.name, .preset = "paper"}.values();
        print("\n## " + method.name + "\n\n" + method.summary);
        if (method.threshold) {
            print("The default threshold is a distance of " + decimal(*method.threshold) + '.');
        }
        QStringList shared;
        QStringList rows;
        for (const ParameterGroup& group : method.groups) {
            for (const Parameter& parameter : group.parameters) {
                const QString& key = parameter.key;
                const QString row =
                    markdownRow({'`' + key + '`', usual[key].toString(), paper[key].toString(),
                                 allowedValues(parameter), stageName(group.stage), parameter.help, parameter.origin});
                if (described.contains(row)) {
                    shared << '`' + key + '`';
                } else {
                    rows << row;
                }
                described << row;
            }
        }
        if (!rows.isEmpty()) {
            print("\n| Key | Default | `paper` | Values | Stage | What it does | Origin "
                  "|\n|---|---|---|---|---|---|---|\n" +
                  rows.join('\n'));
        }
        if (!shared.isEmpty()) {
            print("\nAs above: " + shared.join(", ") + '.');
        }
    }
}

void runParameters(Invocation& call)
{
    call.operands(0, 0);
    const Settings settings = call.settings();
    if (call.has("markdown")) {
        printManualPage();
    } else if (call.has("json")) {
        print(parametersJson(settings));
    } else {
        printParameters(settings);
    }
}

} // namespace

Command parametersCommand()
{
    return {Text::tr("Lists a method's parameters, with their values and ranges."),
            {"[--method NAME] [--preset NAME]"},
            {{"markdown", Text::tr("Prints the manual's page on every method's parameters.")}},
            {},
            runParameters};
}

} // namespace partface::cli
