#include "tests/app/cli/program.h"

#include "core/base/files.h"

#include <QDir>
#include <QJsonDocument>

namespace partface::test {

QJsonObject Finished::json(int line) const
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(out).split('\n').value(line)).object();
}

Program::Program()
{
    plantPeople(scratch, "g", 3, 0, 3);
    plantPeople(scratch, "p", 3, 3, 5);
}

void Program::start(QProcess& process, const QString& program, const QString& arguments) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"}) {
        environment.remove(name);
    }
    environment.insert("LC_ALL", "C.UTF-8");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(scratch.path());
    process.start(program, QProcess::splitCommand(arguments));
    process.closeWriteChannel();
}

Finished Program::run(const QString& arguments, const QString& program) const
{
    QProcess process;
    start(process, program, arguments);
    EXPECT_TRUE(process.waitForFinished(-1));
    EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

QJsonObject Program::json(const QString& arguments) const
{
    const Finished finished = run(arguments + " --json");
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.json();
}

QByteArray Program::contents(const QString& name) const
{
    return readFile(QDir(scratch.path()).filePath(name), 1 << 28);
}

} // namespace partface::test
