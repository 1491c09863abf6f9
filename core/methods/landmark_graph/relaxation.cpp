#include "core/methods/landmark_graph/relaxation.h"

#include "core/base/text.h"

#include <algorithm>
#include <numeric>

namespace partface {
namespace {

constexpr float edgeFloor = 0.2F;  // One wrong neighbour must not veto a label.
constexpr float edgeToNone = 0.3F; // Above the floor, so that "none" beats a label that suits no neighbour.

struct NodeLabel {
    int node = 0;  ///< In the probe's graph.
    int label = 0; ///< In the gallery's graph.
    float similarity = 0;
    float probability = 0;
};

/// The labels still in the running, grouped by node. What a node's labels leave of 1 is its probability of "none".
struct LabelState {
    std::vector<NodeLabel> labels;
    std::vector<int> starts{0}; ///< Node k of those that have labels owns labels starts[k] to starts[k + 1].
    std::vector<float> none;

    int nodes() const { return static_cast<int>(none.size()); }
};

/// A label far less like its node than "none" is can never win, and is left out.
LabelState priors(const GraphPair& graphs, const RelaxationOptions& options)
{
    const double nodeFactor = 0.5 / (options.nodeWidth * options.nodeWidth);
    const double mostCost = -std::log(options.none / 10);
    LabelState state;
    std::vector<std::pair<double, int>> costs;
    for (int i = 0; i < std::ssize(graphs.probe); ++i) {
        costs.clear();
        for (int j = 0; j < std::ssize(graphs.gallery); ++j) {
            const double cost = graphs.squaredDistances(i, j) * nodeFactor;
            if (cost < mostCost) {
                costs.emplace_back(cost, j);
            }
        }
        if (costs.empty()) {
            continue;
        }
        std::ranges::sort(costs);
        costs.resize(std::min<std::size_t>(costs.size(), options.labels));
        double total = options.none;
        for (const auto& [cost, j] : costs) {
            total += std::exp(-cost);
        }
        for (const auto& [cost, j] : costs) {
            state.labels.push_back(
                {i, j, static_cast<float>(std::exp(-cost)), static_cast<float>(std::exp(-cost) / total)});
        }
        state.starts.push_back(static_cast<int>(state.labels.size()));
        state.none.push_back(static_cast<float>(options.none / total));
    }
    return state;
}

/// e for every two labels, over that of an edge to "none". Two labels of one node have no edge, and get 1.
cv::Mat1f edgeSupport(const GraphPair& graphs, const LabelState& state, double width)
{
    const int count = static_cast<int>(state.labels.size());
    if (count == 0) {
        return {};
    }
    cv::Mat1f ends(4, count);
    for (int a = 0; a < count; ++a) {
        const cv::Point2f node = graphs.probe[state.labels[a].node];
        const cv::Point2f label = graphs.gallery[state.labels[a].label];
        std::tie(ends(0, a), ends(1, a), ends(2, a), ends(3, a)) = std::tuple(node.x, node.y, label.x, label.y);
    }
    const auto factor = static_cast<float>(0.5 / (width * width));
    const float mostCost = -std::log(edgeFloor);
    const float shift = -std::log(edgeToNone);
    const auto length = [](const float* x, const float* y, int a, int b) {
        return std::sqrt((x[a] - x[b]) * (x[a] - x[b]) + (y[a] - y[b]) * (y[a] - y[b]));
    };
    const std::array rows{ends[0], ends[1], ends[2], ends[3]};
    cv::Mat1f support(count, count);
    for (int k = 0; k < state.nodes(); ++k) {
        for (int a = state.starts[k]; a < state.starts[k + 1]; ++a) {
            float* row = support[a];
            for (int b = 0; b < count; ++b) {
                const float gap = length(rows[0], rows[1], a, b) - length(rows[2], rows[3], a, b);
                row[b] = shift - gap * gap * factor;
            }
            std::fill(row + state.starts[k], row + state.starts[k + 1], 0.0F);
        }
    }
    cv::exp(cv::max(support, shift - mostCost), support);
    return support;
}

/// One round of Eq. 3 and 4; returns the left side of Eq. 5. Every Q is divided by that of the label "none", which
/// leaves Eq. 3 as it is and keeps the products in range.
double relaxOnce(LabelState& state, const cv::Mat1f& edges, double noneSimilarity)
{
    const int count = static_cast<int>(state.labels.size());
    std::vector<double> weights(count);
    std::ranges::transform(state.labels, weights.begin(),
                           [](const NodeLabel& label) { return 1.0 * label.probability * label.similarity; });
    std::vector<float> support(count);
    for (int p = 0; p < state.nodes(); ++p) {
        std::ranges::fill(support, state.none[p]);
        for (int q = state.starts[p]; q < state.starts[p + 1]; ++q) {
            const float* edge = edges[q];
            const float probability = state.labels[q].probability;
            for (int a = 0; a < count; ++a) {
                support[a] += edge[a] * probability;
            }
        }
        for (int a = 0; a < count; ++a) {
            weights[a] *= support[a];
        }
    }
    double change = 0;
    const auto update = [&](float& probability, double value) {
        change = std::max(change, std::abs(value - probability));
        probability = static_cast<float>(std::max(value, 1e-20)); // Never zero, and never slow to multiply.
    };
    for (int k = 0; k < state.nodes(); ++k) {
        const double none = state.none[k] * noneSimilarity;
        const double total =
            std::accumulate(weights.begin() + state.starts[k], weights.begin() + state.starts[k + 1], none);
        update(state.none[k], none / total);
        for (int a = state.starts[k]; a < state.starts[k + 1]; ++a) {
            update(state.labels[a].probability, weights[a] / total);
        }
    }
    return change;
}

cv::Mat1f probabilitiesOf(const LabelState& state, const GraphPair& graphs)
{
    const int none = static_cast<int>(graphs.gallery.size());
    cv::Mat1f all(static_cast<int>(graphs.probe.size()), none + 1, 0.0F);
    for (int i = 0; i < all.rows; ++i) {
        all(i, none) = 1;
    }
    for (int k = 0; k < state.nodes(); ++k) {
        all(state.labels[state.starts[k]].node, none) = state.none[k];
    }
    for (const NodeLabel& label : state.labels) {
        all(label.node, label.label) = label.probability;
    }
    return all;
}

double winningSimilarity(const LabelState& state, const GraphPair& graphs)
{
    std::vector<float> ofLabel(graphs.gallery.size());
    for (int k = 0; k < state.nodes(); ++k) {
        const NodeLabel& winner =
            *std::ranges::max_element(state.labels.begin() + state.starts[k],
                                      state.labels.begin() + state.starts[k + 1], {}, &NodeLabel::probability);
        if (winner.probability > state.none[k]) {
            ofLabel[winner.label] = std::max(ofLabel[winner.label], winner.similarity);
        }
    }
    const double sum = std::accumulate(ofLabel.begin(), ofLabel.end(), 0.0);
    return sum > 0 ? sum / std::sqrt(graphs.probe.size() * graphs.gallery.size()) : 0;
}

} // namespace

void RelaxationOptions::describe(Fields& fields)
{
    fields.add(nodeWidth,
               {"graph.node", Text::tr("Texture tolerance"),
                Text::tr("How far two keypoints' descriptors may differ and still count as alike."), "Gupta 2.3"},
               {0.05, 1, Scale::Logarithmic});
    fields.add(edgeWidth,
               {"graph.edge", Text::tr("Length tolerance"),
                Text::tr("How far the lengths of two edges may differ, as a share of the distance between the eyes."),
                "Gupta 2.3"},
               {0.01, 1, Scale::Logarithmic});
    fields.add(none,
               {"graph.none",
                Text::tr("Pull of no partner"),
                Text::tr("A keypoint starts out unpaired unless a partner is more alike than this."),
                {},
                true},
               {0.001, 1, Scale::Logarithmic});
    fields.add(labels,
               {"graph.labels",
                Text::tr("Partners considered"),
                Text::tr("Each keypoint chooses among this many of its most alike partners."),
                {},
                true},
               {1, 8});
    fields.add(stop,
               {"graph.stop", Text::tr("Stopping change"),
                Text::tr("Relaxation stops once no probability changes by this much in a round."), "Gupta Eq. 5"},
               {0.0001, 1, Scale::Logarithmic});
    fields.add(rounds,
               {"graph.rounds",
                Text::tr("Most rounds"),
                Text::tr("Relaxation stops after this many rounds. With none, texture alone picks the partners."),
                {},
                true},
               {0, 100});
}

double relax(const GraphPair& graphs, const RelaxationOptions& options, RelaxationRounds* rounds)
{
    LabelState state = priors(graphs, options);
    const cv::Mat1f edges = edgeSupport(graphs, state, options.edgeWidth);
    double change = 1;
    for (int round = 0;; ++round) {
        if (rounds) {
            rounds->probabilities.push_back(probabilitiesOf(state, graphs));
            rounds->changes.push_back(change);
        }
        if (round == options.rounds || change < options.stop) {
            return winningSimilarity(state, graphs);
        }
        change = relaxOnce(state, edges, options.none);
    }
}

} // namespace partface
