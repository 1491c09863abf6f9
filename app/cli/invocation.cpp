#include "app/cli/invocation.h"

#include "core/base/files.h"

#include <algorithm>

namespace partface::cli {
namespace {

constexpr QLatin1StringView outputValue("OUTPUT");

/// A number read by the same rules, and refused in the same words, as a parameter's.
double checkedNumber(const QString& option, const QString& text, Parameter::Kind kind, Range range)
{
    return Parameter{{"--" + option, {}, {}}, kind, range}.checked(text).toDouble();
}

InputError cannotWrite(const QString& path, const QString& cause)
{
    return InputError(Text::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), cause));
}

/// Refuses an output now, rather than after hours of work, unless files can be made in `folder`.
void requireWritable(const QFileInfo& folder, const QString& output)
{
    if (!folder.isDir() || !folder.isWritable()) {
        throw cannotWrite(
            output,
            Text::tr("%1 is not a folder that can be written in").arg(QDir::toNativeSeparators(folder.filePath())));
    }
}

} // namespace

QCommandLineOption outputOption(const QStringList& names, const QString& help)
{
    return {names, help, outputValue};
}

QStringList namesOf(const Options& options)
{
    QStringList names;
    for (const QCommandLineOption& option : options) {
        names << option.names();
    }
    return names;
}

Invocation::Invocation(const QString& command, const QStringList& arguments, Options options, Progress progress)
    : m_commandLine(QStringList{"partface", command} + arguments), m_options(std::move(options)),
      m_progress(std::move(progress))
{
    m_parser.addOptions(m_options);
    if (!m_parser.parse(m_commandLine.mid(1))) {
        throw UsageError(m_parser.errorText());
    }
    QStringList written;
    for (const QString& output : outputs()) {
        const QFileInfo file(output);
        if (output.isEmpty() || written.contains(file.absoluteFilePath())) {
            throw UsageError(Text::tr("Each output needs a file name of its own"));
        }
        if (file.isDir() || !file.dir().exists()) {
            throw cannotWrite(output,
                              file.isDir() ? Text::tr("it is a folder") : Text::tr("its folder does not exist"));
        }
        requireWritable(QFileInfo(file.path()), output);
        written << file.absoluteFilePath();
    }
}

QStringList Invocation::operands(qsizetype fewest, qsizetype most) const
{
    QStringList given = m_parser.positionalArguments();
    if (given.size() < fewest) {
        throw UsageError(Text::tr("A file or folder is missing from the command"));
    }
    if (given.size() > most) {
        throw UsageError(Text::tr("The argument \"%1\" was not expected").arg(given[most]));
    }
    return given;
}

bool Invocation::has(const QString& option) const
{
    const auto isNamed = [&](const QCommandLineOption& known) { return known.names().contains(option); };
    return std::ranges::any_of(m_options, isNamed) && m_parser.isSet(option);
}

QString Invocation::text(const QString& option) const
{
    return has(option) ? m_parser.value(option) : QString();
}

QStringList Invocation::texts(const QString& option) const
{
    return has(option) ? m_parser.values(option) : QStringList();
}

QString Invocation::required(const QString& option) const
{
    if (text(option).isEmpty()) {
        throw UsageError(Text::tr("--%1 is needed").arg(option));
    }
    return text(option);
}

std::optional<int> Invocation::integer(const QString& option, int least, int most) const
{
    if (!has(option)) {
        return std::nullopt;
    }
    return qRound(checkedNumber(option, text(option), Parameter::Kind::Integer, {double(least), double(most)}));
}

std::optional<double> Invocation::real(const QString& option, double least, double most) const
{
    if (!has(option)) {
        return std::nullopt;
    }
    return checkedNumber(option, text(option), Parameter::Kind::Real, {least, most});
}

QDir Invocation::outputFolder(const QString& option) const
{
    const QString path = required(option);
    QFileInfo nearest(QDir(path).absolutePath());
    while (!nearest.exists() && nearest.path() != nearest.filePath()) {
        nearest.setFile(nearest.path());
    }
    requireWritable(nearest, path);
    return path;
}

std::optional<std::vector<double>> Invocation::reals(const QString& option, double least, double most) const
{
    if (!has(option)) {
        return std::nullopt;
    }
    std::vector<double> numbers;
    for (const QString& part : texts(option).join(',').split(',')) {
        numbers.push_back(checkedNumber(option, part, Parameter::Kind::Real, {least, most}));
    }
    return numbers;
}

qsizetype Invocation::indexAmong(const QString& option, const QStringList& names) const
{
    Parameter parameter{{"--" + option, {}, {}}, Parameter::Kind::Choice};
    for (const QString& name : names) {
        parameter.choices.push_back({name, name});
    }
    return names.indexOf(parameter.checked(text(option)).toString());
}

void Invocation::forbidWith(const QString& option, const QStringList& others) const
{
    for (const QString& other : others) {
        if (has(option) && has(other)) {
            throw UsageError(Text::tr("--%1 cannot be used with --%2").arg(other, option));
        }
    }
}

void Invocation::forbidWithout(const QString& option, const QStringList& dependants) const
{
    for (const QString& dependant : dependants) {
        if (has(dependant) && !has(option)) {
            throw UsageError(Text::tr("--%1 needs --%2").arg(dependant, option));
        }
    }
}

Settings Invocation::settings(Settings base) const
{
    if (has("method") && text("method") != base.method) {
        base = {.method = text("method"), .seed = base.seed};
    }
    if (has("preset") && text("preset") != base.preset) {
        base.preset = text("preset");
        base.changes.clear();
    }
    // Refuses an unknown method or preset before any work is done.
    base.values();
    for (const QString& assignment : texts("set")) {
        if (!assignment.contains('=')) {
            throw UsageError(Text::tr("--set takes KEY=VALUE, not \"%1\"").arg(assignment));
        }
        base.set(assignment.section('=', 0, 0).trimmed(), assignment.section('=', 1));
    }
    if (has("seed")) {
        bool isNumber = false;
        base.seed = text("seed").toUInt(&isNumber);
        if (!isNumber) {
            throw UsageError(Text::tr("--seed is \"%1\", but must be a whole number from 0 to %2")
                                 .arg(text("seed"), QString::number(std::numeric_limits<quint32>::max())));
        }
    }
    if (has("threshold")) {
        base.threshold = real("threshold", 0, std::numeric_limits<double>::max());
    }
    return base;
}

QStringList Invocation::outputs() const
{
    QStringList paths;
    for (const QCommandLineOption& option : m_options) {
        if (option.valueName() == outputValue && m_parser.isSet(option)) {
            paths << m_parser.value(option);
        }
    }
    return paths;
}

void Invocation::protect(const QStringList& paths)
{
    m_inputs << paths;
    for (const QString& output : outputs()) {
        refuseOverwriting(output, paths);
    }
}

void Invocation::protect(const ImageSet& items)
{
    QStringList paths;
    for (const Item& item : items) {
        paths << item.path;
        for (const Cover& cover : item.edits.covers) {
            paths << cover.picture;
        }
    }
    paths.removeDuplicates();
    paths.removeAll(QString());
    protect(paths);
}

} // namespace partface::cli
