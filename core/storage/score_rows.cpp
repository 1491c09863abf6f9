#include "core/storage/score_rows.h"

#include "core/base/csv.h"
#include "core/base/text.h"

#include <QDir>

#include <algorithm>
#include <charconv>

namespace partface {
namespace {

void splitAtSpaces(std::string_view line, std::vector<std::string_view>& fields)
{
    const auto isSpace = [](char c) { return c == ' ' || c == '\t'; };
    fields.clear();
    for (const auto* at = line.begin(); (at = std::find_if_not(at, line.end(), isSpace)) != line.end();) {
        const auto* end = std::find_if(at, line.end(), isSpace);
        fields.emplace_back(at, end);
        at = end;
    }
}

std::string_view lastLineOf(std::string_view text)
{
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    return text.substr(text.find_last_of("\r\n") + 1);
}

bool isSpaceSeparated(std::string_view line)
{
    std::vector<std::string_view> fields;
    splitAtSpaces(line, fields);
    const bool padded = line.find(", ") != std::string_view::npos || line.find("; ") != std::string_view::npos;
    const bool tabbed = line.find('\t') != std::string_view::npos;
    return !fields.empty() && numberIn(fields.back()) && !padded && !tabbed;
}

std::optional<double> plainNumber(std::string_view text)
{
    double number = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

} // namespace

void readScoreRows(const QByteArray& utf8, const QString& source, const Progress& progress,
                   const std::function<void(const ScoreRow&)>& visit)
{
    const std::string_view text(utf8.constData(), utf8.size());
    const qsizetype lines = utf8.count('\n');
    std::vector<std::string_view> fields;
    qsizetype rows = 0;
    const auto deliver = [&](qsizetype line, char delimiter) {
        if (++rows % 65536 == 0) {
            progress.report(Text::tr("Reading scores"), static_cast<int>(line >> 10),
                            static_cast<int>(std::max(line, lines) >> 10));
        }
        if (!fields.empty()) {
            visit({line, delimiter, fields});
        }
    };
    if (const std::string_view last = lastLineOf(text); !isSpaceSeparated(last)) {
        const bool delimited = last.find_first_of(",;\t") != std::string_view::npos;
        readCsv(utf8, source, [&](const CsvRow& row) {
            fields.assign(row.fields.begin(), row.fields.end());
            const bool whole = fields.size() == 1 && !delimited;
            if (whole) {
                splitAtSpaces(row.fields.front(), fields);
            }
            deliver(row.line, whole ? ' ' : row.delimiter);
        });
        return;
    }
    const auto* at = text.begin();
    for (qsizetype line = 1; at != text.end(); ++line) {
        const auto* end = std::find_if(at, text.end(), [](char c) { return c == '\n' || c == '\r'; });
        splitAtSpaces({at, end}, fields);
        deliver(line, ' ');
        at = end + (std::string_view(end, text.end()).starts_with("\r\n") ? 2 : end == text.end() ? 0 : 1);
    }
}

std::optional<double> numberIn(std::string_view text)
{
    if (const std::optional<double> number = plainNumber(text)) {
        return number;
    }
    constexpr std::string_view minusSign = "\u2212";
    std::string plain(text.substr(text.starts_with('+') ? 1 : 0));
    if (plain.starts_with(minusSign)) {
        plain.replace(0, minusSign.size(), "-");
    }
    std::ranges::replace(plain, ',', '.');
    return plainNumber(plain);
}

InputError faultAtLine(const QString& source, qsizetype line, const QString& cause)
{
    return InputError(Text::tr("%1, line %2: %3").arg(QDir::toNativeSeparators(source), QString::number(line), cause));
}

QString quotedField(std::string_view text)
{
    constexpr std::size_t longest = 60;
    const QString shown = QString::fromUtf8(text.data(), static_cast<qsizetype>(std::min(text.size(), longest)));
    return '"' + shown + (text.size() > longest ? "...\"" : "\"");
}

} // namespace partface
