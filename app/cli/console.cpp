#include "app/cli/console.h"

#include "core/base/text.h"

#include <QDir>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QRegularExpression>

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <cstdio>
#include <thread>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace partface::cli {
namespace {

std::atomic_bool interrupted = false;
std::mutex consoleMutex;
qsizetype progressWidth = 0;

void onInterrupt(int number)
{
    interrupted = true;
    std::signal(number, SIG_DFL);
}

void putText(std::FILE* stream, const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

void wipeProgress()
{
    if (progressWidth > 0) {
        putText(stderr, '\r' + QString(std::exchange(progressWidth, 0), ' ') + '\r');
    }
}

void putLine(std::FILE* stream, QString line)
{
    // A file's name must not be able to steer the terminal.
    static const QRegularExpression control(R"([\x00-\x09\x0b-\x1f])");
    const std::scoped_lock lock(consoleMutex);
    wipeProgress();
    putText(stream, line.replace(control, "?") + '\n');
}

void showProgress(const QString& task, int done, int total)
{
    using namespace std::chrono_literals;
    static const bool terminal = isatty(fileno(stderr)) != 0;
    static auto shown = std::chrono::steady_clock::now();
    const std::scoped_lock lock(consoleMutex);
    const auto now = std::chrono::steady_clock::now();
    if (now - shown < (terminal ? 200ms : 15s)) {
        return;
    }
    shown = now;
    const QString line = Text::tr("%1: %2 of %3").arg(task).arg(done).arg(total);
    wipeProgress();
    putText(stderr, terminal ? line : line + '\n');
    progressWidth = terminal ? line.toUtf8().size() : 0;
}

/// A terminal gives two columns to a Chinese, Japanese or Korean character.
qsizetype columnsOf(const QString& text)
{
    static const QRegularExpression wide(
        R"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\x{3000}-\x{303f}\x{ff01}-\x{ff60}])");
    return text.size() + text.count(wide);
}

} // namespace

void print(const QString& line)
{
    putLine(stdout, line);
}

void print(const QJsonObject& json)
{
    print(QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

void print(const Table& table, const QString& indent)
{
    static const QRegularExpression number(R"(^[-+]?(\d[\d.e+-]*%?)?$)");
    QList<qsizetype> widths;
    QList<bool> wordy;
    for (const QStringList& row : table) {
        widths.resize(std::max(widths.size(), row.size()));
        wordy.resize(widths.size());
        for (qsizetype i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], columnsOf(row[i]));
            wordy[i] = wordy[i] || (&row != &table.front() && !row[i].contains(number));
        }
    }
    for (const QStringList& row : table) {
        QString line;
        for (qsizetype i = 0; i < row.size(); ++i) {
            const QString padding(widths[i] - columnsOf(row[i]), ' ');
            line += (wordy[i] ? row[i] + padding : padding + row[i]) + "  ";
        }
        while (line.endsWith(' ')) {
            line.chop(1);
        }
        print(indent + line.replace('\n', ' '));
    }
}

void warn(const QString& message)
{
    putLine(stderr, "partface: " + message);
}

void warn(const std::vector<Skipped>& skipped)
{
    for (const Skipped& file : skipped) {
        warn(Text::tr("Skipped: %1").arg(file.reason));
    }
}

QJsonArray skippedJson(const std::vector<Skipped>& skipped)
{
    QJsonArray files;
    for (const Skipped& file : skipped) {
        files << QJsonObject{{"path", file.path}, {"reason", file.reason}};
    }
    return files;
}

void noteFaces(const QString& path, const Face& face)
{
    if (face.found.size() > 1) {
        warn(Text::tr("%1 shows %2 faces; the largest was used")
                 .arg(QDir::toNativeSeparators(path), QString::number(face.found.size())));
    }
}

Progress consoleProgress()
{
    // A signal handler may do no more than set a flag, so a thread passes it on.
    static std::stop_source job;
    static const std::jthread watcher([](const std::stop_token& exiting) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any never;
        while (!exiting.stop_requested() && !interrupted) {
            never.wait_for(lock, exiting, std::chrono::milliseconds(20), [] { return false; });
        }
        job.request_stop();
    });
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onInterrupt);
    return {job.get_token(), showProgress};
}

void finishOutput()
{
    wipeProgress();
    if (std::ferror(stdout) != 0) {
        throw InputError(Text::tr("The results could not be written to standard output"));
    }
}

QString percent(double rate)
{
    const int decimals = rate > 0 && rate < 0.001 ? 1 - static_cast<int>(std::floor(std::log10(100 * rate))) : 2;
    return QString::number(100 * rate, 'f', decimals) + '%';
}

QString decimal(double number)
{
    return QString::number(number, 'g', 6);
}

} // namespace partface::cli
