#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/workload.h"
#include "core/base/files.h"
#include "core/methods/table.h"
#include "core/storage/gallery_file.h"
#include "core/storage/model_file.h"

#include <QDir>
#include <QJsonArray>

namespace partface::cli {
namespace {

EnrolmentPtr enrolAfresh(Invocation& call)
{
    const QString folder = call.operands(1, 1).front();
    const Settings settings = call.settings();
    const std::optional<Learned> pinned = modelFor(call, settings);
    return call.pipeline().enrol(loadGallery(call, folder), settings, pinned, call.progress());
}

EnrolmentPtr enrolChanges(Invocation& call)
{
    const QStringList folder = call.operands(0, 1);
    const QString path = call.text("update");
    StoredGallery stored = readGalleryFile(path);
    const Settings asked = call.settings(stored.settings);
    if (!call.has("relearn")) {
        requireEnrolledSettings(path, stored.settings, asked);
        if (asked.seed != stored.settings.seed) {
            throw InputError(Text::tr("%1 was enrolled with the seed %2. Another seed needs --relearn.")
                                 .arg(QDir::toNativeSeparators(path), QString::number(stored.settings.seed)));
        }
    }
    stored.settings = asked;
    const GalleryChange change{folder.isEmpty() ? nullptr : loadGallery(call, folder.front()), call.texts("drop"),
                               call.has("relearn")};
    refuseOverwriting(call.text("save-model"), {path});
    return amendGallery(call.pipeline(), stored, change, call.progress());
}

void runEnroll(Invocation& call)
{
    call.forbidWithout("update", {"drop", "relearn"});
    call.forbidWith("update", {"model"});
    const QString path = call.has("update") && !call.has("output") ? call.text("update") : call.required("output");
    if (call.has("save-model") && !call.has("update") && !methodNamed(call.settings().method).learn) {
        throw UsageError(Text::tr("%1 learns no model to save").arg(call.settings().method));
    }
    const EnrolmentPtr enrolment = call.has("update") ? enrolChanges(call) : enrolAfresh(call);
    const Gallery& gallery = *enrolment->gallery;
    const std::optional<Learned>& learned = enrolment->learned;
    call.progress().check();
    writeGalleryFile(path, *enrolment);
    if (call.has("save-model")) {
        learned ? writeModelFile(call.text("save-model"), *learned)
                : warn(Text::tr("%1 learns no model to save").arg(enrolment->settings.method));
    }

    const bool stale = learned && learned->isStale(gallery, enrolment->settings);
    if (call.has("json")) {
        print(QJsonObject{{"file", path},
                          {"method", enrolment->settings.method},
                          {"people", gallery.people.size()},
                          {"images", static_cast<qint64>(gallery.items.size())},
                          {"bytes", QFileInfo(path).size()},
                          {"model_is_stale", stale},
                          {"skipped", skippedJson(gallery.skipped)}});
        return;
    }
    print(Table{{Text::tr("File"), QDir::toNativeSeparators(path)},
                {Text::tr("Method"), enrolment->settings.method},
                {Text::tr("People"), QString::number(gallery.people.size())},
                {Text::tr("Images"), QString::number(gallery.items.size())},
                {Text::tr("Size"), QLocale().formattedDataSize(QFileInfo(path).size())}});
    if (learned) {
        print(stale ? Text::tr("The model was learned from other images. --update with --relearn learns it from these.")
                    : learned->model->report().summary);
    }
}

} // namespace

Command enrollCommand()
{
    return {
        Text::tr("Prepares a gallery once, as a file that opens at once."),
        {"FOLDER -o FILE", "--update FILE [FOLDER] [--drop PERSON]... [--relearn]"},
        {outputOption({"o", "output"}, Text::tr("The gallery file to write, usually NAME.pfgallery.")),
         {"update", Text::tr("Adds FOLDER's images to this gallery file, without redoing the others."), "FILE"},
         {"drop", Text::tr("Takes a person out of the file; may be repeated."), "PERSON"},
         {"relearn", Text::tr("Learns the model again from the changed gallery. Settings may then change too.")},
         thresholdOption(),
         modelOption(),
         outputOption({"save-model"}, Text::tr("Also writes the learned model on its own, usually NAME.pfmodel."))},
        Text::tr(
            "The file holds each face's pixels, so only its owner can read it. Use it wherever --gallery is taken."),
        runEnroll};
}

} // namespace partface::cli
