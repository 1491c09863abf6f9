#include "core/methods/dense/probe_cells.h"

#include "core/features/lanes.h"

namespace partface {
namespace {

constexpr float probeScale = 256;
constexpr float likenessUnit = 1 / (probeScale * CellMetric::codeDeviation);

} // namespace

ProbeCells::ProbeCells(const LogImage& image, const Warp& toFrame, const DenseModel& model, bool shifts)
    : m_toFrame(toFrame), m_lattice(model.latticeOf(AlignedImage(image, toFrame)))
{
    std::array<cv::Point, shiftCount> places;
    for (int i = 0; i < shiftCount && shifts; ++i) {
        places[i] = shiftAt(i);
    }
    cv::Mat_<std::int8_t> columns(shiftCount, cellDimensions);
    for (ShownCell& shown : model.describe(m_lattice, places)) {
        cv::Mat1f(shiftCount, cellDimensions, shown.units.front().data()).convertTo(columns, CV_8S, probeScale);
        m_cells.push_back(shown.cell);
        m_says.push_back(shown.say());
        m_strangeness.push_back(shown.strangeness);
        m_descriptors.emplace_back(columns);
    }
}

cv::Mat1f ProbeCells::likeness(std::span<const CellCodes* const> others) const
{
    // A large gallery comes from main memory, so each batch is fetched while the one before it is multiplied.
    constexpr int batch = 9;
    // A shifted cell must match a little better, which keeps chance from profiting by nine tries.
    std::array<std::int32_t, laneCount> costs{};
    costs.fill(std::numeric_limits<std::int32_t>::max() / 2);
    for (int shift = 0; shift < shiftCount; ++shift) {
        costs[shift] = cvRound(0.4F / likenessUnit * shiftAt(shift).ddot(shiftAt(shift)));
    }
    const auto count = static_cast<int>(others.size());
    cv::Mat1f all(static_cast<int>(m_cells.size()), count);
    std::array<const std::uint8_t*, batch> rows{};
    std::array<std::int32_t, batch * laneCount> products{};
    for (int first = 0; first < count; first += batch) {
        const int size = std::min(batch, count - first);
        for (int index = 0; index < all.rows; ++index) {
            for (int i = 0; i < size; ++i) {
                rows[i] = others[first + i]->codes[m_cells[index]].data();
            }
            for (int i = first + batch; i < std::min(first + 2 * batch, count); ++i) {
                prefetch(others[i]->codes[m_cells[index]]);
            }
            m_descriptors[index].multiply(std::span(rows).first(size), products.data());
            float* best = all[index] + first;
            withLanes([&]<class Lanes>() {
                for (int i = 0; i < size; ++i) {
                    std::int32_t most = std::numeric_limits<std::int32_t>::min();
#pragma GCC unroll 1
                    for (int shift = 0; shift < laneCount; ++shift) {
                        most = std::max(most, products[i * laneCount + shift] - costs[shift]);
                    }
                    best[i] = static_cast<float>(most) * likenessUnit;
                }
            });
        }
    }
    return all;
}

std::array<float, shiftCount> ProbeCells::likenessByShift(int index, const CellCodes& other) const
{
    std::array<std::int32_t, laneCount> products{};
    m_descriptors[index].multiply(std::array{other.codes[m_cells[index]].data()}, products.data());
    std::array<float, shiftCount> all{};
    for (int shift = 0; shift < shiftCount; ++shift) {
        all[shift] = static_cast<float>(products[shift]) * likenessUnit;
    }
    return all;
}

} // namespace partface
