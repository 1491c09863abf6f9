#include "core/storage/comparison_json.h"

#include "core/base/version.h"
#include "core/methods/warp_geometry.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace partface {
namespace {

QJsonArray affineJson(const Affine& map)
{
    return {QJsonArray{map(0, 0), map(0, 1), map(0, 2)}, QJsonArray{map(1, 0), map(1, 1), map(1, 2)}};
}

template <class Elements, class Convert>
QJsonArray arrayOf(const Elements& elements, Convert convert)
{
    QJsonArray array;
    for (const auto& element : elements) {
        array.append(convert(element));
    }
    return array;
}

QJsonArray pointJson(cv::Point2d point)
{
    return {point.x, point.y};
}

QJsonArray matrixJson(const cv::Mat1f& matrix)
{
    QJsonArray rows;
    for (int y = 0; y < matrix.rows; ++y) {
        rows.append(arrayOf(std::span(matrix[y], matrix.cols), [](double m) { return std::round(m * 1e6) / 1e6; }));
    }
    return rows;
}

QJsonObject frameJson(const AnnealingFrame& frame)
{
    const Energy& energy = frame.energy;
    return {{"temperature", frame.temperature},
            {"lambda2", frame.lambda2},
            {"mass", frame.mass},
            {"energy", QJsonObject{{"geometry", energy.geometry},
                                   {"texture", energy.texture},
                                   {"reward", energy.reward},
                                   {"entropy", energy.entropy},
                                   {"bending", energy.bending},
                                   {"total", energy.total()}}},
            {"warp", QJsonObject{{"affine", affineJson(frame.warp.affine)},
                                 {"anchors", arrayOf(frame.warp.anchors, pointJson)},
                                 {"weights", arrayOf(frame.warp.weights, pointJson)},
                                 {"sigma", frame.warp.sigma}}},
            {"correspondence", matrixJson(frame.correspondence)}};
}

QJsonObject massesJson(const Masses& masses)
{
    return {{"same", masses.same}, {"different", masses.different}, {"either", masses.either}};
}

QJsonObject regionJson(const RegionGraphs& region)
{
    const auto node = [](const Keypoint& keypoint) { return pointJson(keypoint.position); };
    return {{"name", region.name},
            {"probe_points", arrayOf(region.probeNodes, node)},
            {"gallery_points", arrayOf(region.galleryNodes, node)},
            {"rounds", arrayOf(region.rounds, matrixJson)},
            {"changes", arrayOf(region.changes, [](double change) { return change; })},
            {"score", region.score},
            {"reliability", region.reliability},
            {"masses", massesJson(region.masses)}};
}

} // namespace

QJsonObject scoreJson(const Score& score)
{
    return {{"distance", score.distance() ? QJsonValue(*score.distance()) : QJsonValue()},
            {"failure", score.failure() ? QJsonValue(failureName(*score.failure())) : QJsonValue()}};
}

QJsonObject comparisonJson(const Comparison& comparison)
{
    const Explanation& explanation = comparison.explanation;
    QJsonObject json = scoreJson(explanation.score);
    json["probe"] = comparison.probeItem.path;
    json["image"] = comparison.galleryItem.path;
    json["affine"] = QJsonValue();
    json["pairs"] = QJsonArray();
    json["iterations"] = 0;
    if (const std::optional<Alignment>& alignment = explanation.alignment) {
        const Affine& probe = comparison.probe->toFile;
        const Affine& gallery = comparison.gallery->toFile;
        const Affine fitted = bestAffine(alignment->warp, comparison.probe->grey.size());
        json["affine"] = affineJson(compose(gallery, compose(fitted, inverted(probe))));
        json["pairs"] = arrayOf(alignment->pairs, [&](const PointPair& pair) {
            const cv::Point2d from = mapPoint(probe, pair.probe);
            const cv::Point2d to = mapPoint(gallery, pair.gallery);
            return QJsonArray{from.x, from.y, to.x, to.y, pair.weight};
        });
        json["iterations"] = alignment->iterations;
    }
    if (explanation.terms) {
        QJsonObject terms;
        for (const Term& term : explanation.terms->terms) {
            terms[term.key] = term.value;
        }
        json["terms"] = terms;
        json["terms_rule"] = explanation.terms->rule == Terms::Rule::Sum ? "sum" : "product";
    }
    return json;
}

QByteArray traceJson(const Comparison& comparison, const Settings& settings)
{
    const Explanation& explanation = comparison.explanation;
    QJsonObject json = comparisonJson(comparison);
    json["format"] = "partface-trace";
    json["version"] = 1;
    json["partface"] = version();
    json["settings"] = settings.toJson();
    json["probe_to_file"] = affineJson(comparison.probe->toFile);
    json["gallery_to_file"] = affineJson(comparison.gallery->toFile);
    json["frames"] = QJsonArray();
    if (explanation.trace && explanation.matches) {
        const auto pointsOf = [](const std::vector<int>& indices, const std::vector<Keypoint>& keypoints) {
            return arrayOf(indices, [&](int index) { return pointJson(keypoints[index].position); });
        };
        json["probe_points"] = pointsOf(explanation.trace->probePoints, explanation.matches->probe);
        json["gallery_points"] = pointsOf(explanation.trace->galleryPoints, explanation.matches->gallery);
        json["frames"] = arrayOf(explanation.trace->frames, frameJson);
        json["converged"] = explanation.trace->converged;
    }
    if (explanation.regions) {
        json["regions"] = arrayOf(explanation.regions->regions, regionJson);
        json["conflict"] = explanation.regions->conflict;
        json["fused"] = massesJson(explanation.regions->fused);
    }
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace partface
