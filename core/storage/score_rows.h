#pragma once

#include "core/base/progress.h"

#include <span>
#include <string_view>

// The text of a score file, as rows of fields and as numbers.
namespace partface {

/// Stands for a failed comparison in a file, since other tools drop NaN and refuse infinity. Nothing lies beyond it.
inline constexpr double failedScoreInFiles = -1e30;

struct ScoreRow {
    qsizetype line = 0;
    char delimiter = ' ';
    std::span<const std::string_view> fields; ///< Never empty.
};

/// Calls `visit` for each row that is not empty. Fields are split at spaces, as in bob's and PyEER's own files, unless
/// the last line looks as a spreadsheet would save it.
void readScoreRows(const QByteArray& utf8, const QString& source, const Progress& progress,
                   const std::function<void(const ScoreRow&)>& visit);

/// A number with a decimal point or a decimal comma, whatever the locale; empty for any other text.
std::optional<double> numberIn(std::string_view text);

/// "SOURCE, line N: CAUSE".
InputError faultAtLine(const QString& source, qsizetype line, const QString& cause);

/// A field for a message, cut short if it is long.
QString quotedField(std::string_view text);

} // namespace partface
