#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/workload.h"
#include "core/dataset/sample.h"
#include "core/experiments/split_folders.h"

#include <QDir>

namespace partface::cli {
namespace {

void runSplit(Invocation& call)
{
    call.operands(0, 0);
    call.forbidWith("sample", {"protocol", "data"});
    const QDir folder = call.outputFolder("output");
    const Split split = call.has("sample") ? sampleSplit() : protocolSplit(call, call.settings().seed);
    const std::vector<Skipped> skipped = writeSplit(call.pipeline(), split, folder.path(), call.progress());
    warn(skipped);
    QJsonObject json{{"skipped", skippedJson(skipped)}};
    Table table{{Text::tr("Folder"), Text::tr("People"), Text::tr("Images")}};
    for (const auto& [name, items] : {std::pair(QString("gallery"), split.gallery), {"probes", split.probes}}) {
        QSet<QString> people;
        int images = 0;
        for (const Item& item : items) {
            if (std::ranges::find(skipped, item.path, &Skipped::path) == skipped.end()) {
                people << item.person;
                ++images;
            }
        }
        json[name] = QJsonObject{{"folder", folder.filePath(name)}, {"people", people.size()}, {"images", images}};
        table.append(
            {QDir::toNativeSeparators(folder.filePath(name)), QString::number(people.size()), QString::number(images)});
    }
    call.has("json") ? print(json) : print(table);
}

} // namespace

Command splitCommand()
{
    return {Text::tr("Writes a protocol's gallery and probes as plain folders."),
            {"--protocol NAME --data FOLDER -o FOLDER", "--sample -o FOLDER"},
            Options{{{"o", "output"},
                     Text::tr("Gets the folders gallery and probes, each with one subfolder a person."),
                     "FOLDER"},
                    {"sample", Text::tr("Uses the bundled gallery and probes.")}} +
                protocolOptions(),
            protocolNotes(),
            runSplit};
}

} // namespace partface::cli
