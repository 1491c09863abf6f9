#pragma once

#include "core/base/text.h"
#include "core/pipeline/pipeline.h"

#include <QCommandLineParser>
#include <QDir>

namespace partface::cli {

using Options = QList<QCommandLineOption>;

/// An option whose value is a file to write. It is checked against every input before any work is done.
QCommandLineOption outputOption(const QStringList& names, const QString& help);

QStringList namesOf(const Options& options);

/// One run of a command: its arguments, checked as they are read, and its pipeline. Readers throw UsageError.
class Invocation {
public:
    /// `arguments` are those after the command's name.
    Invocation(const QString& command, const QStringList& arguments, Options options, Progress progress);

    /// The whole command line, starting with "partface".
    const QStringList& commandLine() const { return m_commandLine; }

    QStringList operands(qsizetype fewest, qsizetype most = std::numeric_limits<qsizetype>::max()) const;

    /// False for an option that the command does not take.
    bool has(const QString& option) const;
    /// Empty when the option is absent.
    QString text(const QString& option) const;
    QStringList texts(const QString& option) const;
    QString required(const QString& option) const;
    std::optional<int> integer(const QString& option, int least, int most) const;
    std::optional<double> real(const QString& option, double least, double most) const;
    /// A folder to write in, which need not exist yet. Throws InputError when it could not be made or written in.
    QDir outputFolder(const QString& option) const;
    /// Numbers parted by commas.
    std::optional<std::vector<double>> reals(const QString& option, double least, double most) const;

    /// `names` are in the order of the enumerators.
    template <class Enum>
    std::optional<Enum> choice(const QString& option, const QStringList& names) const
    {
        return has(option) ? std::optional(static_cast<Enum>(indexAmong(option, names))) : std::nullopt;
    }

    /// Refuses `option` together with any of `others`.
    void forbidWith(const QString& option, const QStringList& others) const;
    /// Refuses each of `dependants` without `option`.
    void forbidWithout(const QString& option, const QStringList& dependants) const;

    /// --method, --preset, --set, --seed and --threshold, applied over `base`.
    Settings settings(Settings base = {}) const;

    /// Notes files that the command reads. Throws InputError when an output is one of them.
    void protect(const QStringList& paths);
    void protect(const ImageSet& items);
    const QStringList& inputs() const { return m_inputs; }

    Pipeline& pipeline() { return m_pipeline; }
    const Progress& progress() const { return m_progress; }

private:
    qsizetype indexAmong(const QString& option, const QStringList& names) const;
    QStringList outputs() const;

    QStringList m_commandLine;
    Options m_options;
    QCommandLineParser m_parser;
    QStringList m_inputs;
    Pipeline m_pipeline;
    Progress m_progress;
};

} // namespace partface::cli
