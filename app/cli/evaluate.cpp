#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/job_output.h"
#include "app/cli/workload.h"
#include "core/storage/pair_list.h"

#include <QFileInfo>

namespace partface::cli {
namespace {

void evaluatePairs(Invocation& call, JobResults& results)
{
    call.operands(0, 0);
    call.forbidWith("pairs", {"gallery", "probes", "project", "protocol", "sample", "by"});
    QStringList variants = namesOf(protocolOptions());
    variants.removeAll("data");
    call.forbidWith("pairs", variants);
    results.settings = call.settings();
    const QString path = call.text("pairs");
    call.protect({path});
    const std::vector<ImagePair> pairs = readPairList(path, call.text("data"));
    ImageSet images;
    QList<bool> labels;
    for (const ImagePair& pair : pairs) {
        images.insert(images.end(), {pair.probe, pair.reference});
        labels << pair.mated;
    }
    call.protect(images);
    if (std::ranges::none_of(images, [](const Item& image) { return QFileInfo::exists(image.path); })) {
        throw InputError(
            Text::tr("None of the images that %1 lists is there, starting with %2. --data names their folder.")
                .arg(path, images.front().path));
    }
    const std::optional<Learned> pinned = modelFor(call, results.settings);
    if (call.has("shard")) {
        results.job = keyOf(jobKey(images, results.settings, pinned, call.progress()), labels);
    }
    results.runs = {verifyPairs(call.pipeline(), pairs, results.settings, pinned, call.progress(), results.shard)};
    warn(results.runs.front().skipped);
}

EvaluationPtr evaluateSearch(Invocation& call, JobResults& results, int seedStep)
{
    const Workload work = labelledWorkload(call, seedStep);
    if (seedStep == 0) {
        results.settings = work.settings;
    }
    if (call.has("shard")) {
        results.job = keyOf(results.job, work.key(call.progress()), results.by);
    }
    EvaluationPtr evaluation = call.pipeline().evaluate(work.enrol(call), probesIn(results.shard, work.probes),
                                                        work.settings, call.progress());
    warn(evaluation->skipped);
    if (evaluation->skipped.size() == work.probes.size()) {
        throw InputError(Text::tr("None of the probes can be read"));
    }
    for (std::size_t i = 0; i < evaluation->probes.size(); ++i) {
        if (const FacePtr& face = evaluation->probeFaces[i]) {
            noteFaces(evaluation->probes[i].path, *face);
        }
    }
    results.runs.push_back(runOf(*evaluation, results.by, work.probes, results.shard));
    results.runs.back().absorb({.skipped = work.skipped});
    return evaluation;
}

void runEvaluate(Invocation& call)
{
    JobResults results{.shard = shardOf(call)};
    results.by = ScoreOutputs(call).summary.ranks;
    const int seeds = call.integer("seeds", 1, 1000).value_or(1);
    if (seeds > 1) {
        call.forbidWithout("protocol", {"seeds"});
    }
    std::vector<Scored> overlays = overlaysOf(call);
    EvaluationPtr evaluation;
    if (call.has("pairs")) {
        evaluatePairs(call, results);
    } else {
        for (int step = 0; step < seeds; ++step) {
            evaluation = evaluateSearch(call, results, step);
        }
    }
    if (call.has("shard")) {
        presentShard(call, results);
    } else {
        presentEvaluation(call, std::move(results), std::move(overlays), seeds == 1 ? evaluation : nullptr);
    }
}

} // namespace

Command evaluateCommand()
{
    return {Text::tr("Measures accuracy on labelled probes, a benchmark or a list of pairs."),
            {"--gallery G --probes P [--scores FILE]", "--protocol NAME --data FOLDER [--seeds N] [--scores FILE]",
             "--pairs FILE [--data FOLDER]", "--project FILE"},
            workloadOptions() +
                Options{{"seeds",
                         Text::tr("Runs a protocol under this many seeds, from --seed up, and gives the means."), "N"},
                        {"pairs", Text::tr("Verifies a CSV of two paths and a label, or LFW's pairs.txt."), "FILE"}} +
                scoreOutputOptions() + shardOptions(),
            protocolNotes(),
            runEvaluate};
}

} // namespace partface::cli
