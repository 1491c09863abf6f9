#include "app/cli/workload.h"

#include "app/cli/console.h"
#include "core/base/parallel.h"
#include "core/base/version.h"
#include "core/dataset/image_set.h"
#include "core/dataset/item_text.h"
#include "core/dataset/sample.h"
#include "core/storage/gallery_file.h"
#include "core/storage/model_file.h"
#include "core/storage/project.h"

#include <QJsonDocument>

namespace partface::cli {
namespace {

GalleryPtr loadItems(Invocation& call, const ImageSet& items, const std::vector<Skipped>& passedOver = {})
{
    call.protect(items);
    Gallery gallery = *call.pipeline().load(items, call.progress());
    gallery.skipped.insert(gallery.skipped.end(), passedOver.begin(), passedOver.end());
    warn(gallery.skipped);
    for (std::size_t i = 0; i < gallery.items.size(); ++i) {
        noteFaces(gallery.items[i].path, *gallery.faces[i]);
    }
    return std::make_shared<const Gallery>(std::move(gallery));
}

/// The file's own settings serve unless a project's are given.
void openEnrolled(Invocation& call, const QString& path, const std::optional<Settings>& project, Workload& work)
{
    call.protect({path});
    work.enrolled = openGalleryFile(call.pipeline(), path, call.progress());
    work.gallery = work.enrolled->gallery;
    work.settings = call.settings(project.value_or(work.enrolled->settings));
    if (project) {
        // As in the window, a project's settings and model may have moved on from the file's.
        work.pinned = work.pinned ? work.pinned : work.enrolled->learned;
        const bool sameModel =
            !work.pinned || (work.enrolled->learned && work.pinned->key == work.enrolled->learned->key);
        if (!sameModel || !work.enrolled->mismatches(work.settings).isEmpty()) {
            work.enrolled.reset();
        }
        return;
    }
    if (call.has("model")) {
        throw UsageError(Text::tr("--model cannot be used with an enrolled file, which has its own"));
    }
    requireEnrolledSettings(path, work.enrolled->settings, work.settings);
    if (work.settings.seed != work.enrolled->settings.seed) {
        warn(Text::tr("%1 was enrolled with the seed %2; --seed changes only what is done with it now")
                 .arg(QDir::toNativeSeparators(path), QString::number(work.enrolled->settings.seed)));
    }
    work.pinned = work.enrolled->learned;
}

Workload projectWorkload(Invocation& call)
{
    const QString path = call.text("project");
    call.protect({path});
    const Project project = readProject(path);
    if (const QStringList missing = missingFiles(project); !missing.isEmpty()) {
        throw InputError(Text::tr("%1 needs files that are missing (%2 in all), such as %3. Open it in the workbench "
                                  "to relocate them.")
                             .arg(QDir::toNativeSeparators(path), QString::number(missing.size()),
                                  QDir::toNativeSeparators(missing.front())));
    }
    Workload work{.settings = call.settings(project.settings), .pinned = project.learned, .probes = project.probes};
    if (work.settings.valuesThrough(Stage::Learning) != project.settings.valuesThrough(Stage::Learning)) {
        work.pinned.reset();
    }
    if (project.galleryFile.isEmpty()) {
        work.gallery = loadItems(call, project.gallery);
    } else {
        openEnrolled(call, project.galleryFile, project.settings, work);
    }
    return work;
}

Workload splitWorkload(Invocation& call, const Split& split, const Settings& settings)
{
    call.protect(split.probes);
    return {settings, loadItems(call, split.gallery), modelFor(call, settings), {}, split.probes};
}

} // namespace

EnrolmentPtr Workload::enrol(Invocation& call) const
{
    return enrolled ? enrolled : call.pipeline().enrol(gallery, settings, pinned, call.progress());
}

void Workload::reportUnreadableProbes(Invocation& call) const
{
    std::vector<Skipped> unreadable(probes.size());
    parallelFor(static_cast<int>(probes.size()), call.progress(), Text::tr("Reading images"), [&](int i) {
        try {
            call.pipeline().face(probes[i]);
        } catch (const InputError& error) {
            unreadable[i] = {probes[i].path, error.message()};
        }
    });
    std::erase_if(unreadable, [](const Skipped& file) { return file.path.isEmpty(); });
    warn(unreadable);
    if (unreadable.size() == probes.size()) {
        throw InputError(Text::tr("None of the probes can be read"));
    }
}

Key jobKey(const ImageSet& images, const Settings& settings, const std::optional<Learned>& pinned,
           const Progress& progress)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Item& image : images) {
        hash.addData(QJsonDocument(itemToJson(image, QDir::root())).toJson(QJsonDocument::Compact));
    }
    for (const QString& path : filesOf({.probes = images})) {
        progress.check();
        if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)) {
            hash.addData(&file);
        }
    }
    return keyOf(version(), QJsonDocument(settings.toJson()).toJson(), pinned ? pinned->key : Key(), hash.result());
}

Key Workload::key(const Progress& progress) const
{
    return keyOf(gallery->key, jobKey(probes, settings, pinned, progress));
}

QCommandLineOption modelOption()
{
    return {"model", Text::tr("Uses a model saved by \"enroll --save-model\" in place of learning one."), "FILE"};
}

QCommandLineOption thresholdOption()
{
    return {"threshold", Text::tr("The largest distance taken as a match, in place of the method's own."), "DISTANCE"};
}

Options galleryOptions()
{
    return {
        {"gallery",
         Text::tr("A folder with one subfolder a person, a folder of names such as Ann_Lee_0001.jpg, a CSV of path and "
                  "person, or an enrolled file."),
         "G"},
        {"project", Text::tr("Takes the gallery, probes, settings and model from a project of the workbench."), "FILE"},
        modelOption(),
    };
}

Options workloadOptions()
{
    return galleryOptions() +
           Options{{"probes", Text::tr("The probes, labelled as a gallery is; may be repeated."), "P"},
                   {"sample", Text::tr("Uses the bundled gallery and probes.")}} +
           protocolOptions();
}

std::optional<Learned> modelFor(Invocation& call, const Settings& settings)
{
    if (!call.has("model")) {
        return std::nullopt;
    }
    const QString path = call.text("model");
    call.protect({path});
    Learned learned = readModelFile(path);
    if (!learned.fits(settings)) {
        throw InputError(Text::tr("%1 holds a model of %2 that does not fit the method or the settings asked for")
                             .arg(QDir::toNativeSeparators(path), learned.method));
    }
    if (learned.values != settings.valuesThrough(Stage::Learning)) {
        warn(Text::tr("%1 was learned under other settings").arg(QDir::toNativeSeparators(path)));
    }
    return learned;
}

GalleryPtr loadGallery(Invocation& call, const QString& path)
{
    call.protect({path});
    const Listing listing = labelledOnly(readImageSet(path, Labelling::Automatic, call.progress()));
    return loadItems(call, listing.items, listing.skipped);
}

void requireEnrolledSettings(const QString& path, const Settings& enrolled, const Settings& asked)
{
    QStringList differences;
    if (asked.method != enrolled.method) {
        differences << Text::tr("the method %1, not %2").arg(enrolled.method, asked.method);
    } else {
        const Values had = enrolled.valuesThrough(Stage::Learning);
        const Values wanted = asked.valuesThrough(Stage::Learning);
        for (const auto& [key, value] : had.asKeyValueRange()) {
            if (value != wanted[key]) {
                differences << Text::tr("%1 = %2, not %3").arg(key, value.toString(), wanted[key].toString());
            }
        }
    }
    if (!differences.isEmpty()) {
        throw InputError(Text::tr("%1 was enrolled with other settings: %2. Leave them out to use the file's own, or "
                                  "enrol the gallery again.")
                             .arg(QDir::toNativeSeparators(path), differences.join("; ")));
    }
}

Workload searchWorkload(Invocation& call, const QStringList& probePaths)
{
    call.forbidWith("project", {"gallery", "model"});
    Workload work;
    const QString gallery = call.has("project") ? QString() : call.required("gallery");
    const bool isEnrolled = isGalleryFile(gallery) || gallery.endsWith(QChar('.') + gallerySuffix);
    if (!isEnrolled && !gallery.isEmpty()) {
        work.settings = call.settings();
    }
    call.protect(probePaths);
    const Listing probes = readImageSets(probePaths, call.progress());
    call.protect(probes.items);
    if (gallery.isEmpty()) {
        work = projectWorkload(call);
        call.protect(work.probes);
    } else if (isEnrolled) {
        openEnrolled(call, gallery, {}, work);
    } else {
        work.pinned = modelFor(call, work.settings);
        work.gallery = loadGallery(call, gallery);
    }
    if (!probePaths.isEmpty()) {
        work.probes = probes.items;
        work.skipped = probes.skipped;
    }
    if (work.probes.empty()) {
        throw InputError(Text::tr("There are no probes"));
    }
    return work;
}

Workload labelledWorkload(Invocation& call, int seedStep)
{
    const QStringList more = call.operands(0, call.has("probes") ? std::numeric_limits<qsizetype>::max() : 0);
    call.forbidWith("protocol", {"gallery", "probes", "project", "sample"});
    call.forbidWith("sample", {"gallery", "probes", "project"});
    call.forbidWithout("protocol", namesOf(protocolOptions()));
    if (call.has("protocol") || call.has("sample")) {
        Settings settings = call.settings();
        settings.seed += seedStep;
        return splitWorkload(call, call.has("sample") ? sampleSplit() : protocolSplit(call, settings.seed), settings);
    }
    if (!call.has("project")) {
        call.required("gallery");
        call.required("probes");
    }
    Workload work = searchWorkload(call, call.texts("probes") + more);
    for (Item& probe : work.probes) {
        if (probe.person.isEmpty() && !call.has("project")) {
            probe.person = personAmong(probe.path, work.gallery->people);
        }
    }
    Listing labelled = labelledOnly({std::move(work.probes), std::move(work.skipped)});
    work.probes = std::move(labelled.items);
    work.skipped = std::move(labelled.skipped);
    warn(work.skipped);
    const auto isEnrolled = [&](const Item& probe) { return work.gallery->people.contains(probe.person); };
    if (std::ranges::none_of(work.probes, isEnrolled)) {
        throw InputError(
            Text::tr("None of the probes' people, such as \"%1\", is in the gallery, which has people such "
                     "as \"%2\". Label the probes as the gallery is, with one subfolder a person.")
                .arg(work.probes.front().person, work.gallery->people.front()));
    }
    return work;
}

Options shardOptions()
{
    return {{"shard", Text::tr("Does part I of N, counting from 1, and writes it to --output for \"partface merge\"."),
             "I/N"},
            outputOption({"o", "output"}, Text::tr("The shard file to write."))};
}

Shard shardOf(const Invocation& call)
{
    call.forbidWithout("shard", {"output"});
    if (!call.has("shard")) {
        return {};
    }
    const QString text = call.text("shard");
    const Shard shard{text.section('/', 0, 0).toInt(), text.section('/', 1).toInt()};
    if (shard.number < 1 || shard.number > shard.count) {
        throw UsageError(Text::tr("--shard is \"%1\", but must be I/N with I from 1 to N, such as 2/8").arg(text));
    }
    call.forbidWithout("output", {"shard"});
    call.forbidWith("shard", {"scores", "curves", "csv", "figure", "report"});
    return shard;
}

} // namespace partface::cli
