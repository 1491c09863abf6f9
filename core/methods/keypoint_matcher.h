#pragma once

#include "core/features/features.h"
#include "core/features/nearest.h"
#include "core/methods/method.h"

// What the methods that compare two sets of keypoints have in common.
namespace partface {

struct RatioOptions {
    double ratio = 0.8;

    void describe(Fields& fields);
};

/// A probe's features, ready to be compared with many images.
struct ProbeFeatures : Features {
    explicit ProbeFeatures(Features features) : Features(std::move(features)), queries(descriptors) {}

    Queries queries;
};

/// Scores a pair, and fills in the parts when they are asked for. Both images have keypoints.
using PairScorer = std::function<Score(const ProbeFeatures& probe, const Features& gallery, Explanation* parts)>;

using DescribeFace = QByteArray (*)(const Face&, const Model*, const Context&);
using MakeScorer = PairScorer (*)(const Model*, const Context&);

/// Sets a method's `describe`, which gives Features::bytes(), and a `prepare` that scores each gallery image in turn.
void setKeypointSteps(Method& method, DescribeFace describe, MakeScorer scorerFor);

/// Method::describe for descriptors that are used as they are found.
QByteArray plainFeatures(const Face& face, const Model* model, const Context& context);

/// Every probe keypoint with its nearest neighbour, as Rejected or, when it passes the ratio test, as `passed`.
/// `unit` is the stored length that is reported as a distance of 1.
Matches matchesOf(const Features& probe, const Features& gallery, const std::vector<Neighbours>& neighbours,
                  double ratio, Fate passed, double unit = Descriptors::unit);

ParameterGroup keypointGroup();

/// What Weng's paper states of the keypoints, with our values where it is silent.
Values paperKeypointValues();
Values paperRatioValues();

} // namespace partface
