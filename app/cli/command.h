#pragma once

#include "app/cli/invocation.h"

namespace partface::cli {

/// A subcommand. To add one, write its file, declare its function here, and give it a row in main.cpp.
struct Command {
    QString summary;
    QStringList usage; ///< What may follow the command's name, one form a line.
    Options options;   ///< Beside those that every command takes.
    QString notes;     ///< Printed at the end of --help.
    /// Returning is status 0. An InputError is status 1, and a UsageError status 2.
    void (*run)(Invocation&) = nullptr;
};

Command matchCommand();
Command identifyCommand();
Command sampleCommand();
Command enrollCommand();
Command evaluateCommand();
Command metricsCommand();
Command sweepCommand();
Command occlusionCommand();
Command mergeCommand();
Command splitCommand();
Command reproduceCommand();
Command parametersCommand();
Command genericCommand();

} // namespace partface::cli
