#include "core/methods/mlerpm/mlerpm.h"

#include "core/base/text.h"
#include "core/methods/mlerpm/learn_metric.h"
#include "core/methods/mlerpm/pair_match.h"

namespace partface {
namespace {

/// The paper's slow schedule, from a probe that lies as it is.
Values wholeSchedule()
{
    return {{"match.lambda1", 200000.0}, {"match.first-warp", "identity"},
            {"anneal.start", 2000.0},    {"anneal.end", 10.0},
            {"anneal.rate", 0.93},       {"anneal.tau", 1000.0},
            {"anneal.robust", false},    {"anneal.lambda2-rate", 0.92}};
}

Values paperValues()
{
    Values values = wholeSchedule();
    values.insert({{"match.first-warp", "voted"}, {"anneal.start", 200.0}, {"anneal.tau", 800.0}});
    values.insert(paperKeypointValues());
    values.insert(paperRatioValues());
    return values;
}

Values demonstrationValues()
{
    Values values = wholeSchedule();
    values.insert({{"anneal.pull", 0.0}, {"anneal.epsilon", 0.0}});
    return values;
}

/// The identity, for a method that has no model.
const Metric& metricOf(const Model* model)
{
    static const Metric identity;
    return model != nullptr ? dynamic_cast<const Metric&>(*model) : identity;
}

QByteArray featuresUnderMetric(const Face& face, const Model* model, const Context& context)
{
    return metricOf(model)
        .apply(*findFeatures(face, readOptions<FeatureOptions>(context.values), context.cache))
        .bytes();
}

PairScorer pointMatchingScorer(const Model* model, const Context& context)
{
    const PairOptions options{readOptions<SelectionOptions>(context.values), readOptions<AnnealOptions>(context.values),
                              metricOf(model).trace(readOptions<FeatureOptions>(context.values).descriptor),
                              context.seed};
    return [options](const ProbeFeatures& probe, const Features& gallery, Explanation* parts) {
        if (parts == nullptr) {
            return matchPair(probe, gallery, options).score;
        }
        *parts = explainPair(probe, gallery, options);
        return parts->score;
    };
}

} // namespace

Method erpmMethod()
{
    Method method;
    method.label = Text::tr("ERPM");
    method.summary = Text::tr("Aligns keypoints by position and texture, and learns nothing.");
    method.groups = {keypointGroup(),
                     {Text::tr("Matching"), Stage::Matching, parametersOf<SelectionOptions>()},
                     {Text::tr("Annealing"), Stage::Matching, parametersOf(PairOptions().annealing)}};
    method.presets = {{"paper", paperValues()}, {"demonstration", demonstrationValues()}};
    setKeypointSteps(method, featuresUnderMetric, pointMatchingScorer);
    return method;
}

Method rpmMethod()
{
    Method method = erpmMethod();
    method.label = Text::tr("RPM");
    method.summary = Text::tr("Aligns the matched keypoints by position alone.");
    method.defaults["match.lambda1"] = 0.0;
    for (Values& preset : method.presets) {
        preset.remove("match.lambda1");
    }
    return method;
}

Method mlerpmMethod()
{
    Method method = erpmMethod();
    method.label = Text::tr("MLERPM");
    method.summary = Text::tr("Aligns keypoints by position and texture, under a metric learned from the gallery.");
    method.groups.insert(method.groups.begin() + 1,
                         {Text::tr("Metric learning"), Stage::Learning, parametersOf<LearningOptions>()});
    method.presets["paper"].insert({{"learn.dimensions", 48}, {"learn.steps", 2}});
    method.learn = [](const LabelledFaces& gallery, const Context& context) {
        return std::make_shared<Metric>(learnMetric(gallery, context));
    };
    method.readModel = [](const QByteArray& bytes) { return std::make_shared<Metric>(Metric::fromBytes(bytes)); };
    return method;
}

} // namespace partface
