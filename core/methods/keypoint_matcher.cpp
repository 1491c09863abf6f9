#include "core/methods/keypoint_matcher.h"

#include "core/base/parallel.h"
#include "core/base/text.h"

namespace partface {
namespace {

class KeypointMatcher : public Matcher {
public:
    KeypointMatcher(const std::vector<QByteArray>& features, ModelPtr model, DescribeFace describe,
                    MakeScorer scorerFor)
        : m_model(std::move(model)), m_describe(describe), m_scorerFor(scorerFor)
    {
        std::ranges::transform(features, std::back_inserter(m_gallery), Features::fromBytes);
    }

    std::vector<Score> score(const Face& face, std::span<const int> /*leftOut*/, const Context& context) const override
    {
        const ProbeFeatures probe = featuresOf(face, context);
        const PairScorer scorer = m_scorerFor(m_model.get(), context);
        std::vector<Score> scores(m_gallery.size());
        parallelFor(static_cast<int>(scores.size()), context.progress,
                    [&](int image) { scores[image] = compare(scorer, probe, m_gallery[image], nullptr); });
        return scores;
    }

    Explanation explain(const Face& face, int image, std::span<const int> /*leftOut*/,
                        const Context& context) const override
    {
        const ProbeFeatures probe = featuresOf(face, context);
        Explanation explanation;
        explanation.matches = Matches{probe.keypoints, m_gallery.at(image).keypoints, {}};
        explanation.score = compare(m_scorerFor(m_model.get(), context), probe, m_gallery[image], &explanation);
        return explanation;
    }

private:
    ProbeFeatures featuresOf(const Face& face, const Context& context) const
    {
        return ProbeFeatures(Features::fromBytes(m_describe(face, m_model.get(), context)));
    }

    static Score compare(const PairScorer& scorer, const ProbeFeatures& probe, const Features& gallery,
                         Explanation* parts)
    {
        if (probe.keypoints.empty() || gallery.keypoints.empty()) {
            return Failure::Featureless;
        }
        if (probe.descriptors.dimensions() != gallery.descriptors.dimensions()) {
            throw InputError(Text::tr("The stored keypoints of an image were made with other settings"));
        }
        return scorer(probe, gallery, parts);
    }

    std::vector<Features> m_gallery;
    ModelPtr m_model;
    DescribeFace m_describe;
    MakeScorer m_scorerFor;
};

} // namespace

void RatioOptions::describe(Fields& fields)
{
    fields.add(ratio,
               {"match.ratio", Text::tr("Ratio"),
                Text::tr("A keypoint is matched when its nearest neighbour is closer than this times the second "
                         "nearest. A higher value lets more through. 0.707 is 0.5 on squared distances."),
                "Weng 2.2"},
               {0.3, 1});
}

void setKeypointSteps(Method& method, DescribeFace describe, MakeScorer scorerFor)
{
    method.describe = describe;
    method.prepare = [=](const LabelledFaces&, const std::vector<QByteArray>& features, const ModelPtr& model,
                         const Context&) {
        return std::make_unique<KeypointMatcher>(features, model, describe, scorerFor);
    };
}

QByteArray plainFeatures(const Face& face, const Model* /*model*/, const Context& context)
{
    return findFeatures(face, readOptions<FeatureOptions>(context.values), context.cache)->bytes();
}

Matches matchesOf(const Features& probe, const Features& gallery, const std::vector<Neighbours>& neighbours,
                  double ratio, Fate passed, double unit)
{
    Matches matches{probe.keypoints, gallery.keypoints, {}, ratio};
    for (int i = 0; i < std::ssize(neighbours); ++i) {
        const Neighbours& found = neighbours[i];
        const Fate fate = found.passes(ratio) ? passed : Fate::Rejected;
        matches.pairs.push_back({i, found.index, static_cast<float>(std::sqrt(found.nearest) / unit),
                                 static_cast<float>(std::sqrt(found.second) / unit), fate,
                                 fate == Fate::Kept ? 1.0F : 0.0F});
    }
    return matches;
}

ParameterGroup keypointGroup()
{
    return {Text::tr("Keypoints"), Stage::Features, parametersOf<FeatureOptions>()};
}

Values paperKeypointValues()
{
    return {{"features.descriptor", "siftsurf"}, {"features.window", 1.5}};
}

Values paperRatioValues()
{
    return {{"match.ratio", std::sqrt(0.5)}};
}

} // namespace partface
