#pragma once

#include "core/base/parameter.h"

#include <opencv2/core.hpp>

#include <vector>

// Gupta's Eq. 1-5: gives each node i of the probe's graph a label j, which is a node of the gallery's graph or "none".
//
//   P_ij starts in proportion to s_ij
//   Q_ij = s_ij  prod over p != i of ( sum over q of e_ipjq P_pq )        (Eq. 4)
//   P_ij <- P_ij Q_ij / sum over q of P_iq Q_iq                           (Eq. 3)
//   until max |change in P_ij| < Phi                                      (Eq. 5)
//
// The paper gives no similarities. Ours are s_ij = exp(-d^2 / 2 sigma_n^2) for descriptors d apart, and
// e_ipjq = max(floor, exp(-l^2 / 2 sigma_e^2)) for edges whose lengths differ by l eye distances.
namespace partface {

struct RelaxationOptions {
    double nodeWidth = 0.25; ///< sigma_n
    double edgeWidth = 0.1;  ///< sigma_e
    double none = 0.135;     ///< s of the label "none".
    int labels = 3;          ///< How many of its likeliest labels a node keeps.
    double stop = 0.05;      ///< Phi
    int rounds = 20;

    void describe(Fields& fields);
};

/// Two complete graphs.
struct GraphPair {
    std::vector<cv::Point2f> probe;
    std::vector<cv::Point2f> gallery;
    cv::Mat1f squaredDistances; ///< Between unit descriptors: a row a probe node, a column a gallery node.
};

struct RelaxationRounds {
    std::vector<cv::Mat1f> probabilities; ///< P before the first round and after each; the last column is "none".
    std::vector<double> changes;          ///< The left side of Eq. 5 for each of them; 1 for the first.
};

/// How alike the graphs are, from 0 to 1: the sum of s over the winning labels of Eq. 2, one node a label, over the
/// geometric mean of the numbers of nodes.
double relax(const GraphPair& graphs, const RelaxationOptions& options, RelaxationRounds* rounds = nullptr);

} // namespace partface
