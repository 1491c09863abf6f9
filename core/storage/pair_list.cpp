#include "core/storage/pair_list.h"

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/storage/score_rows.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace partface {
namespace {

constexpr qint64 largestPairList = qint64(256) << 20;

std::optional<bool> pairLabel(const QString& text)
{
    static const QRegularExpression mated(R"(^(true|yes|same|mated|match|genuine)$)");
    static const QRegularExpression nonMated(R"(^(false|no|different|non[- _]?(mated|match)|mismatch|impost[oe]r)$)");
    if (const std::optional<double> number = numberIn(text.toStdString())) {
        return number == 1 || number == 0 || number == -1 ? std::optional(number == 1) : std::nullopt;
    }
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

bool namesAnImage(const QString& field)
{
    static const QRegularExpression suffix(R"(\.(jpe?g|png|p[bgp]m|bmp|tiff?|webp|gif)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return field.contains(suffix);
}

/// The columns may come in any order, among others. A header settles which is the label and which the probe.
std::optional<ImagePair> listedPair(QStringList fields, const QStringList& header, const QDir& folder)
{
    static const QRegularExpression labelHeading("label|same|mated|match|genuine",
                                                 QRegularExpression::CaseInsensitiveOption);
    fields.replaceInStrings("\\", "/");
    const bool bySuffix = std::ranges::count_if(fields, namesAnImage) == 2;
    QList<qsizetype> paths;
    QList<qsizetype> labels;
    for (qsizetype column = 0; column < fields.size(); ++column) {
        const QString& field = fields[column];
        if (namesAnImage(field) || (!bySuffix && (field.contains('/') || QFileInfo(folder, field).isFile()))) {
            paths << column;
        } else if (pairLabel(field)) {
            labels << column;
        }
    }
    if (labels.size() > 1 || (header.size() >= fields.size() && !header.filter(labelHeading).isEmpty())) {
        labels.removeIf([&](qsizetype column) { return !header.value(column).contains(labelHeading); });
    }
    if (paths.size() != 2 || labels.size() != 1) {
        return std::nullopt;
    }
    if (header.value(paths[1]).contains("probe", Qt::CaseInsensitive)) {
        paths.swapItemsAt(0, 1);
    }
    return ImagePair{
        {folder.filePath(fields[paths[0]])}, {folder.filePath(fields[paths[1]])}, *pairLabel(fields[labels[0]])};
}

} // namespace

std::vector<ImagePair> readPairList(const QString& path, const QString& folder)
{
    return parsePairList(readFile(path, largestPairList), path, folder.isEmpty() ? QFileInfo(path).path() : folder);
}

std::vector<ImagePair> parsePairList(const QByteArray& bytes, const QString& source, const QString& folder)
{
    const QDir base(folder);
    std::vector<ImagePair> pairs;
    QStringList header;
    readCsv(bytes, source, [&](const CsvRow& row) {
        QStringList fields;
        for (const std::string& field : row.fields) {
            fields << QString::fromStdString(field);
        }
        if (fields.size() == 1) {
            fields = fields.front().simplified().split(' ');
        }
        const std::optional<ImagePair> lfw = lfwPair(fields, base);
        if (const std::optional<ImagePair> pair = lfw ? lfw : listedPair(fields, header, base)) {
            pairs.push_back(*pair);
        } else if (!pairs.empty() || std::ranges::any_of(fields, namesAnImage)) {
            // Only what comes before the first pair, and names no image, is a title, a header or LFW's counts.
            throw faultAtLine(source, row.line,
                              Text::tr("expected two paths and a label, 1 for the same person or 0 for two people, "
                                       "or a line of LFW's pairs.txt"));
        } else {
            header = fields;
        }
    });
    if (pairs.empty()) {
        throw InputError(Text::tr("%1 holds no pairs. Each line needs two paths and a label, 1 or 0.")
                             .arg(QDir::toNativeSeparators(source)));
    }
    return pairs;
}

} // namespace partface
