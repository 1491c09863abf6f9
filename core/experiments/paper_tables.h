#pragma once

#include "core/experiments/protocols.h"
#include "core/metrics/summary.h"
#include "core/pipeline/settings.h"

namespace partface {

/// One of the papers' tables, with the runs that give our figures for it.
struct PaperTable {
    enum class Measure { Rank1, Rank10, Rank20, Eer, BestAccuracy };

    /// One set of probes.
    struct Test {
        QString name; ///< Part of a file's name.
        QString protocol;
        ProtocolOptions options{}; ///< Without the data and the seed.
    };

    struct Column {
        QString label;
        std::size_t test = 0;
        Measure measure = Measure::Rank1;
    };

    struct Row {
        QString label;
        std::optional<Settings> settings; ///< Empty for a rival that is only quoted.
        std::vector<double> paper{};      ///< In percent, as printed, for the first columns.
    };

    QString dataSet; ///< "lfw", "ar", "yaleb" or "orl".
    QString title;
    QString note;
    std::vector<Test> tests;
    std::vector<Column> columns;
    std::vector<Row> rows;
};

std::vector<PaperTable> paperTables();

/// As a fraction. Throws InputError when the run had too few people to give it.
double measureOf(const Summary& summary, PaperTable::Measure measure);

} // namespace partface
