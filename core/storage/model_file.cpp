#include "core/storage/model_file.h"

#include "core/base/files.h"
#include "core/methods/table.h"
#include "core/storage/records.h"

namespace partface {

void writeModel(RecordWriter& writer, const Learned& learned)
{
    writer.writeJson(QJsonObject::fromVariantMap(learned.values));
    writer.write(learned.method, learned.seed, learned.gallery, learned.model->bytes(), qint32(learned.faces.size()));
    for (const Key& face : learned.faces) {
        writer.write(face);
    }
}

Learned readModel(RecordReader& reader)
{
    Learned learned;
    learned.values = reader.readJson().toVariantMap();
    QByteArray bytes;
    qint32 faces = 0;
    reader.read(learned.method, learned.seed, learned.gallery, bytes, faces);
    for (qint32 i = 0; i < faces; ++i) {
        reader.read(learned.faces.emplace_back());
    }
    const Method method = methodNamed(learned.method);
    RecordReader::require(method.readModel != nullptr);
    learned.values = Settings{.method = learned.method, .changes = learned.values}.valuesThrough(Stage::Learning);
    learned.model = method.readModel(bytes);
    learned.key = keyOf(bytes);
    return learned;
}

void writeModelFile(const QString& path, const Learned& learned)
{
    const auto write = [&](QIODevice& device) {
        RecordWriter writer(device, FileKind::Model);
        writeModel(writer, learned);
    };
    writeFile(path, write, Access::OwnerOnly);
}

Learned readModelFile(const QString& path)
{
    Learned learned;
    readRecords(path, FileKind::Model, [&](RecordReader& reader) { learned = readModel(reader); });
    return learned;
}

} // namespace partface
