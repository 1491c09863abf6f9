#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/base/files.h"
#include "core/experiments/protocols.h"
#include "core/methods/dense/generic_training.h"

namespace partface::cli {
namespace {

void runGeneric(Invocation& call)
{
    call.operands(0, 0);
    const QString output = call.required("output");
    // The protocol frames the photographs; its probes are cut into patches, which are not wanted here.
    Split split = protocolNamed("lfw-patch").split({.data = call.required("data"), .photographs = 2});
    for (Item& item : split.probes) {
        item.edits.crop.reset();
        split.gallery.push_back(item);
    }
    call.protect(split.gallery);
    const GalleryPtr faces = call.pipeline().load(split.gallery, call.progress());
    warn(faces->skipped);
    writeFile(output, learnGenericModel(*faces, call.progress()).bytes());
    const auto images = static_cast<qint64>(faces->faces.size());
    call.has("json") ? print(QJsonObject{{"images", images}, {"people", faces->people.size()}})
                     : print(Text::tr("Learned from %1 images of %2 people.").arg(images).arg(faces->people.size()));
}

} // namespace

Command genericCommand()
{
    return {
        Text::tr("Makes the generic face model that is built into the program."),
        {"--data FOLDER -o FILE"},
        {{"data", Text::tr("Aligned LFW photographs, a folder a person. People with exactly two are used."), "FOLDER"},
         outputOption({"o", "output"}, Text::tr("Gets the model; see resources/models in the source."))},
        {},
        runGeneric};
}

} // namespace partface::cli
