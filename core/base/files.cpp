#include "core/base/files.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>

#include <filesystem>

namespace partface {
namespace {

/// A disk that fills in the middle of a write takes a part of it, which QSaveFile counts as success and commits.
/// Offering the rest brings out the error.
class WholeSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 count) override
    {
        for (qint64 done = 0; done < count;) {
            const qint64 taken = QSaveFile::writeData(data + done, count - done);
            if (taken <= 0) {
                return -1;
            }
            done += taken;
        }
        return count;
    }
};

} // namespace

QByteArray readFile(const QString& path, qint64 limit)
{
    const auto refusal = [&](const QString& cause) {
        return InputError(Text::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), cause));
    };
    const QFileInfo info(path);
    if (info.isDir()) {
        throw refusal(Text::tr("it is a folder"));
    }
    if (info.exists() && !info.isFile()) {
        throw refusal(Text::tr("it is not an ordinary file"));
    }
    if (info.size() > limit) {
        throw refusal(Text::tr("it holds %1, and the limit is %2")
                          .arg(QLocale().formattedDataSize(info.size()), QLocale().formattedDataSize(limit)));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw refusal(file.errorString());
    }
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError) {
        throw refusal(file.errorString());
    }
    return bytes;
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write, Access access)
{
    WholeSaveFile file(path);
    const auto require = [&](bool success) {
        if (!success) {
            throw InputError(Text::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), file.errorString()));
        }
    };
    // Replacing a device or a pipe would destroy it.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        throw InputError(Text::tr("Cannot write %1: %2")
                             .arg(QDir::toNativeSeparators(path), Text::tr("it is not an ordinary file")));
    }
    require(file.open(QIODevice::WriteOnly));
    if (access == Access::OwnerOnly) {
        require(file.setPermissions(QFile::ReadOwner | QFile::WriteOwner));
    }
    write(file);
    // commit() does not notice a full disk when it empties its own buffer.
    require(file.flush());
    require(file.commit());
}

void writeFile(const QString& path, const QByteArray& bytes, Access access)
{
    writeFile(
        path, [&](QIODevice& device) { device.write(bytes); }, access);
}

void refuseOverwriting(const QString& output, const QStringList& inputs)
{
    const QFileInfo target(output);
    if (!target.exists()) {
        return;
    }
    for (const QString& input : inputs) {
        std::error_code missing;
        if (std::filesystem::equivalent(target.filesystemFilePath(), QFileInfo(input).filesystemFilePath(), missing)) {
            throw InputError(
                Text::tr("Cannot write %1: it is one of the inputs").arg(QDir::toNativeSeparators(output)));
        }
    }
}

} // namespace partface
