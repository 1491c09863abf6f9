#include "core/methods/landmark_graph/landmark_graph.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/methods/keypoint_matcher.h"
#include "core/methods/landmark_graph/region_match.h"

namespace partface {
namespace {

FaceGraphs graphsOf(const Face& face, const Context& context)
{
    return describeFace(face, readOptions<FeatureOptions>(context.values), context.cache);
}

class GraphMatcher : public Matcher {
public:
    GraphMatcher(const std::vector<QByteArray>& features, DescriptorKind descriptor)
    {
        for (const QByteArray& bytes : features) {
            const Descriptors& stored = m_gallery.emplace_back(FaceGraphs::fromBytes(bytes)).features.descriptors;
            if (stored.count() > 0 && stored.dimensions() != dimensionsOf(descriptor)) {
                throw InputError(Text::tr("The stored keypoints of an image are damaged"));
            }
        }
    }

    std::vector<Score> score(const Face& probe, std::span<const int> /*leftOut*/, const Context& context) const override
    {
        const FaceGraphs graphs = graphsOf(probe, context);
        const auto regions = readOptions<RegionOptions>(context.values);
        const auto relaxation = readOptions<RelaxationOptions>(context.values);
        std::vector<Score> scores(m_gallery.size());
        parallelFor(static_cast<int>(scores.size()), context.progress,
                    [&](int image) { scores[image] = compareRegions(graphs, m_gallery[image], regions, relaxation); });
        return scores;
    }

    Explanation explain(const Face& probe, int image, std::span<const int> /*leftOut*/,
                        const Context& context) const override
    {
        Explanation parts;
        parts.score =
            compareRegions(graphsOf(probe, context), m_gallery.at(image), readOptions<RegionOptions>(context.values),
                           readOptions<RelaxationOptions>(context.values), &parts);
        return parts;
    }

private:
    std::vector<FaceGraphs> m_gallery;
};

} // namespace

Method landmarkGraphMethod()
{
    return {
        .name = {},
        .label = Text::tr("Landmark graphs"),
        .summary = Text::tr("Matches graphs of keypoints round the eyes, nose and mouth, and fuses the four verdicts. "
                            "A covered region abstains."),
        .groups = {keypointGroup(),
                   {Text::tr("Regions and belief"), Stage::Matching, parametersOf<RegionOptions>()},
                   {Text::tr("Relaxation"), Stage::Matching, parametersOf<RelaxationOptions>()}},
        .defaults = {{"features.upright", true},
                     {"features.contrast", 0.005},
                     {"features.edge", 30.0},
                     {"features.blur", 1.2},
                     {"features.limit", 600}},
        .presets = {{"paper", {{"features.descriptor", "sift"}, {"features.upright", false}, {"graph.node", 0.3}}}},
        .threshold = 0.78,
        .describe = [](const Face& face, const Model*,
                       const Context& context) { return graphsOf(face, context).bytes(); },
        .prepare =
            [](const LabelledFaces&, const std::vector<QByteArray>& features, const ModelPtr&, const Context& context) {
                return std::make_unique<GraphMatcher>(features, readOptions<FeatureOptions>(context.values).descriptor);
            },
    };
}

} // namespace partface
