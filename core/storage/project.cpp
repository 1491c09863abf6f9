#include "core/storage/project.h"

#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/dataset/item_text.h"
#include "core/storage/model_file.h"
#include "core/storage/records.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

namespace partface {
namespace {

constexpr int projectVersion = 1;
constexpr QLatin1StringView projectFormat("partface-project");
constexpr qint64 largestProject = qint64(512) << 20;

QJsonArray itemsToJson(const ImageSet& items, const QDir& base)
{
    QJsonArray array;
    for (const Item& item : items) {
        array << itemToJson(item, base);
    }
    return array;
}

ImageSet itemsFromJson(const QJsonValue& json, const QDir& base)
{
    RecordReader::require(json.isArray());
    ImageSet items;
    for (const QJsonValueRef item : json.toArray()) {
        items.push_back(itemFromJson(item.toObject(), base));
    }
    return items;
}

QString embedded(const Learned& learned)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    RecordWriter writer(buffer, FileKind::Model);
    writeModel(writer, learned);
    return QString::fromLatin1(buffer.data().toBase64());
}

Learned embeddedModel(const QString& text)
{
    QBuffer buffer;
    buffer.setData(QByteArray::fromBase64(text.toLatin1()));
    buffer.open(QIODevice::ReadOnly);
    RecordReader reader(buffer, FileKind::Model);
    return readModel(reader);
}

QJsonObject projectObject(const QByteArray& text)
{
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError && text.contains(projectFormat.data())) {
        throw InputError(Text::tr("it is damaged at line %1: %2")
                             .arg(text.left(error.offset).count('\n') + 1)
                             .arg(error.errorString()));
    }
    if (json["format"] != projectFormat) {
        throw InputError(Text::tr("it is not a project file"));
    }
    requireKnownVersion(json["version"].toInteger(), projectVersion);
    return json.object();
}

void forEachPath(Project& project, const std::function<void(QString&)>& visit)
{
    if (!project.galleryFile.isEmpty()) {
        visit(project.galleryFile);
    }
    for (ImageSet* items : {&project.gallery, &project.probes}) {
        for (Item& item : *items) {
            visit(item.path);
            for (Cover& cover : item.edits.covers) {
                if (cover.fill == Cover::Fill::Picture) {
                    visit(cover.picture);
                }
            }
        }
    }
}

} // namespace

void writeProject(const QString& path, const Project& project)
{
    refuseOverwriting(path, filesOf(project));
    const QDir base = QFileInfo(path).absoluteDir();
    QJsonObject json{{"format", projectFormat},
                     {"version", projectVersion},
                     {"settings", project.settings.toJson()},
                     {"gallery", itemsToJson(project.gallery, base)},
                     {"probes", itemsToJson(project.probes, base)},
                     {"view", project.view}};
    if (!project.galleryFile.isEmpty()) {
        json["galleryFile"] = base.relativeFilePath(QFileInfo(project.galleryFile).absoluteFilePath());
    }
    if (project.learned) {
        json["model"] = embedded(*project.learned);
    }
    const QByteArray text = QJsonDocument(json).toJson();
    if (text.size() > largestProject) {
        // It could not be opened again.
        throw InputError(Text::tr("Cannot write %1: it would hold %2, and the limit is %3")
                             .arg(QDir::toNativeSeparators(path), QLocale().formattedDataSize(text.size()),
                                  QLocale().formattedDataSize(largestProject)));
    }
    writeFile(path, text, Access::OwnerOnly);
}

Project readProject(const QString& path)
{
    return parseProject(readFile(path, largestProject), path);
}

Project parseProject(const QByteArray& bytes, const QString& path)
{
    const QByteArray text = utf8Text(bytes, path);
    const QDir base = QFileInfo(path).absoluteDir();
    Project project;
    naming(path, [&] {
        const QJsonObject json = projectObject(text);
        project.settings = Settings::fromJson(json["settings"].toObject());
        project.gallery = itemsFromJson(json["gallery"], base);
        project.probes = itemsFromJson(json["probes"], base);
        project.view = json["view"].toObject();
        if (json.contains("galleryFile")) {
            project.galleryFile = QDir::cleanPath(base.absoluteFilePath(json["galleryFile"].toString()));
        }
        if (json.contains("model")) {
            project.learned = embeddedModel(json["model"].toString());
        }
    });
    return project;
}

QStringList filesOf(const Project& project)
{
    Project copy = project;
    QStringList files;
    forEachPath(copy, [&](const QString& path) { files << path; });
    files.removeDuplicates();
    return files;
}

QStringList missingFiles(const Project& project)
{
    QStringList files = filesOf(project);
    files.removeIf([](const QString& path) { return QFileInfo::exists(path); });
    return files;
}

Project relocated(Project project, const QString& folder)
{
    // A tail that two of the project's files share, such as 01.png, could put one person's face under another's name.
    QHash<QString, int> uses;
    const auto tailsOf = [](const QString& path) {
        QStringList tails;
        for (qsizetype at = path.indexOf('/'); at >= 0; at = path.indexOf('/', at + 1)) {
            tails << path.mid(at + 1);
        }
        return tails;
    };
    for (const QString& file : filesOf(project)) {
        for (const QString& tail : tailsOf(file)) {
            ++uses[tail];
        }
    }
    forEachPath(project, [&](QString& path) {
        for (const QString& tail : QFileInfo::exists(path) ? QStringList() : tailsOf(path)) {
            const QFileInfo found(QDir(folder), tail);
            const bool ownFolder = path.endsWith('/' + QDir(folder).dirName() + '/' + tail);
            if (found.isFile() && (uses[tail] == 1 || ownFolder)) {
                path = found.absoluteFilePath();
                return;
            }
        }
    });
    return project;
}

} // namespace partface
