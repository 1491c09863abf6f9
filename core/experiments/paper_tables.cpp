#include "core/experiments/paper_tables.h"

#include "core/base/text.h"

namespace partface {
namespace {

using Measure = PaperTable::Measure;

Settings asInPaper(const QString& method, const QString& descriptor = {})
{
    Settings settings{.method = method, .preset = "paper"};
    if (!descriptor.isEmpty()) {
        settings.changes["features.descriptor"] = descriptor;
    }
    return settings;
}

PaperTable::Row withOurDefaults(const QString& method = Settings::defaultMethod())
{
    return {Text::tr("%1, our defaults").arg(method), Settings{.method = method}};
}

PaperTable patchTable()
{
    return {
        "lfw",
        Text::tr("Weng, Table 1: arbitrary patches of LFW"),
        {},
        {{"patch", "lfw-patch"}},
        {{Text::tr("Rank 1")}, {Text::tr("Rank 10"), 0, Measure::Rank10}, {Text::tr("Rank 20"), 0, Measure::Rank20}},
        {{"RPM-SIFTSURF", asInPaper("rpm", "siftsurf"), {0.63, 3.16, 6.96}},
         {"HausDist-SIFTSURF", asInPaper("hausdorff", "siftsurf"), {2.53, 8.23, 18.99}},
         {"EMD-SIFTSURF", asInPaper("emd", "siftsurf"), {3.80, 23.41, 32.28}},
         {"Lowe-SIFTSURF", asInPaper("lowe", "siftsurf"), {24.68, 49.37, 55.06}},
         {"ERPM-SURF", asInPaper("erpm", "surf"), {36.68, 55.92, 63.13}},
         {"ERPM-SIFT", asInPaper("erpm", "sift"), {39.68, 53.51, 60.13}},
         {"ERPM-SIFTSURF", asInPaper("erpm", "siftsurf"), {42.09, 58.92, 66.74}},
         {"MLERPM-SIFTSURF", asInPaper("mlerpm", "siftsurf"), {50.72, 67.34, 72.75}},
         withOurDefaults()}};
}

PaperTable disguiseTable()
{
    return {"ar",
            Text::tr("Weng, Table 2: rank 1 under disguise on AR"),
            {},
            {{"sunglasses", "ar-disguise", {.data = {}, .disguise = Disguise::Sunglasses}},
             {"scarf", "ar-disguise", {.data = {}, .disguise = Disguise::Scarf}},
             {"both", "ar-disguise"}},
            {{Text::tr("Sunglasses"), 0}, {Text::tr("Scarf"), 1}, {Text::tr("Both"), 2}},
            {{"SRC", asInPaper("src"), {87.00, 59.50, 73.25}},
             {"CRC", asInPaper("crc"), {68.50, 90.50, 79.50}},
             {"RoBM", {}, {84.50, 80.70, 82.60}},
             {"Stringfaces", {}, {88.00, 96.00, 92.00}},
             {"NNCW", {}, {88.44, 62.19, 75.32}},
             {"l1-struct", {}, {92.50, 69.00, 80.80}},
             {"MLERPM", asInPaper("mlerpm"), {98.00, 97.00, 97.50}},
             withOurDefaults()}};
}

PaperTable blockTable()
{
    PaperTable table{
        "yaleb",
        Text::tr("Weng, Table 3: rank 1 under a random block on Extended Yale B"),
        Text::tr("The paper's SRC figures equal ones published on an easier split, so a rerun need not agree."),
        {},
        {},
        {{"SRC", asInPaper("src"), {100, 100, 99.8, 98.5, 90.3, 65.3}},
         {"MLERPM", asInPaper("mlerpm"), {100, 100, 100, 98.3, 80.2, 30.2}},
         withOurDefaults()}};
    for (int covered = 0; covered <= 50; covered += 10) {
        table.columns.push_back({Text::tr("%1% covered").arg(covered), table.tests.size()});
        table.tests.push_back({QString::number(covered), "yale-block", {.data = {}, .covered = covered / 100.0}});
    }
    return table;
}

PaperTable landmarkTable()
{
    return {
        "orl",
        Text::tr("Gupta: landmark graphs on ORL"),
        Text::tr("Accuracy is the best 100 - (FMR + FNMR) / 2, which is very likely what the paper reports. The split "
                 "is ours."),
        {{"plain", "orl"}, {"masked", "orl-masked"}},
        {{Text::tr("Accuracy"), 0, Measure::BestAccuracy},
         {Text::tr("Rank 1")},
         {Text::tr("EER"), 0, Measure::Eer},
         {Text::tr("Rank 1, masked"), 1}},
        {{Text::tr("Landmark graphs"), asInPaper("landmark-graph"), {97.33}},
         withOurDefaults("landmark-graph"),
         withOurDefaults("mlerpm"),
         withOurDefaults("erpm"),
         withOurDefaults("lowe"),
         withOurDefaults("src"),
         withOurDefaults("crc"),
         withOurDefaults()}};
}

} // namespace

std::vector<PaperTable> paperTables()
{
    return {patchTable(), disguiseTable(), blockTable(), landmarkTable()};
}

double measureOf(const Summary& summary, Measure measure)
{
    if (!summary.ranking || !summary.verification) {
        throw InputError(Text::tr("A table needs at least two people, with probes and gallery images"));
    }
    switch (measure) {
    case Measure::Rank1:
        return summary.ranking->atRank(1).value;
    case Measure::Rank10:
        return summary.ranking->atRank(10).value;
    case Measure::Rank20:
        return summary.ranking->atRank(20).value;
    case Measure::Eer:
        return summary.verification->eer.value;
    case Measure::BestAccuracy:
        break;
    }
    return summary.verification->bestAccuracy;
}

} // namespace partface
