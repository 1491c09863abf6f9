#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/storage/score_file.h"
#include "core/storage/score_rows.h"

#include <QFileInfo>
#include <QSet>

#include <array>
#include <charconv>

namespace partface {
namespace {

/// Percent-encodes what would split a field, and a first letter that a spreadsheet or a reader would act on.
QByteArray columnField(const QString& text)
{
    QByteArray field;
    for (const char c : text.toUtf8()) {
        const bool special = static_cast<quint8>(c) <= ' ' || QByteArrayView("%,;\"").contains(c) ||
                             (field.isEmpty() && QByteArrayView("=+-@#'").contains(c));
        field += special ? '%' + QByteArray(1, c).toHex().toUpper() : QByteArray(1, c);
    }
    return field;
}

/// Other tools tell probes apart by name alone, so one file under several edits gets numbered names.
std::vector<ScoreMatrix::Label> distinctProbes(const Trials& trials)
{
    std::vector<ScoreMatrix::Label> labels = trials.probes;
    QHash<QString, int> uses;
    for (ScoreMatrix::Label& label : labels) {
        const QString name = label.name;
        while (uses[label.name]++ > 0) {
            label.name = name + '#' + QString::number(uses[name]);
            uses[name] += uses.contains(label.name) ? 1 : 0;
        }
    }
    return labels;
}

void writeScoreLines(const QString& path, const QByteArray& header, const Trials& trials, const Progress& progress,
                     const std::function<bool(const Trial&, QByteArray&)>& startLine)
{
    writeFile(path, [&](QIODevice& device) {
        QByteArray chunk = header;
        for (const Trial& trial : trials.all) {
            if (startLine(trial, chunk)) {
                std::array<char, 32> digits{};
                const double score = trial.failed() ? failedScoreInFiles : trial.similarity;
                const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), score).ptr;
                chunk.append(digits.data(), end - digits.data()).append('\n');
            }
            if (chunk.size() > (1 << 20)) {
                device.write(chunk);
                chunk.resize(0);
                progress.report(Text::tr("Writing scores"), static_cast<int>(&trial - trials.all.data()),
                                static_cast<int>(trials.all.size()));
            }
        }
        device.write(chunk);
    });
}

void writeLabelledScores(const QString& path, const Trials& trials, ScoreFormat format, const Progress& progress)
{
    if (trials.design == Trials::Design::Bare) {
        throw InputError(Text::tr("These scores name no people, so they fit only the 2-column and PyEER formats"));
    }
    const bool csv = format == ScoreFormat::Csv;
    const auto field = [&](const QString& text) { return csv ? csvField(text) + ',' : columnField(text) + ' '; };
    QByteArrayList images;
    for (const ScoreMatrix::Label& image : trials.gallery) {
        images << field(image.person) + (format == ScoreFormat::FourColumns ? QByteArray() : field(image.name));
    }
    QByteArrayList probes;
    for (const ScoreMatrix::Label& probe : distinctProbes(trials)) {
        probes << field(probe.person) + field(probe.name).repeated(csv ? 2 : 1);
    }
    const QByteArray header =
        csv ? "bio_ref_subject_id,bio_ref_template_id,probe_subject_id,probe_key,probe_template_id,score\n" : "";
    writeScoreLines(path, header, trials, progress, [&](const Trial& trial, QByteArray& line) {
        line.append(images.at(trial.image)).append(probes.at(trial.probe));
        return true;
    });
}

} // namespace

QStringList scoreFilePaths(const QString& path, ScoreFormat format)
{
    if (format != ScoreFormat::PyEer) {
        return {path};
    }
    const QString suffix = QFileInfo(path).suffix();
    const qsizetype stem = path.size() - (suffix.isEmpty() ? 0 : suffix.size() + 1);
    return {QString(path).insert(stem, "-mated"), QString(path).insert(stem, "-nonmated")};
}

void writeScoreFile(const QString& path, const Trials& trials, ScoreFormat format, const Progress& progress)
{
    if (format == ScoreFormat::PyEer) {
        for (const bool mated : {true, false}) {
            writeScoreLines(scoreFilePaths(path, format).at(mated ? 0 : 1), {}, trials, progress,
                            [&](const Trial& trial, QByteArray&) { return trial.mated == mated; });
        }
    } else if (format == ScoreFormat::TwoColumns) {
        writeScoreLines(path, {}, trials, progress, [](const Trial& trial, QByteArray& line) {
            line += trial.mated ? "1 " : "-1 ";
            return true;
        });
    } else {
        writeLabelledScores(path, trials, format, progress);
    }
}

} // namespace partface
