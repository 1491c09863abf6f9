#pragma once

#include <QDataStream>
#include <QIODevice>
#include <QJsonObject>

#include <functional>

// The layout that our binary files share: "PARTFACE", four letters for the kind, a 32-bit version, and then records.
// A record is a 32-bit length, a CRC-32 and that many bytes of QDataStream. Numbers are big-endian.
namespace partface {

enum class FileKind { Gallery, Model, Shard };

class RecordWriter {
public:
    RecordWriter(QIODevice& device, FileKind kind);

    /// One record of numbers, strings and byte arrays.
    template <class... Parts>
    void write(const Parts&... parts)
    {
        QByteArray record;
        QDataStream stream(&record, QIODevice::WriteOnly);
        stream.setVersion(QDataStream::Qt_6_4);
        (stream << ... << parts);
        append(record);
    }

    void writeJson(const QJsonObject& json);

private:
    void append(const QByteArray& record);

    QIODevice& m_device;
};

/// Every step throws InputError on bytes that are damaged, newer or of another kind.
class RecordReader {
public:
    RecordReader(QIODevice& device, FileKind kind);

    template <class... Parts>
    void read(Parts&... parts)
    {
        QDataStream stream(next());
        stream.setVersion(QDataStream::Qt_6_4);
        (stream >> ... >> parts);
        require(stream.status() == QDataStream::Ok && stream.atEnd());
    }

    QJsonObject readJson();

    /// Reports the file as damaged unless this holds.
    static void require(bool holds);

private:
    QByteArray next();

    QIODevice& m_device;
};

bool startsAs(const QString& path, FileKind kind);

/// Reads all of a device's records with `read`. An Error from inside it is reported as a fault of the file.
void readRecords(QIODevice& device, FileKind kind, const QString& source,
                 const std::function<void(RecordReader&)>& read);

/// The same for a file.
void readRecords(const QString& path, FileKind kind, const std::function<void(RecordReader&)>& read);

/// Throws InputError unless this program reads that version of a format. The message does not name the file.
void requireKnownVersion(qint64 version, int newest);

/// Runs `read`, and rethrows any Error as an InputError that names the file.
void naming(const QString& source, const std::function<void()>& read);

} // namespace partface
