#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/figure_of_scores.h"
#include "app/cli/workload.h"
#include "core/base/files.h"
#include "core/experiments/paper_tables.h"
#include "core/methods/table.h"
#include "core/metrics/spread.h"
#include "core/storage/curve_file.h"
#include "core/storage/shard_file.h"

#include <QDir>

#include <map>

namespace partface::cli {
namespace {

/// For one row and one test, a run a seed.
using SeedTrials = std::vector<Trials>;

int seedCount(const Invocation& call)
{
    return call.integer("seeds", 1, 1000).value_or(5);
}

/// Two builds of one version may score differently, so a kept run serves only the program that made it.
Key programKey()
{
    static const Key key = keyOf(readFile(QCoreApplication::applicationFilePath(), std::numeric_limits<qint64>::max()));
    return key;
}

/// Runs the rows of one table, keeping each finished run in the output folder.
class Reproduction {
public:
    Reproduction(Invocation& call, PaperTable table, QString data)
        : m_call(call), m_table(std::move(table)), m_data(std::move(data)), m_folder(call.outputFolder("output"))
    {
        const QStringList only = call.texts("method");
        std::erase_if(m_table.rows, [&](const PaperTable::Row& row) {
            return !only.isEmpty() && !(row.settings && only.contains(row.settings->method));
        });
    }

    bool isEmpty() const { return m_table.rows.empty(); }

    void run()
    {
        const int seeds = seedCount(m_call);
        const quint32 first = m_call.settings().seed;
        for (int step = 0; step < seeds; ++step) {
            for (std::size_t row = 0; row < m_table.rows.size(); ++row) {
                for (std::size_t test = 0; m_table.rows[row].settings && test < m_table.tests.size(); ++test) {
                    m_trials[{row, test}].push_back(trialsFor(m_table.rows[row], m_table.tests[test], first + step));
                }
            }
        }
    }

    void writeCurveFiles() const
    {
        for (std::size_t test = 0; test < m_table.tests.size(); ++test) {
            std::vector<NamedSummary> runs;
            for (const auto& [cell, seeds] : m_trials) {
                if (cell.second == test) {
                    const Trials all = pooled(seeds, QStringList(std::ssize(seeds), QString()));
                    runs.push_back(
                        {m_table.rows[cell.first].label, summarise(all, {.resamples = 0}, m_call.progress())});
                }
            }
            const QString stem = m_folder.filePath(m_table.dataSet + '-' + m_table.tests[test].name);
            writeFile(stem + "-cmc.csv", curveCsv(CurveKind::Cmc, runs));
            writeFile(stem + "-roc.csv", curveCsv(CurveKind::Errors, runs));
            for (const char* suffix : {".pdf", ".png"}) {
                writeCurves(m_call, runs, stem + suffix);
            }
        }
    }

    /// Prints the table unless JSON is wanted, and returns it as JSON.
    QJsonObject present() const
    {
        Table text{{Text::tr("Method")}};
        for (const PaperTable::Column& column : m_table.columns) {
            text.front() << column.label;
        }
        QJsonArray rows;
        for (std::size_t row = 0; row < m_table.rows.size(); ++row) {
            text.append({m_table.rows[row].label});
            QJsonArray cells;
            for (std::size_t column = 0; column < m_table.columns.size(); ++column) {
                cells << cellAt(row, column, text.back().emplace_back());
            }
            rows << QJsonObject{{"label", m_table.rows[row].label}, {"cells", cells}};
        }
        if (!m_call.has("json")) {
            print(m_table.title);
            print(text, "  ");
            print(m_table.note.isEmpty() ? QString() : "  " + m_table.note + '\n');
        }
        return {{"title", m_table.title}, {"data", m_table.dataSet}, {"rows", rows}};
    }

private:
    Trials trialsFor(const PaperTable::Row& row, const PaperTable::Test& test, quint32 seed)
    {
        ProtocolOptions options = test.options;
        options.data = m_data;
        options.seed = seed;
        options.occluder = m_call.text("occluder");
        options.people = m_call.integer("people", 2, std::numeric_limits<int>::max());
        options.probes = m_call.integer("probes-each", 1, std::numeric_limits<int>::max());
        const Split split = protocolNamed(test.protocol).split(options);
        Workload work{.settings = *row.settings,
                      .gallery = m_call.pipeline().load(split.gallery, m_call.progress()),
                      .probes = split.probes};
        work.settings.seed = seed;

        const Key job = keyOf(programKey(), work.key(m_call.progress()));
        const QString path = m_folder.filePath("runs/" + job.toHex().left(24) + ".pfshard");
        try {
            if (const JobResults kept = readShardFile(path); kept.job == job && !kept.runs.empty()) {
                return kept.runs.front().trials;
            }
        } catch (const InputError&) {
            // It has not been run yet, or its file is damaged: either way it is run now.
        }
        warn(
            Text::tr("Running %1 on %2 (%3), seed %4").arg(row.label, test.protocol, test.name, QString::number(seed)));
        const EvaluationPtr evaluation =
            m_call.pipeline().evaluate(work.enrol(m_call), work.probes, work.settings, m_call.progress());
        ScoredRun run = runOf(*evaluation, By::Person, work.probes);
        warn(run.skipped);
        m_folder.mkpath("runs");
        writeShardFile(path, {.job = job, .settings = work.settings, .runs = {run}});
        return std::move(run.trials);
    }

    QJsonObject cellAt(std::size_t row, std::size_t column, QString& text) const
    {
        const PaperTable::Column& heading = m_table.columns[column];
        QJsonObject json{{"column", heading.label}, {"ours", QJsonValue()}, {"paper", QJsonValue()}};
        text = QString("     -").leftJustified(seedCount(m_call) > 1 ? 13 : 0);
        if (const auto seeds = m_trials.find({row, heading.test}); seeds != m_trials.end()) {
            std::vector<double> values;
            for (const Trials& trials : seeds->second) {
                values.push_back(measureOf(summarise(trials, {.resamples = 0}, m_call.progress()), heading.measure));
            }
            const Spread spread = spreadOf(values);
            json["ours"] = spread.mean;
            json["deviation"] = spread.deviation ? *spread.deviation : QJsonValue();
            text = QString("%1").arg(100 * spread.mean, 6, 'f', 2);
            if (spread.deviation) {
                text += QString(" ± %1").arg(100 * *spread.deviation, 4, 'f', 2);
            }
        }
        if (const auto& paper = m_table.rows[row].paper; column < paper.size()) {
            json["paper"] = paper[column] / 100;
            text += QString(" (%1)").arg(paper[column], 0, 'f', 2);
        }
        return json;
    }

    Invocation& m_call;
    PaperTable m_table;
    QString m_data;
    QDir m_folder;
    std::map<std::pair<std::size_t, std::size_t>, SeedTrials> m_trials;
};

void runReproduce(Invocation& call)
{
    call.operands(0, 0);
    if (call.has("preset") || call.has("set")) {
        throw UsageError(Text::tr("Each row has its own settings, so --preset and --set do not apply"));
    }
    for (const QString& method : call.texts("method")) {
        methodNamed(method);
    }
    std::vector<Reproduction> wanted;
    QStringList notMeasured;
    for (const PaperTable& table : paperTables()) {
        const QString beside = QDir(call.text("data")).filePath(table.dataSet);
        const bool found = call.has("data") && QFileInfo(beside).isDir();
        if (call.has(table.dataSet) || found) {
            wanted.emplace_back(call, table, call.has(table.dataSet) ? call.text(table.dataSet) : beside);
        } else {
            notMeasured << table.title;
        }
    }
    if (wanted.empty()) {
        throw UsageError(Text::tr("No data set was found. Give --lfw, --ar, --yaleb or --orl, or a --data folder that "
                                  "holds folders of those names."));
    }
    if (std::ranges::all_of(wanted, &Reproduction::isEmpty)) {
        throw UsageError(
            Text::tr("The tables of these data sets have no row for %1").arg(call.texts("method").join(", ")));
    }
    QJsonArray tables;
    for (Reproduction& table : wanted) {
        if (!table.isEmpty()) {
            table.run();
            table.writeCurveFiles();
            tables << table.present();
        }
    }
    if (call.has("json")) {
        print(QJsonObject{{"tables", tables}, {"not_measured", QJsonArray::fromStringList(notMeasured)}});
        return;
    }
    print(seedCount(call) > 1
              ? Text::tr("In percent: our mean ± the seeds' standard deviation, with the paper's figure in brackets.")
              : Text::tr("In percent: our figure for one seed, with the paper's in brackets."));
    for (const QString& title : std::as_const(notMeasured)) {
        print(Text::tr("Not measured, for want of its data: %1").arg(title));
    }
}

} // namespace

Command reproduceCommand()
{
    return {Text::tr("Runs the papers' tables and prints our figures beside theirs."),
            {"--data FOLDER -o FOLDER", "[--lfw FOLDER] [--ar FOLDER] [--yaleb FOLDER] [--orl FOLDER] -o FOLDER"},
            {{"data", Text::tr("A folder that holds any of the folders lfw, ar, yaleb and orl."), "FOLDER"},
             {"lfw", Text::tr("Labeled Faces in the Wild, for Weng's Table 1."), "FOLDER"},
             {"ar", Text::tr("The cropped AR database, for Table 2."), "FOLDER"},
             {"yaleb", Text::tr("Cropped Extended Yale B, for Table 3."), "FOLDER"},
             {"orl", Text::tr("The ORL database, for Gupta's result."), "FOLDER"},
             {"occluder", Text::tr("The picture that covers the Yale faces. The default is occluder.jpg beside them."),
              "FILE"},
             {{"o", "output"}, Text::tr("Gets the CMC and ROC figures, and each finished run."), "FOLDER"},
             {"seeds", Text::tr("The number of seeds. The default is 5."), "N"},
             {"people", Text::tr("Uses at most this many people."), "N"},
             {"probes-each", Text::tr("Uses at most this many probes a person."), "N"}},
            Text::tr("After an interruption, the same command goes on where it stopped.\n"
                     "--method keeps only that method's rows, and may be repeated."),
            runReproduce};
}

} // namespace partface::cli
