#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/figure_of_scores.h"
#include "app/cli/job_output.h"
#include "app/cli/workload.h"
#include "core/base/files.h"
#include "core/storage/curve_file.h"

namespace partface::cli {
namespace {

constexpr int defaultSteps = 7;

/// KEY, KEY=A,B,C or KEY=FROM:TO[:STEPS].
SweepAxis axisFrom(const QString& text, const Settings& settings)
{
    const Parameter parameter = parameterNamed(settings, text.section('=', 0, 0).trimmed());
    const QString values = text.section('=', 1);
    if (!text.contains('=')) {
        return axisOver(parameter, defaultSteps);
    }
    if (const QStringList span = values.split(':'); span.size() == 2 || span.size() == 3) {
        const Parameter steps{{Text::tr("The number of steps"), {}, {}}, Parameter::Kind::Integer, {2, 1000}};
        const Range range{parameter.checked(span[0]).toDouble(), parameter.checked(span[1]).toDouble(),
                          parameter.range.scale};
        return axisOver(parameter, span.size() == 3 ? steps.checked(span[2]).toInt() : defaultSteps, range);
    }
    SweepAxis axis{parameter.key, {}};
    for (const QString& value : values.split(',')) {
        axis.values << parameter.checked(value);
    }
    return axis;
}

QJsonObject accuracyJson(const Accuracy& accuracy)
{
    return {{"rank1", accuracy.rank1}, {"eer", accuracy.eer}};
}

QJsonObject sweepJson(const Sweep& sweep, const SweepPoint& best)
{
    const auto pointJson = [](const SweepPoint& point) {
        QJsonObject json = accuracyJson(point.swept);
        json["values"] = QJsonObject::fromVariantMap(point.values);
        return json;
    };
    QJsonArray points;
    for (const SweepPoint& point : sweep.points) {
        points << pointJson(point);
    }
    QJsonObject chosen = pointJson(best);
    chosen["held_out"] = accuracyJson(best.heldOut);
    return {{"points", points},
            {"best", chosen},
            {"held_out_people", QJsonArray::fromStringList(sweep.heldOutPeople)},
            {"held_out_unchanged", accuracyJson(sweep.unchanged)}};
}

void printSweep(const Sweep& sweep, const SweepPoint& best)
{
    QStringList header;
    QStringList adopt;
    for (const SweepAxis& axis : sweep.axes) {
        header << axis.key;
        adopt << QString("--set %1=%2").arg(axis.key, best.values[axis.key].toString());
    }
    Table table{header << Text::tr("Rank 1") << Text::tr("EER")};
    for (const SweepPoint& point : sweep.points) {
        QStringList row;
        for (const SweepAxis& axis : sweep.axes) {
            row << point.values[axis.key].toString();
        }
        table << (row << percent(point.swept.rank1) << percent(point.swept.eer)
                      << (point.index == best.index ? Text::tr("best") : QString()));
    }
    print(table);
    print('\n' + Text::tr("On the people held out of the sweep (%1):").arg(sweep.heldOutPeople.size()));
    print(Table{{{}, Text::tr("Rank 1"), Text::tr("EER")},
                {adopt.join(' '), percent(best.heldOut.rank1), percent(best.heldOut.eer)},
                {Text::tr("Unchanged settings"), percent(sweep.unchanged.rank1), percent(sweep.unchanged.eer)}});
}

void runSweepCommand(Invocation& call)
{
    call.required("vary");
    checkSweepFigureOptions(call);
    goalOf(call);
    JobResults results{.shard = shardOf(call)};
    const Workload work = labelledWorkload(call);
    SweepRequest request{work.gallery, work.probes, work.settings, {}, work.pinned, results.shard, {}, work.enrolled};
    for (const QString& text : call.texts("vary")) {
        request.axes.push_back(axisFrom(text, work.settings));
    }
    work.reportUnreadableProbes(call);
    if (call.has("shard")) {
        results.job = keyOf(work.key(call.progress()), call.texts("vary"));
    }
    results.settings = work.settings;
    results.sweep = runSweep(call.pipeline(), request, call.progress());
    call.has("shard") ? presentShard(call, results) : presentSweep(call, results);
}

} // namespace

Options sweepOutputOptions()
{
    return {{"goal", Text::tr("What chooses a sweep's best point: rank1 (the default) or eer."), "NAME"},
            outputOption({"csv"}, Text::tr("Writes a sweep's points as CSV."))};
}

Goal goalOf(const Invocation& call)
{
    return call.choice<Goal>("goal", {"rank1", "eer"}).value_or(Goal::Rank1);
}

void presentSweep(Invocation& call, const JobResults& results)
{
    const Sweep& sweep = *results.sweep;
    const SweepPoint& best = sweep.best(goalOf(call));
    if (call.has("csv")) {
        writeFile(call.text("csv"), sweepCsv(sweep));
    }
    writeSweepFigure(call, sweep, goalOf(call), results.settings);
    call.has("json") ? print(sweepJson(sweep, best)) : printSweep(sweep, best);
}

Command sweepCommand()
{
    return {Text::tr("Tries values of one or two parameters, and checks the best on other people."),
            {"--gallery G --probes P --vary KEY[=VALUES] [--vary KEY[=VALUES]]",
             "--protocol NAME --data FOLDER --vary KEY[=VALUES]"},
            Options{{"vary",
                     Text::tr("A parameter to sweep: KEY for its whole range, KEY=A,B,C or KEY=FROM:TO:STEPS. Give it "
                              "twice for a grid."),
                     "KEY=VALUES"}} +
                sweepOutputOptions() + sweepFigureOptions() + workloadOptions() + shardOptions(),
            Text::tr("A third of the probes' people take no part in the choice, and score the best point afterwards.") +
                "\n\n" + protocolNotes(),
            runSweepCommand};
}

} // namespace partface::cli
