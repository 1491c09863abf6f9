#include "app/document/kept.h"

#include "app/document/document.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <QDataStream>
#include <QJsonArray>

namespace partface {
namespace {

using Labels = std::vector<ScoreMatrix::Label>;

constexpr qsizetype bytesATrial = 17;

void requireSound(bool holds)
{
    if (!holds) {
        throw InputError(Text::tr("The project's pinned runs or its sweep are damaged."));
    }
}

/// Images in the project are named by their place in it, so that a run still knows them when they have moved.
QJsonArray labelsToJson(const Labels& labels, const ImageSet& items)
{
    QHash<QString, int> places;
    for (int place = 0; const Item& item : items) {
        places.insert(item.path, place++);
    }
    QJsonArray json;
    for (const auto& [name, person] : labels) {
        json.append(QJsonArray{places.contains(name) ? QJsonValue(places[name]) : QJsonValue(name), person});
    }
    return json;
}

Labels labelsFromJson(const QJsonArray& json, const ImageSet& items)
{
    Labels labels;
    for (const QJsonValue label : json) {
        const int place = label[0].toInt(-1);
        requireSound(label[0].isString() || (place >= 0 && place < std::ssize(items)));
        labels.push_back({label[0].isString() ? label[0].toString() : items[place].path, label[1].toString()});
    }
    return labels;
}

QString packedTrials(const std::vector<Trial>& trials)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const Trial& trial : trials) {
        stream << trial.similarity << trial.probe << trial.image << trial.mated;
    }
    return QString::fromLatin1(qCompress(bytes, 1).toBase64());
}

std::vector<Trial> unpackedTrials(const QString& text, const Trials& labelled)
{
    const QByteArray bytes = qUncompress(QByteArray::fromBase64(text.toLatin1()));
    requireSound(!bytes.isEmpty() && bytes.size() % bytesATrial == 0);
    std::vector<Trial> trials(bytes.size() / bytesATrial);
    QDataStream stream(bytes);
    for (Trial& trial : trials) {
        stream >> trial.similarity >> trial.probe >> trial.image >> trial.mated;
        requireSound(std::isfinite(trial.similarity) || trial.failed());
        requireSound(labelled.design == Trials::Design::Bare ||
                     (trial.probe >= 0 && trial.probe < std::ssize(labelled.probes) && trial.image >= 0 &&
                      trial.image < std::ssize(labelled.gallery)));
    }
    return trials;
}

QStringList designNames()
{
    return {"search", "pairs", "bare"};
}

QJsonObject runToJson(const Assessment& run, const State& state, const QDir& folder)
{
    QJsonArray sources;
    for (const QString& path : run.sources) {
        sources << folder.relativeFilePath(QFileInfo(path).absoluteFilePath());
    }
    return {{"name", run.name},
            {"by", run.by == By::Person ? "person" : "image"},
            {"seed", static_cast<qint64>(run.seed)},
            {"design", designNames().at(static_cast<int>(run.trials->design))},
            {"probes", labelsToJson(run.trials->probes, *state.probes)},
            {"gallery", labelsToJson(run.trials->gallery, *state.gallery)},
            {"trials", packedTrials(run.trials->all)},
            {"sources", sources}};
}

AssessmentPtr runFromJson(const QJsonValue& json, const State& state, const QDir& folder, const Progress& progress)
{
    const qsizetype design = designNames().indexOf(json["design"].toString());
    requireSound(design >= 0);
    Trials trials{static_cast<Trials::Design>(design), labelsFromJson(json["probes"].toArray(), *state.probes),
                  labelsFromJson(json["gallery"].toArray(), *state.gallery)};
    trials.all = unpackedTrials(json["trials"].toString(), trials);
    Assessment run = assess(json["name"].toString(), std::move(trials),
                            {.ranks = json["by"] == "image" ? By::Image : By::Person,
                             .seed = static_cast<quint32>(json["seed"].toInteger())},
                            progress);
    for (const QString& path : json["sources"].toVariant().toStringList()) {
        run.sources << QDir::cleanPath(folder.absoluteFilePath(path));
    }
    return std::make_shared<const Assessment>(std::move(run));
}

QJsonArray accuracyToJson(const Accuracy& accuracy)
{
    return {accuracy.rank1, accuracy.eer};
}

Accuracy accuracyFromJson(const QJsonValue& json)
{
    const Accuracy accuracy{json[0].toDouble(-1), json[1].toDouble(-1)};
    requireSound(std::min(accuracy.rank1, accuracy.eer) >= 0 && std::max(accuracy.rank1, accuracy.eer) <= 1);
    return accuracy;
}

QJsonObject sweepToJson(const KeptSweep& kept, const State& state)
{
    QJsonArray axes;
    for (const SweepAxis& axis : kept.sweep.axes) {
        axes << QJsonObject{{"key", axis.key}, {"values", QJsonArray::fromVariantList(axis.values)}};
    }
    QJsonArray points;
    for (const SweepPoint& point : kept.sweep.points) {
        points << QJsonObject{
            {"index", point.index}, {"swept", accuracyToJson(point.swept)}, {"heldOut", accuracyToJson(point.heldOut)}};
    }
    return {{"settings", kept.settings.toJson()},
            {"sameImages", kept.hasImagesOf(state)},
            {"axes", axes},
            {"points", points},
            {"heldOutPeople", QJsonArray::fromStringList(kept.sweep.heldOutPeople)},
            {"unchanged", accuracyToJson(kept.sweep.unchanged)}};
}

KeptSweep sweepFromJson(const QJsonValue& json, const State& state)
{
    KeptSweep kept;
    kept.settings = Settings::fromJson(json["settings"].toObject());
    Sweep& sweep = kept.sweep;
    qint64 size = 1;
    for (const QJsonValue axis : json["axes"].toArray()) {
        const Parameter parameter = parameterNamed(kept.settings, axis["key"].toString());
        QVariantList values = axis["values"].toArray().toVariantList();
        for (QVariant& value : values) {
            value = parameter.checked(value);
        }
        requireSound(!values.isEmpty() && sweep.axes.size() < 2);
        size *= values.size();
        sweep.axes.push_back({parameter.key, values});
        sweep.start[parameter.key] = kept.settings.values()[parameter.key];
    }
    requireSound(!sweep.axes.empty());
    for (const QJsonValue point : json["points"].toArray()) {
        const int index = point["index"].toInt(-1);
        requireSound(index >= 0 && index < size);
        sweep.points.push_back(
            {index, sweep.valuesAt(index), accuracyFromJson(point["swept"]), accuracyFromJson(point["heldOut"])});
    }
    sweep.heldOutPeople = json["heldOutPeople"].toVariant().toStringList();
    sweep.unchanged = accuracyFromJson(json["unchanged"]);
    if (json["sameImages"].toBool()) {
        std::tie(kept.gallery, kept.galleryFile, kept.probes) =
            std::tie(state.gallery, state.galleryFile, state.probes);
    }
    return kept;
}

} // namespace

bool KeptSweep::hasImagesOf(const State& state) const
{
    return gallery == state.gallery && galleryFile == state.galleryFile && probes == state.probes;
}

bool KeptSweep::describes(const State& state) const
{
    const auto unswept = [this](const Settings& all) {
        Values values = all.values();
        for (const SweepAxis& axis : sweep.axes) {
            values.remove(axis.key);
        }
        return std::tuple{values, all.method, all.seed};
    };
    return hasImagesOf(state) && unswept(settings) == unswept(state.settings);
}

Project projectWithKept(const State& state, QJsonObject view, const QDir& folder)
{
    QJsonArray runs;
    for (const AssessmentPtr& run : state.runs) {
        runs << runToJson(*run, state, folder);
    }
    if (!runs.isEmpty()) {
        view["runs"] = runs;
    }
    if (state.sweep) {
        view["sweep"] = sweepToJson(*state.sweep, state);
    }
    return state.toProject(view);
}

State stateWithKept(const Project& project, const QDir& folder, const Progress& progress)
{
    State state = State::of(project);
    for (const QJsonValue run : project.view["runs"].toArray()) {
        state.runs.push_back(runFromJson(run, state, folder, progress));
    }
    if (project.view.contains("sweep")) {
        state.sweep = std::make_shared<const KeptSweep>(sweepFromJson(project.view["sweep"], state));
    }
    return state;
}

} // namespace partface
