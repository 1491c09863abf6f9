#pragma once

#include "core/features/features.h"
#include "core/methods/method.h"

namespace partface {

/// The metric of Weng's Eq. 9, kept as L with M = L'L. So M is positive semi-definite, and each descriptor is
/// projected once rather than in every comparison.
class Metric : public Model {
public:
    /// The identity.
    explicit Metric(LearningReport report = {}) : m_report(std::move(report)) {}

    /// `factor` is L, with a column for each value of the descriptor and a multiple of four rows. It takes stored
    /// values less `mean`, which is one row, to stored values.
    Metric(DescriptorKind descriptor, cv::Mat1f factor, cv::Mat1f mean, LearningReport report = {});

    /// Throws InputError.
    static Metric fromBytes(const QByteArray& bytes);

    QByteArray bytes() const override;
    LearningReport report() const override { return m_report; }
    bool fits(const Values& values) const override;

    /// Features whose plain distances are those of `features` under M.
    Features apply(const Features& features) const;
    /// tr(M), for descriptors of this kind.
    double trace(DescriptorKind descriptor) const;

private:
    DescriptorKind m_descriptor = DescriptorKind::RootSift;
    cv::Mat1f m_factor; ///< Empty for the identity.
    cv::Mat1f m_mean;
    LearningReport m_report;
};

} // namespace partface
