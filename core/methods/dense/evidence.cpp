#include "core/methods/dense/evidence.h"

#include <numeric>

namespace partface {

EvidenceScale::EvidenceScale(const ProbeCells& probe, const cv::Mat1f& people, std::span<const CellCodes* const> codes,
                             double power)
    : m_cells(probe.cells()), m_says(probe.says()), m_cubeShare(static_cast<float>(std::max(0.0, power - 2))),
      m_squareShare(static_cast<float>(1 - std::abs(power - 2)))
{
    // What a cell has with strangers in general, which counts as this many people.
    const float priorPeople = 12.0F;
    const float priorMean = 0.5F;
    for (int index = 0; index < people.rows; ++index) {
        float count = priorPeople;
        float sum = 0;
        float most = 0;
        for (int person = 0; person < people.cols; ++person) {
            if (codes[person]->shown[m_cells[index]] != 0) {
                const float gap = people(index, person) - priorMean;
                count += 1;
                sum += gap;
                most = std::max(most, gap);
            }
        }
        // The closest person may be the mate, who says nothing of strangers.
        count -= 1;
        const float mean = (sum - most) / count;
        m_means.push_back(priorMean + mean);
    }
}

std::vector<std::optional<float>> EvidenceScale::evidence(const cv::Mat1f& likeness,
                                                          std::span<const CellCodes* const> codes) const
{
    // Between whole powers g is their blend. Each is scaled to a mean of 0 and a deviation of 1 for a normal z.
    const float linear = (1 - m_squareShare - m_cubeShare) / 0.867F;
    const float square = m_squareShare / 2.53F;
    const float cube = m_cubeShare / 7.7F;
    const float chance = linear * 1.083F + square * 1.925F + cube * 4.09F;
    std::vector<float> sums(codes.size());
    std::vector<float> weights(codes.size());
    std::vector<float> shown(codes.size());
    for (int index = 0; index < likeness.rows; ++index) {
        for (std::size_t i = 0; i < codes.size(); ++i) {
            shown[i] = codes[i]->shown[m_cells[index]];
        }
        const float* row = likeness[index];
        const float mean = m_means[index];
        const float share = m_says[index] / 255;
        for (std::size_t i = 0; i < codes.size(); ++i) {
            const float lifted = row[i] - mean + 1;
            const float x = (lifted + std::abs(lifted)) / 2;
            sums[i] += share * shown[i] * (x * (linear + x * (square + x * cube)) - chance);
            weights[i] += share * shown[i];
        }
    }
    std::vector<std::optional<float>> all(codes.size());
    for (std::size_t i = 0; i < codes.size(); ++i) {
        if (weights[i] > 0) {
            all[i] = sums[i] / std::sqrt(weights[i]);
        }
    }
    return all;
}

Cohort Cohort::of(std::vector<float> evidence)
{
    std::ranges::sort(evidence, std::greater());
    const int rivals = 4;
    const float priorSpread = 2.5F;
    const float priorPeople = 10.0F;
    // Two photographs from one camera, backdrop and light are alike whoever they show. Rivals reveal by how much; with
    // few or none, the level is that of the most uniform photographs.
    const float levelAlone = 116;
    const float people = std::max(1.0F, static_cast<float>(evidence.size()));
    const float priorLevel = evidence.size() == 1 ? levelAlone : 4 + 40 / std::pow(people, 3.0F);
    Cohort cohort;
    for (int rank = 1; rank <= rivals; ++rank) {
        cohort.level += (rank < std::ssize(evidence) ? std::max(evidence[rank], priorLevel) : priorLevel) / rivals;
    }
    float squares = priorPeople * priorSpread * priorSpread;
    for (std::size_t rank = 1; rank < evidence.size(); ++rank) {
        squares += evidence[rank] * evidence[rank];
    }
    cohort.spread = std::sqrt(squares / (priorPeople + static_cast<float>(std::ssize(evidence) - 1)));
    return cohort;
}

} // namespace partface
