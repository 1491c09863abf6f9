#pragma once

#include "core/base/progress.h"
#include "core/metrics/trials.h"

namespace partface {

/// Holds the middle 95% of a bootstrap over the probes' people.
struct Interval {
    double low = 0;
    double high = 0;
};

struct Estimate {
    double value = 0;
    std::optional<Interval> interval{}; ///< Empty with no resamples, or fewer than two people.
};

/// The error rates at one threshold, as fractions.
struct OperatingPoint {
    double threshold = 0; ///< A similarity; finite.
    double accepted = 0;  ///< FMR; on the open-set curve, FPIR.
    double missed = 0;    ///< FNMR; on the open-set curve, FNIR.
};

/// The least miss rate whose rate of false accepts does not exceed a target.
struct AtTarget {
    double target = 0;
    OperatingPoint reached;
    std::optional<Interval> interval{}; ///< Of the miss rate.
    bool enough = true;                 ///< False with fewer than 1 / target chances of a false accept.
};

/// The miss rate's interval at one rate of false accepts.
struct BandPoint {
    double accepted = 0;
    Interval missed;
};

/// A ROC plots 1 - missed against accepted; a DET and the open-set curve plot missed.
struct ErrorCurve {
    /// From the strictest threshold to the most lenient, never splitting tied scores. Long curves are thinned to a few
    /// thousand points that keep their shape on linear and logarithmic axes; the figures come from the full curve.
    std::vector<OperatingPoint> points;
    std::vector<BandPoint> band; ///< By rising rate of false accepts; empty without a bootstrap.
    std::vector<AtTarget> targets;
};

/// Equal bins over the bulk of the similarities, so that a few far outliers do not flatten the picture. Those are
/// counted in the end bins. Failed comparisons are in no bin.
struct Histogram {
    double start = 0;
    double binWidth = 1;
    std::vector<qint64> mated;
    std::vector<qint64> nonMated;
    bool openStart = false; ///< The first bin also holds lower scores.
    bool openEnd = false;   ///< The last bin also holds higher scores.
};

struct Verification {
    ErrorCurve curve;
    Estimate eer;              ///< As bob.measure has it: the mean of FMR and FNMR where they are closest.
    OperatingPoint equalError; ///< Where that is.
    Estimate auc;              ///< P(mated > non-mated) plus half the ties.
    /// |difference of the means| / sqrt(mean of the variances), failures aside. Empty when neither kind varies.
    std::optional<double> dPrime;
    double bestAccuracy = 0; ///< The highest 1 - (FMR + FNMR) / 2 at any threshold.
    Histogram histogram;
};

struct Ranking {
    By by = By::Person;
    std::vector<Estimate> cmc; ///< Element k - 1 is the share of enrolled probes at rank k or better. Never empty.

    const Estimate& atRank(int rank) const { return cmc[std::min<std::size_t>(rank, cmc.size()) - 1]; }
};

struct Counts {
    qint64 mated = 0;
    qint64 nonMated = 0;
    qint64 failures = 0;  ///< Failed comparisons.
    int enrolled = 0;     ///< Probes that have a mate.
    int unenrolled = 0;   ///< Probes that have none.
    int failedProbes = 0; ///< Probes whose every comparison failed.
};

/// Each part is there when the trials can give it.
struct Summary {
    Counts counts;
    std::optional<Verification> verification; ///< Needs mated and non-mated trials.
    std::optional<Ranking> ranking;           ///< Needs a search with an enrolled probe.
    std::optional<ErrorCurve> openSet;        ///< Needs a search with enrolled and unenrolled probes.
};

struct SummaryOptions {
    By ranks = By::Person; ///< Ranks by image need trials by image.
    int resamples = 1000;  ///< Zero leaves out the intervals and bands.
    quint32 seed = 0;
    std::vector<double> targets{0.1, 0.01, 0.001}; ///< FMRs and FPIRs to report at.
};

/// Every trial counts once in the verification figures. The result does not depend on the trials' order.
Summary summarise(const Trials& trials, const SummaryOptions& options = {}, const Progress& progress = {});

/// The exact FMR and FNMR at any threshold.
OperatingPoint ratesAt(const Trials& trials, double threshold);

/// A run as figures and files name it.
struct NamedSummary {
    QString name;
    Summary summary;
};

} // namespace partface
