#pragma once

#include "core/base/progress.h"
#include "core/metrics/trials.h"

namespace partface {

enum class ScoreFormat {
    Csv,         ///< bob's CSV.
    TwoColumns,  ///< `label score`.
    FourColumns, ///< `gallery_subject probe_subject probe_label score`.
    FiveColumns, ///< The same with the gallery image's label second.
    PyEer,       ///< Two files, mated and non-mated, with a score a line.
};

/// What higher numbers in a file mean.
enum class Polarity {
    Unstated,   ///< Similarities are expected, and scores that look like distances are refused with ReversedScores.
    Similarity, ///< Closer.
    Distance,   ///< Further.
};

/// The scores look like distances. Ask the user, and read again with a stated polarity.
class ReversedScores : public InputError {
public:
    using InputError::InputError;
};

/// Reads bob's CSV or column formats, told apart by content. Throws InputError, naming the line and the cause.
Trials readScoreFile(const QString& path, Polarity polarity = Polarity::Unstated, const Progress& progress = {});

/// Reads PyEER's two files.
Trials readScoreFiles(const QString& matedPath, const QString& nonMatedPath, Polarity polarity = Polarity::Unstated,
                      const Progress& progress = {});

/// readScoreFile() on a file's bytes; `source` names them in messages.
Trials parseScores(const QByteArray& bytes, const QString& source, Polarity polarity = Polarity::Unstated,
                   const Progress& progress = {});

/// The files that writeScoreFile() makes: `path` itself, or for PyEER NAME-mated.EXT and NAME-nonmated.EXT.
QStringList scoreFilePaths(const QString& path, ScoreFormat format);

/// Writes similarities, whatever the locale. Throws InputError, also when the format needs labels and there are none.
void writeScoreFile(const QString& path, const Trials& trials, ScoreFormat format = ScoreFormat::Csv,
                    const Progress& progress = {});

} // namespace partface
