#include "core/base/csv.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>

#include <csv.h>

#include <algorithm>
#include <string_view>

namespace partface {
namespace {

/// Whether a spreadsheet would run this text, once any leading apostrophes were gone.
bool readsAsFormula(std::string_view text)
{
    const std::size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos && std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

struct RowInProgress {
    CsvRow row;
    bool ended = true;

    static void addField(void* data, std::size_t size, void* self)
    {
        std::string_view field = size > 0 ? std::string_view(static_cast<const char*>(data), size) : "";
        if (field.starts_with('\'') && readsAsFormula(field)) {
            field.remove_prefix(1);
        }
        static_cast<RowInProgress*>(self)->row.fields.emplace_back(field);
    }

    static void end(int /*terminator*/, void* self) { static_cast<RowInProgress*>(self)->ended = true; }
};

/// Gives libcsv a line at a time, so that rows know their lines and no exception has to pass through C.
/// Returns the line of a row whose quote is still open at the end.
std::optional<qsizetype> splitRows(std::string_view text, char delimiter,
                                   const std::function<void(const CsvRow&)>& visit)
{
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, delimiter);
    csv_set_blk_size(&parser, std::max<std::size_t>(256, text.size() / 64));

    RowInProgress state{.row = {.line = 0, .delimiter = delimiter, .fields = {}}};
    std::vector<std::string>& fields = state.row.fields;
    const auto feed = [&](std::string_view piece) {
        if (csv_parse(&parser, piece.data(), piece.size(), RowInProgress::addField, RowInProgress::end, &state) !=
            piece.size()) {
            throw std::bad_alloc();
        }
    };
    for (qsizetype line = 1; !text.empty(); ++line) {
        if (std::exchange(state.ended, false)) {
            state.row.line = line;
            fields.clear();
        }
        const std::size_t length =
            std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
        feed(text.substr(0, length));
        feed("\n");
        text.remove_prefix(std::min(text.size(), length + (text.substr(length).starts_with("\r\n") ? 2 : 1)));
        while (state.ended && !fields.empty() && fields.back().empty()) {
            fields.pop_back();
        }
        if (state.ended && !fields.empty()) {
            visit(state.row);
        }
    }
    return state.ended ? std::nullopt : std::optional(state.row.line);
}

/// The delimiter that is in the most of the first rows, outside quotes. A comma loses a tie, since it may be a
/// decimal comma.
char delimiterOf(const QByteArray& text)
{
    static const QRegularExpression quoted(R"((?<![^,;\s])(?:"[^"]*+"?)++)");
    static const QRegularExpression lineEnd("[\r\n]");
    const QStringList rows = QString::fromLatin1(text.left(16384)).remove(quoted).split(lineEnd);
    char best = ',';
    qsizetype most = 0;
    for (const char delimiter : {'\t', ';', ','}) {
        const qsizetype count =
            std::ranges::count_if(rows, [&](const QString& row) { return row.contains(delimiter); });
        // A title that holds a comma must not outvote the rows under it.
        if (count > most + (delimiter == ',' && most > 2 ? 1 : 0)) {
            most = count;
            best = delimiter;
        }
    }
    return best;
}

} // namespace

QByteArray utf8Text(const QByteArray& bytes, const QString& name)
{
    const auto isPlain = [](char c) { return static_cast<signed char>(c) > 0; };
    if (std::ranges::all_of(bytes, isPlain)) {
        return bytes;
    }
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    const qsizetype fault = text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
    if (decoder.hasError() || fault >= 0) {
        throw InputError(Text::tr("Cannot read %1: line %2 is not UTF-8 text. In a spreadsheet, save it as CSV UTF-8")
                             .arg(QDir::toNativeSeparators(name), QString::number(text.left(fault).count('\n') + 1)));
    }
    return text.toUtf8();
}

void readCsv(const QByteArray& bytes, const QString& name, const std::function<void(const CsvRow&)>& visit)
{
    const QByteArray utf8 = utf8Text(bytes, name);
    const std::string_view text(utf8.constData(), utf8.size());
    if (const std::optional<qsizetype> line = splitRows(text, delimiterOf(utf8), visit)) {
        throw InputError(Text::tr("Cannot read %1: the quotation mark on line %2 is never closed")
                             .arg(QDir::toNativeSeparators(name), QString::number(*line)));
    }
}

QByteArray csvField(const QString& text)
{
    QByteArray field = text.toUtf8();
    if (readsAsFormula({field.constData(), static_cast<std::size_t>(field.size())})) {
        field.prepend('\'');
    }
    const auto isSpecial = [](char c) { return std::string_view(",;\t\r\n\"").find(c) != std::string_view::npos; };
    if (std::ranges::none_of(field, isSpecial) && !field.startsWith(' ') && !field.endsWith(' ')) {
        return field;
    }
    return '"' + field.replace('"', "\"\"") + '"';
}

} // namespace partface
