#include "core/storage/pair_list.h"

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/storage/score_rows.h"

#include <QDir>
#include <QRegularExpression>

namespace partface {
namespace {

constexpr qint64 largestPairList = qint64(256) << 20;

std::optional<bool> pairLabel(const QString& text)
{
    static const QRegularExpression mated(R"(^(\+?1([.,]0+)?|true|yes|same|mated|match|genuine)$)");
    static const QRegularExpression nonMated(
        R"(^((0|-1)([.,]0+)?|false|no|different|non[- _]?(mated|match)|mismatch|impost[oe]r)$)");
    const QString lower = text.toLower();
    if (lower.contains(mated)) {
        return true;
    }
    return lower.contains(nonMated) ? std::optional(false) : std::nullopt;
}

bool isShotNumber(const QString& text)
{
    return text.toInt() > 0;
}

std::optional<ImagePair> lfwPair(const QStringList& fields, const QDir& folder)
{
    const auto photograph = [&](const QString& person, const QString& shot) {
        return Item{folder.filePath(person + '/' + person + '_' + shot.rightJustified(4, '0') + ".jpg"), person};
    };
    if (fields.size() == 3 && isShotNumber(fields[1]) && isShotNumber(fields[2])) {
        return ImagePair{photograph(fields[0], fields[1]), photograph(fields[0], fields[2]), true};
    }
    if (fields.size() == 4 && isShotNumber(fields[1]) && isShotNumber(fields[3])) {
        return ImagePair{photograph(fields[0], fields[1]), photograph(fields[2], fields[3]), fields[0] == fields[2]};
    }
    return std::nullopt;
}

std::optional<ImagePair> listedPair(QStringList fields, const QDir& folder)
{
    fields.removeAll(QString());
    for (qsizetype column = 2; fields.size() == 3 && column >= 0; --column) {
        if (const std::optional<bool> mated = pairLabel(fields[column])) {
            fields.removeAt(column);
            fields.replaceInStrings("\\", "/");
            if (!fields[0].contains('.') && !fields[0].contains('/') && !folder.exists(fields[0])) {
                // A header such as "left, right, same".
                return std::nullopt;
            }
            return ImagePair{{folder.filePath(fields[0])}, {folder.filePath(fields[1])}, *mated};
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<ImagePair> readPairList(const QString& path, const QString& folder)
{
    return parsePairList(readFile(path, largestPairList), path, folder.isEmpty() ? QFileInfo(path).path() : folder);
}

std::vector<ImagePair> parsePairList(const QByteArray& bytes, const QString& source, const QString& folder)
{
    static const QRegularExpression fileName(R"(\.(jpe?g|png|p[bgp]m|bmp|tiff?|webp|gif)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QDir base(folder);
    std::vector<ImagePair> pairs;
    readCsv(bytes, source, [&](const CsvRow& row) {
        QStringList fields;
        for (const std::string& field : row.fields) {
            fields << QString::fromStdString(field);
        }
        if (fields.size() == 1) {
            fields = fields.front().simplified().split(' ');
        }
        std::optional<ImagePair> pair = lfwPair(fields, base);
        if (pair || (pair = listedPair(fields, base))) {
            pairs.push_back(*pair);
        } else if (!pairs.empty() || !fields.filter(fileName).isEmpty()) {
            // Only what comes before the first pair, and names no image, is a title, a header or LFW's counts.
            throw faultAtLine(source, row.line,
                              Text::tr("expected two paths and a label, 1 for the same person or 0 for two people, "
                                       "or a line of LFW's pairs.txt"));
        }
    });
    if (pairs.empty()) {
        throw InputError(Text::tr("%1 holds no pairs. Each line needs two paths and a label, 1 or 0.")
                             .arg(QDir::toNativeSeparators(source)));
    }
    return pairs;
}

} // namespace partface
