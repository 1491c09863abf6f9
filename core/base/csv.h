#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <string>
#include <vector>

// Delimited text, as spreadsheets save and open it.
namespace partface {

struct CsvRow {
    qsizetype line = 0;              ///< Where the row starts, counting from 1.
    char delimiter = ',';            ///< The file's: a comma, a semicolon or a tab.
    std::vector<std::string> fields; ///< UTF-8, without quotes or the spaces outside them. The last is never empty.
};

/// The bytes of a text file as UTF-8 with no byte-order mark. UTF-16 and UTF-32 are known by their marks.
/// Throws InputError, with `name` and the line, for any other encoding.
QByteArray utf8Text(const QByteArray& bytes, const QString& name);

/// Calls `visit` for each row that is not empty, in any encoding that utf8Text() takes and with any line ending.
/// Text with no delimiter comes as one field a row. Throws InputError, with `name` and the line, for an open quote.
void readCsv(const QByteArray& bytes, const QString& name, const std::function<void(const CsvRow&)>& visit);

/// Text as one field of a comma-separated row. What a spreadsheet would run as a formula gets a leading apostrophe,
/// which readCsv() takes off again. Write numbers with QByteArray::number, not with this.
QByteArray csvField(const QString& text);

} // namespace partface
