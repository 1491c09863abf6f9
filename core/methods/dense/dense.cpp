#include "core/methods/dense/dense.h"

#include "core/base/text.h"
#include "core/methods/dense/dense_matcher.h"

namespace partface {

Method denseMethod()
{
    Method method;
    method.label = Text::tr("MLERPM dense");
    method.summary = Text::tr("Finds where the probe lies on a face, aligns it with MLERPM, and compares the overlap "
                              "cell by cell under metrics learned from the gallery.");
    method.groups = {{Text::tr("Alignment"), Stage::Matching, parametersOf<PoseOptions>()},
                     {Text::tr("Annealing"), Stage::Matching, parametersOf<AnnealOptions>()},
                     {Text::tr("Evidence"), Stage::Matching, parametersOf<EvidenceOptions>()},
                     {Text::tr("Learning"), Stage::Learning, parametersOf<CellMetricOptions>()}};
    method.defaults = {{"anneal.start", 60.0},  {"anneal.end", 3.0},    {"anneal.rate", 0.8},   {"anneal.tau", 70.0},
                       {"anneal.lambda2", 2.0}, {"anneal.pull", 100.0}, {"anneal.epsilon", 0.0}};
    method.presets["demonstration"] = {
        {"anneal.start", 1500.0}, {"anneal.rate", 0.93}, {"anneal.tau", 300.0}, {"anneal.pull", 0.0}};
    method.threshold = 0.6;
    method.pairwise = false;
    method.learn = DenseModel::learn;
    method.readModel = DenseModel::read;
    method.describe = [](const Face& face, const Model* model, const Context&) {
        return ImageCodes::describe(face, static_cast<const DenseModel&>(*model));
    };
    method.prepare = [](const LabelledFaces& gallery, const std::vector<QByteArray>& features, const ModelPtr& model,
                        const Context& context) {
        return std::make_unique<DenseMatcher>(gallery, features, model, context.progress);
    };
    return method;
}

} // namespace partface
