#pragma once

#include "core/base/progress.h"

#include <opencv2/core.hpp>

#include <span>

namespace partface {

/// How labelled samples vary.
struct Scatter {
    cv::Mat1f within; ///< The sum of the outer products of each sample's difference from its person's mean.
    cv::Mat1f means;  ///< A row a person who has samples.
    int freedom = 0;  ///< The samples less the people.
};

/// `samples` are rows of a byte product, whose length is a multiple of four; `personOf` counts from zero.
Scatter scatterOf(const cv::Mat1b& samples, std::span<const int> personOf);

/// The `count` directions in which one person's samples vary most, a row each, as long as the deviation along it.
/// It suits samples that are longer than they are many.
cv::Mat1f leadingVariations(const cv::Mat1b& samples, std::span<const int> personOf, int count,
                            const Progress& progress);

/// Fisher's directions, best first.
struct Discriminant {
    cv::Mat1f directions;      ///< A row each, scaled so that one person's samples vary by 1 along it.
    std::vector<float> ratios; ///< The variance between people along each.
};

/// The rows of `between`, at least `count` of them, have outer products that sum to the covariance between people.
/// `ridge` times the mean variance is added to the diagonal of the covariance `within`.
Discriminant discriminantOf(const cv::Mat1f& within, const cv::Mat1f& between, double ridge, int count);

} // namespace partface
