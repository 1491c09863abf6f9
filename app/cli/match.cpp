#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/figure_of_pair.h"
#include "app/cli/pair_output.h"
#include "app/cli/workload.h"
#include "core/storage/comparison_json.h"

#include <QJsonArray>

namespace partface::cli {
namespace {

void printComparison(const Explanation& explanation, const QJsonObject& json, std::optional<double> threshold)
{
    Table table;
    if (const std::optional<float> distance = explanation.score.distance()) {
        table.append({Text::tr("Distance"), Text::tr("%1 (lower is closer)").arg(decimal(*distance))});
        if (threshold) {
            const QString verdict = *distance <= *threshold ? Text::tr("match, within the threshold of %1")
                                                            : Text::tr("no match, beyond the threshold of %1");
            table.append({Text::tr("Decision"), verdict.arg(decimal(*threshold))});
        }
    } else {
        table.append({Text::tr("No match"), failureText(*explanation.score.failure())});
    }
    for (const Term& term : explanation.terms.value_or(Terms()).terms) {
        table.append({"  " + term.label, decimal(term.value)});
    }
    if (explanation.alignment) {
        table.append({Text::tr("Point pairs"), QString::number(explanation.alignment->pairs.size())});
        table.append({Text::tr("Iterations"), QString::number(explanation.alignment->iterations)});
        QString label = Text::tr("Probe to gallery");
        for (const QJsonValueRef row : json["affine"].toArray()) {
            const QJsonArray numbers = row.toArray();
            table.append({std::exchange(label, {}), QString("[%1 %2 %3]")
                                                        .arg(numbers[0].toDouble(), 7, 'f', 3)
                                                        .arg(numbers[1].toDouble(), 7, 'f', 3)
                                                        .arg(numbers[2].toDouble(), 8, 'f', 2)});
        }
    }
    print(table);
}

void runMatch(Invocation& call)
{
    const QStringList files = call.operands(2, 2);
    const Settings settings = call.settings();
    checkPairFigureOptions(call);
    call.protect(files);
    const ComparisonPtr comparison =
        call.pipeline().match({files[0]}, {files[1]}, settings, modelFor(call, settings), call.progress());
    noteFaces(files[0], *comparison->probe);
    noteFaces(files[1], *comparison->gallery);
    writePairOutputs(call, comparison, settings);

    QJsonObject json = comparisonJson(*comparison);
    const std::optional<double> threshold = settings.matchThreshold();
    const std::optional<float> distance = comparison->explanation.score.distance();
    json["method"] = settings.method;
    json["threshold"] = threshold ? QJsonValue(*threshold) : QJsonValue();
    json["accepted"] = threshold ? QJsonValue(distance && *distance <= *threshold) : QJsonValue();
    if (call.has("json")) {
        print(json);
    } else {
        printComparison(comparison->explanation, json, threshold);
    }
}

} // namespace

Command matchCommand()
{
    return {Text::tr("Compares one probe with one gallery image."),
            {"PROBE GALLERY_IMAGE [--figure FILE]"},
            Options{thresholdOption(), modelOption()} + pairOutputOptions(),
            Text::tr("Coordinates are the files' own pixels. A named failure to match is a result, with status 0."),
            runMatch};
}

} // namespace partface::cli
