#pragma once

#include "app/cli/invocation.h"
#include "widgets/export/export_figure.h"

#include <memory>

// What every command that draws has in common.
namespace partface::cli {

/// One that can paint, on no display, when the arguments ask for a drawing; otherwise a plain one, which starts faster.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv);

/// --figure, --layout among `layouts`, and the page's options.
Options figureOptions(const QStringList& layouts);

/// Refuses a mistake in those options, before any work is done.
void checkFigureOptions(const Invocation& call, const QStringList& layouts);

/// The page's options over `page`.
Page pageOf(const Invocation& call, Page page = {});

/// The command line, less the options that only say what to write.
Origin originOf(const Invocation& call, const Options& outputs);

/// Writes --figure, if it was given: the one that --layout names, or else the first. When the results have no such
/// layout it throws InputError, unless there is a `standIn` to write.
void writeFigure(const Invocation& call, const std::vector<Figure>& figures, const Origin& origin,
                 const std::optional<Figure>& standIn = {});

/// The command that writes --report again.
QString reportCommand(const Invocation& call, const Origin& origin);

} // namespace partface::cli
