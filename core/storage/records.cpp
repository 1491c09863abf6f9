#include "core/storage/records.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QDir>
#include <QJsonDocument>

#include <zlib.h>

#include <array>

namespace partface {
namespace {

/// Version 2 added the modes to the dense method's model.
int versionOf(FileKind kind)
{
    return kind == FileKind::Shard ? 1 : 2;
}

QByteArray signatureOf(FileKind kind)
{
    constexpr std::array signatures{"PARTFACEGALL", "PARTFACEMODL", "PARTFACESHRD"};
    return signatures.at(static_cast<std::size_t>(kind));
}

QString wrongKind(FileKind kind)
{
    const std::array sentences{Text::tr("it is not a gallery file"), Text::tr("it is not a model file"),
                               Text::tr("it is not a shard file")};
    return sentences.at(static_cast<std::size_t>(kind));
}

quint32 crcOf(const QByteArray& bytes)
{
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.constData()), bytes.size());
}

} // namespace

RecordWriter::RecordWriter(QIODevice& device, FileKind kind) : m_device(device)
{
    m_device.write(signatureOf(kind));
    QDataStream(&m_device) << quint32(versionOf(kind));
}

void RecordWriter::writeJson(const QJsonObject& json)
{
    append(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

void RecordWriter::append(const QByteArray& record)
{
    if (record.size() > std::numeric_limits<qint32>::max()) {
        throw InputError(Text::tr("One part of the file would be over 2 GiB"));
    }
    QDataStream(&m_device) << quint32(record.size()) << crcOf(record);
    m_device.write(record);
}

RecordReader::RecordReader(QIODevice& device, FileKind kind) : m_device(device)
{
    if (const QByteArray signature = signatureOf(kind); m_device.read(signature.size()) != signature) {
        throw InputError(wrongKind(kind));
    }
    quint32 version = 0;
    QDataStream(&m_device) >> version;
    requireKnownVersion(version, versionOf(kind));
}

QJsonObject RecordReader::readJson()
{
    const QJsonDocument document = QJsonDocument::fromJson(next());
    require(document.isObject());
    return document.object();
}

void RecordReader::require(bool holds)
{
    if (!holds) {
        throw InputError(Text::tr("it is damaged or cut short"));
    }
}

QByteArray RecordReader::next()
{
    quint32 size = 0;
    quint32 crc = 0;
    QDataStream stream(&m_device);
    stream >> size >> crc;
    require(stream.status() == QDataStream::Ok && size <= m_device.bytesAvailable());
    QByteArray record = m_device.read(size);
    require(record.size() == size && crcOf(record) == crc);
    return record;
}

bool startsAs(const QString& path, FileKind kind)
{
    QFile file(path);
    const QByteArray signature = signatureOf(kind);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(signature.size()) == signature;
}

void readRecords(QIODevice& device, FileKind kind, const QString& source,
                 const std::function<void(RecordReader&)>& read)
{
    naming(source, [&] {
        RecordReader reader(device, kind);
        read(reader);
        RecordReader::require(device.atEnd());
    });
}

void readRecords(const QString& path, FileKind kind, const std::function<void(RecordReader&)>& read)
{
    QFile file(path);
    naming(path, [&] {
        if (const QFileInfo info(path); info.exists() && !info.isFile()) {
            throw InputError(wrongKind(kind));
        }
        if (!file.open(QIODevice::ReadOnly)) {
            throw InputError(file.errorString());
        }
    });
    readRecords(file, kind, path, read);
}

void requireKnownVersion(qint64 version, int newest)
{
    RecordReader::require(version >= 1);
    if (version > newest) {
        throw InputError(Text::tr("it has format version %1, from a newer partface; this one reads up to version %2")
                             .arg(version)
                             .arg(newest));
    }
}

void naming(const QString& source, const std::function<void()>& read)
{
    try {
        read();
    } catch (const Error& error) {
        throw InputError(Text::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(source), error.message()));
    }
}

} // namespace partface
