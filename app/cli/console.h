#pragma once

#include "core/base/progress.h"
#include "core/dataset/item.h"

#include <QJsonArray>
#include <QJsonObject>

// Results go to standard output; progress and warnings go to standard error.
namespace partface::cli {

void print(const QString& line = {});

/// On one line.
void print(const QJsonObject& json);

using Table = QList<QStringList>;

/// Aligns the columns: to the right if they hold only numbers under the first row.
void print(const Table& table, const QString& indent = {});

void warn(const QString& message);
void warn(const std::vector<Skipped>& skipped);

QJsonArray skippedJson(const std::vector<Skipped>& skipped);

/// Says which face was taken, when the photograph has several.
void noteFaces(const QString& path, const Face& face);

/// Draws on a terminal, and writes a line now and then to a log. It stops the job on Ctrl-C or a request to terminate;
/// a second one ends the program at once.
Progress consoleProgress();

/// Wipes the progress line, and throws InputError if the results could not all be written.
void finishOutput();

/// A fraction as "97.50%".
QString percent(double rate);

/// A distance or a threshold, to six digits.
QString decimal(double number);

} // namespace partface::cli
