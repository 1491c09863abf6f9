#include "core/storage/shard_file.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/storage/records.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>

#include <algorithm>
#include <map>

namespace partface {
namespace {

/// Each layout below is written once, and serves both ways: `archive(parts...)` writes or reads one record.
template <class Archive, class List, class Each>
void archiveList(Archive& archive, List& list, Each each)
{
    auto count = static_cast<qint32>(list.size());
    archive(count);
    for (qint32 i = 0; i < count; ++i) {
        if constexpr (!std::is_const_v<List>) {
            list.emplace_back();
        }
        each(list[i]);
    }
}

template <class Archive, class SomeRun>
void archiveRun(Archive& archive, SomeRun& run)
{
    archive(run.seed, run.trials.design);
    for (auto* labels : {&run.trials.probes, &run.trials.gallery}) {
        archiveList(archive, *labels, [&](auto& label) { archive(label.name, label.person); });
    }
    archiveList(archive, run.skipped, [&](auto& file) { archive(file.path, file.reason); });
    archiveList(archive, run.duplicates, [&](auto& files) { archive(files.first, files.second); });
}

template <class Archive, class SomeSweep>
void archiveSweep(Archive& archive, SomeSweep& sweep)
{
    archive(sweep.unchanged.rank1, sweep.unchanged.eer);
    archiveList(archive, sweep.heldOutPeople, [&](auto& person) { archive(person); });
    archiveList(archive, sweep.axes, [&](auto& axis) { archive(axis.key); });
    archiveList(archive, sweep.points, [&](auto& point) {
        archive(point.index, point.swept.rank1, point.swept.eer, point.heldOut.rank1, point.heldOut.eer);
    });
}

QByteArray packedTrials(const std::vector<Trial>& trials)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const Trial& trial : trials) {
        stream << trial.similarity << trial.probe << trial.image << trial.mated;
    }
    return bytes;
}

void unpackTrials(const QByteArray& bytes, Trials& trials)
{
    RecordReader::require(trials.design == Trials::Design::Search || trials.design == Trials::Design::Pairs);
    QDataStream stream(bytes);
    for (int probe = 0; !stream.atEnd(); probe = trials.all.back().probe) {
        Trial& trial = trials.all.emplace_back();
        stream >> trial.similarity >> trial.probe >> trial.image >> trial.mated;
        RecordReader::require(stream.status() == QDataStream::Ok && trial.similarity <= 0 && trial.probe >= probe &&
                              trial.probe < std::ssize(trials.probes) && trial.image >= 0 &&
                              trial.image < std::ssize(trials.gallery));
    }
}

void readSweepValues(const QJsonObject& json, const Settings& settings, Sweep& sweep)
{
    RecordReader::require(sweep.axes.size() == 1 || sweep.axes.size() == 2);
    qsizetype count = 1;
    for (SweepAxis& axis : sweep.axes) {
        const Parameter parameter = parameterNamed(settings, axis.key);
        for (const QVariant& value : json[axis.key].toArray().toVariantList()) {
            axis.values << parameter.checked(value);
        }
        count *= axis.values.size();
    }
    sweep.start = valuesOfAxes(sweep.axes, settings);
    for (SweepPoint& point : sweep.points) {
        RecordReader::require(point.index >= 0 && point.index < count);
        point.values = sweep.valuesAt(point.index);
    }
}

void absorbLast(std::vector<JobResults>& parts)
{
    const JobResults part = std::move(parts.back());
    parts.pop_back();
    JobResults& whole = parts.back();
    for (std::size_t i = 0; i < whole.runs.size(); ++i) {
        whole.runs[i].absorb(part.runs[i]);
    }
    if (whole.sweep) {
        std::vector<SweepPoint>& points = whole.sweep->points;
        points.insert(points.end(), part.sweep->points.begin(), part.sweep->points.end());
        std::ranges::sort(points, std::less<>(), &SweepPoint::index);
    }
}

bool ofOneJob(const JobResults& a, const JobResults& b)
{
    const auto sameLabels = [](const ScoredRun& x, const ScoredRun& y) {
        return x.trials.probes == y.trials.probes && x.trials.gallery == y.trials.gallery;
    };
    return a.job == b.job && a.shard.count == b.shard.count && a.sweep.has_value() == b.sweep.has_value() &&
           std::ranges::equal(a.runs, b.runs, sameLabels);
}

} // namespace

void writeShardFile(const QString& path, const JobResults& results)
{
    writeFile(path, [&](QIODevice& device) {
        RecordWriter writer(device, FileKind::Shard);
        const auto archive = [&](const auto&... parts) { writer.write(parts...); };
        writer.writeJson(results.settings.toJson());
        archive(results.job, results.shard.number, results.shard.count, results.by, results.sweep.has_value());
        archiveList(archive, results.runs, [&](const ScoredRun& run) {
            archiveRun(archive, run);
            archive(packedTrials(run.trials.all));
        });
        if (results.sweep) {
            archiveSweep(archive, *results.sweep);
            QJsonObject values;
            for (const SweepAxis& axis : results.sweep->axes) {
                values[axis.key] = QJsonArray::fromVariantList(axis.values);
            }
            writer.writeJson(values);
        }
    });
}

JobResults readShardFile(const QString& path)
{
    JobResults results;
    readRecords(path, FileKind::Shard, [&](RecordReader& reader) {
        const auto archive = [&](auto&... parts) { reader.read(parts...); };
        results.settings = Settings::fromJson(reader.readJson());
        bool isSweep = false;
        archive(results.job, results.shard.number, results.shard.count, results.by, isSweep);
        RecordReader::require(results.shard.number >= 1 && results.shard.number <= results.shard.count);
        archiveList(archive, results.runs, [&](ScoredRun& run) {
            archiveRun(archive, run);
            QByteArray trials;
            archive(trials);
            unpackTrials(trials, run.trials);
        });
        RecordReader::require(isSweep == results.runs.empty());
        if (isSweep) {
            archiveSweep(archive, results.sweep.emplace());
            readSweepValues(reader.readJson(), results.settings, *results.sweep);
        }
    });
    return results;
}

JobResults mergeShardFiles(const QStringList& paths, const Progress& progress)
{
    std::vector<JobResults> parts;
    parts.push_back(readShardFile(paths.front()));
    std::map<int, QString> seen{{parts.front().shard.number, QDir::toNativeSeparators(paths.front())}};
    const QString first = seen.begin()->second;
    for (const QString& path : paths.mid(1)) {
        progress.report(Text::tr("Merging shards"), static_cast<int>(seen.size()), static_cast<int>(paths.size()));
        const JobResults& part = parts.emplace_back(readShardFile(path));
        const QString name = QDir::toNativeSeparators(path);
        if (!ofOneJob(parts.front(), part)) {
            throw InputError(Text::tr("%1 and %2 are shards of different jobs: their inputs, settings, number of "
                                      "shards or version of partface differ")
                                 .arg(first, name));
        }
        if (const auto [earlier, isNew] = seen.emplace(part.shard.number, name); !isNew) {
            throw InputError(Text::tr("%1 and %2 are the same shard").arg(earlier->second, name));
        }
        // Parts of equal size are joined, as in a merge sort, so that no score is moved once for every shard.
        for (std::size_t count = seen.size(); count % 2 == 0; count /= 2) {
            absorbLast(parts);
        }
    }
    while (parts.size() > 1) {
        absorbLast(parts);
    }
    JobResults whole = std::move(parts.front());
    QStringList missing;
    for (int number = 1; number <= whole.shard.count && missing.size() < 20; ++number) {
        if (!seen.contains(number)) {
            missing << QString("%1/%2").arg(number).arg(whole.shard.count);
        }
    }
    if (!missing.isEmpty()) {
        throw InputError(Text::tr("Shards are missing: %1").arg(missing.join(", ")));
    }
    RecordReader::require(!whole.sweep || !whole.sweep->points.empty());
    whole.shard = {};
    return whole;
}

} // namespace partface
