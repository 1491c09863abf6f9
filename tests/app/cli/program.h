#pragma once

#include "tests/support/sample_folders.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

#include <gmock/gmock.h>

namespace partface::test {

struct Finished {
    int status = 0;
    std::string out;
    std::string err;

    /// One line of standard output.
    QJsonObject json(int line = 0) const;
};

/// Runs the real program, with no display, in a folder that has `g` (three people, three photographs each) and `p`
/// (two more of each).
class Program : public testing::Test {
protected:
    Program();

    void start(QProcess& process, const QString& program, const QString& arguments) const;
    /// The arguments are split as a shell would.
    Finished run(const QString& arguments, const QString& program = PARTFACE_PROGRAM) const;
    /// Expects status 0.
    QJsonObject json(const QString& arguments) const;
    QByteArray contents(const QString& name) const;

    ScratchFolder scratch;
};

} // namespace partface::test
