#pragma once

#include <QByteArray>
#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

namespace partface {

/// A SHA-256 digest that stands for some content.
using Key = QByteArray;

/// The key of a list of values: anything that QDataStream writes, other keys included.
template <class... Parts>
Key keyOf(const Parts&... parts)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    (stream << ... << parts);
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

} // namespace partface
