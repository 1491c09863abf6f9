#pragma once

#include <QByteArray>
#include <QStringList>

#include <functional>

class QIODevice;

namespace partface {

enum class Access { Ordinary, OwnerOnly };

/// A whole file. Throws InputError, naming the file and the cause, when it cannot be read or is over `limit` bytes.
QByteArray readFile(const QString& path, qint64 limit);

/// Replaces a file in one step: whatever goes wrong, the old one stays whole. Throws InputError.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write, Access access = Access::Ordinary);
void writeFile(const QString& path, const QByteArray& bytes, Access access = Access::Ordinary);

/// Throws InputError when `output` is one of the inputs, under whatever name.
void refuseOverwriting(const QString& output, const QStringList& inputs);

} // namespace partface
