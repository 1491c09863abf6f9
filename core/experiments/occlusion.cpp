#include "core/experiments/occlusion.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/dataset/covers.h"

namespace partface {
namespace {

/// Covers are placed on the framed image, before its crop is cut, so the block is put inside what the crop shows.
Item withBlock(Pipeline& pipeline, Item probe, double share, const Cover& look, quint32 seed)
{
    Item uncut = probe;
    uncut.edits.crop.reset();
    FacePtr framed;
    try {
        framed = pipeline.face(uncut);
    } catch (const InputError&) {
        // The evaluation counts it as a failure.
        return probe;
    }
    const Crop crop = probe.edits.crop.value_or(Crop());
    const cv::Size shown(std::max(1, qRound(framed->grey.cols * crop.size.width)),
                         std::max(1, qRound(framed->grey.rows * crop.size.height)));
    cv::RNG random = randomFor(seed, QString("occlusion"), framed->key);
    const Cover placed = randomBlock(share, shown, random);
    Cover block = look;
    block.shape = Cover::Shape::Block;
    block.seed = placed.seed;
    block.box = {crop.centre.x + (placed.box.x - 0.5) * crop.size.width,
                 crop.centre.y + (placed.box.y - 0.5) * crop.size.height, placed.box.width * crop.size.width,
                 placed.box.height * crop.size.height};
    probe.edits.covers.push_back(block);
    return probe;
}

} // namespace

std::vector<OcclusionPoint> occlusionCurve(Pipeline& pipeline, const EnrolmentPtr& enrolment, const ImageSet& probes,
                                           const Settings& settings, const OcclusionOptions& options,
                                           const Progress& progress)
{
    std::vector<OcclusionPoint> points;
    const int steps = static_cast<int>(options.shares.size());
    for (const double share : options.shares) {
        progress.report(Text::tr("Covering the probes"), static_cast<int>(points.size()), steps);
        ImageSet covered = probes;
        if (share > 0) {
            parallelFor(static_cast<int>(probes.size()), progress, [&](int i) {
                covered[i] = withBlock(pipeline, probes[i], share, options.look, settings.seed);
            });
        }
        points.push_back(
            {share, accuracyOf(pipeline.evaluate(enrolment, covered, settings, progress.quiet())->scores)});
    }
    return points;
}

} // namespace partface
