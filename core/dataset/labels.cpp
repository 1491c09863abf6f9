#include "core/dataset/labels.h"

#include "core/base/csv.h"
#include "core/base/text.h"
#include "core/dataset/image_set.h"
#include "core/image/decode.h"

#include <QRegularExpression>

namespace partface {
namespace {

struct ListColumns {
    qsizetype path = 0;
    qsizetype person = 1;
};

QString withoutImageSuffix(const QString& fileName)
{
    const bool known = imageSuffixes().contains(fileName.section('.', -1), Qt::CaseInsensitive);
    return known ? fileName.left(fileName.lastIndexOf('.')) : fileName;
}

/// The columns that a row names, if it is a header. Earlier words win.
std::optional<ListColumns> headerColumns(QStringList fields)
{
    static const QRegularExpression spacing("[ _-]");
    for (QString& field : fields) {
        field = field.toLower().remove(spacing);
    }
    const auto column = [&](const QStringList& words) {
        for (const QString& word : words) {
            if (fields.contains(word)) {
                return std::optional(fields.indexOf(word));
            }
        }
        return std::optional<qsizetype>();
    };
    const auto path = column({"path", "filepath", "imagepath", "file", "filename", "imagefile", "imagename", "image",
                              "img", "photo", "photograph", "picture"});
    const auto person = column(
        {"person", "personid", "personname", "subject", "subjectid", "identity", "label", "class", "name", "id"});
    if (path && !person && fields.size() <= 2) {
        return ListColumns{*path, 1 - *path};
    }
    return path && person ? std::optional(ListColumns{*path, *person}) : std::nullopt;
}

} // namespace

QString tidyPerson(const QString& name)
{
    // Text pasted from a web page must not make a second person of the same name.
    static const QRegularExpression space(R"(\p{Zs})");
    static const QRegularExpression unseen(R"([\x{AD}\x{200B}\x{2060}\x{FEFF}])");
    return QString(name).replace(space, " ").remove(unseen).trimmed().normalized(QString::NormalizationForm_C);
}

QString personInFileName(const QString& fileName)
{
    // A running number, a copy's number in brackets, or a condition after a numbered subject (subject01.glasses).
    static const QRegularExpression ending(R"((?:[_ .-]+\d+)?(?: ?\(\d+\))?$|(?<=\d)\.[^.]*$)");
    const QString stem = withoutImageSuffix(fileName);
    const QString person = stem.left(ending.match(stem).capturedStart());
    return tidyPerson(person.isEmpty() ? stem : person);
}

bool namesNobody(const QString& person)
{
    static const QRegularExpression automatic(
        R"(^(?:_?(?:img|image|dsc[fn]?|pxl|gopr|dji|mvimg|photo|pic|picture|scan|frame|face|probe|query|test|unknown|)"
        R"(untitled)[\d_ .-]*|(?:img|pxl)[_-]\d{8}.*|(?:screenshot|whatsapp image)\b.*|p\d{7}|\d{8}[\d_ .-]*|)"
        R"(\d{4}-\d\d.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    return automatic.match(person).hasMatch();
}

ImageSet readLabelList(const QByteArray& bytes, const QString& name, const QDir& base)
{
    const auto located = [&](QString path) { return QDir::cleanPath(base.filePath(path.replace('\\', '/'))); };
    const auto namesImage = [&](const QString& field) {
        return withoutImageSuffix(field) != field || QFileInfo(located(field)).isFile();
    };
    std::optional<ListColumns> columns;
    qsizetype width = 0;
    ImageSet items;
    readCsv(bytes, name, [&](const CsvRow& row) {
        const auto refusal = [&](const QString& cause) {
            return InputError(Text::tr("Cannot read %1, line %2: %3")
                                  .arg(QDir::toNativeSeparators(name), QString::number(row.line), cause));
        };
        QStringList fields;
        for (const std::string& field : row.fields) {
            fields << QString::fromStdString(field).trimmed();
        }
        if (!columns) {
            const qsizetype path = std::ranges::find_if(fields, namesImage) - fields.begin();
            if (path == fields.size()) {
                columns = fields.size() > 1 ? headerColumns(fields) : std::nullopt;
                width = fields.size();
                return;
            }
            if (fields.size() - fields.count(QString()) > 2) {
                throw refusal(Text::tr("with more than two columns, a header must name \"path\" and \"person\""));
            }
            const bool personFirst = path > 0 && !fields[path - 1].isEmpty();
            columns = {path, personFirst ? path - 1 : path + 1};
            width = std::max(columns->path, columns->person) + 1;
        }
        if (fields.size() > width) {
            throw refusal(
                Text::tr("there are more columns than above. Put a name that holds a comma in quotation marks"));
        }
        if (fields.value(columns->path).isEmpty()) {
            throw refusal(Text::tr("the path is missing"));
        }
        if (std::ssize(items) == mostListedFiles) {
            throw refusal(Text::tr("a list may hold %L1 images at most").arg(mostListedFiles));
        }
        items.push_back({located(fields[columns->path]), tidyPerson(fields.value(columns->person))});
    });
    return items;
}

} // namespace partface
