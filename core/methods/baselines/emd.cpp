#include "core/base/random.h"
#include "core/base/text.h"
#include "core/methods/baselines/baselines.h"
#include "core/methods/keypoint_matcher.h"

#include <QScopedValueRollback>

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace partface {
namespace {

struct ClusterOptions {
    int clusters = 10;

    void describe(Fields& fields)
    {
        fields.add(clusters,
                   {"emd.clusters", Text::tr("Clusters"),
                    Text::tr("How many groups each image's descriptors are gathered into."), "Weng 3.3"},
                   {1, 50});
    }
};

/// One keypoint for each cluster: its strongest member, with the cluster's centre as descriptor and its number of
/// members as response.
QByteArray clusteredFeatures(const Face& face, const Model* /*model*/, const Context& context)
{
    const auto features = findFeatures(face, readOptions<FeatureOptions>(context.values), context.cache);
    const int clusters = std::min(readOptions<ClusterOptions>(context.values).clusters, features->descriptors.count());
    if (clusters == 0) {
        return features->bytes();
    }
    // OpenCV's k-means draws on the thread's own generator. It reads a single row as so many samples, unless the
    // values are channels.
    const QScopedValueRollback seeded(cv::theRNG(), randomFor(context.seed, QStringLiteral("clusters")));
    constexpr int mostRounds = 20;
    std::vector<int> labels;
    cv::Mat1f centres;
    cv::kmeans(cv::Mat(features->descriptors.values()).reshape(features->descriptors.dimensions()), clusters, labels,
               {cv::TermCriteria::COUNT, mostRounds, 0}, 1, cv::KMEANS_PP_CENTERS, centres);
    Features clustered{{}, Descriptors(centres, 1)};
    for (int cluster = 0; cluster < clusters; ++cluster) {
        clustered.keypoints.push_back(features->keypoints.at(std::ranges::find(labels, cluster) - labels.begin()));
        clustered.keypoints.back().response = static_cast<float>(std::ranges::count(labels, cluster));
    }
    return clustered.bytes();
}

cv::Mat1f clusterShares(const Features& clustered)
{
    cv::Mat1f shares;
    for (const Keypoint& cluster : clustered.keypoints) {
        shares.push_back(std::clamp<float>(cluster.response, 1, FeatureOptions::mostKeypoints));
    }
    return shares / cv::sum(shares)[0];
}

std::vector<int> everyRow(const Features& features)
{
    std::vector<int> rows(features.keypoints.size());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

Score emdScore(const ProbeFeatures& probe, const Features& gallery, Explanation* parts)
{
    cv::Mat1f costs = squaredDistances(probe.descriptors, everyRow(probe), gallery.descriptors, everyRow(gallery),
                                       1 / (Descriptors::unit * Descriptors::unit));
    cv::sqrt(costs, costs);
    const double distance = std::max(0.0F, cv::EMD(clusterShares(probe), clusterShares(gallery), cv::DIST_USER, costs));
    if (parts != nullptr) {
        parts->matches.reset();
        parts->terms = Terms{
            .terms = {
                {"work", Text::tr("Work of moving"),
                 Text::tr("The least mean distance over which one image's clusters can be moved onto the other's."),
                 distance}}};
    }
    return Score(distance);
}

} // namespace

Method emdMethod()
{
    Method method;
    method.label = Text::tr("Earth mover's distance");
    method.summary = Text::tr("Compares how the two images' descriptors are distributed.");
    method.groups = {keypointGroup(), {Text::tr("Clustering"), Stage::Features, parametersOf<ClusterOptions>()}};
    method.presets["paper"] = paperKeypointValues();
    setKeypointSteps(method, clusteredFeatures, [](const Model*, const Context&) { return PairScorer(emdScore); });
    return method;
}

} // namespace partface
