#pragma once

#include <QString>

#include <stdexcept>

namespace partface {

/// A fault that the user can mend. The message is translated and names the thing, its value and the rule.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// A file or folder cannot be read, written or understood.
class InputError : public Error {
public:
    using Error::Error;
};

/// A request makes no sense: an unknown key, or a value out of range.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Unwinds a job that was asked to stop.
class Cancelled : public std::exception {};

} // namespace partface
