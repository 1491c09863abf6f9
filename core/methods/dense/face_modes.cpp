#include "core/methods/dense/face_modes.h"

#include "core/methods/dense/matrix_stream.h"

#include <Eigen/Cholesky>

namespace partface {
namespace {

constexpr int modeCount = 5;
constexpr int modeLength = cellCount * cellDimensions;
constexpr float levelsForUnit = 160;

using CellColumn = Eigen::Vector<float, cellDimensions>;

} // namespace

FaceModes FaceModes::learn(const cv::Mat1b& images, std::span<const int> personOf, const Progress& progress)
{
    // With less, the leading variations are those of single photographs.
    constexpr int leastFreedom = 100;
    FaceModes modes;
    if (images.rows - (*std::ranges::max_element(personOf) + 1) >= leastFreedom) {
        modes.m_modes = leadingVariations(images, personOf, modeCount, progress) / levelsForUnit;
    }
    return modes;
}

cv::Mat1b FaceModes::rowOf(std::span<const ShownCell> cells)
{
    cv::Mat1b row(1, modeLength, rowZero);
    for (const ShownCell& shown : cells) {
        std::ranges::transform(shown.unshifted(), row[0] + shown.cell * cellDimensions,
                               [](float value) { return rowByte(levelsForUnit * value); });
    }
    return row;
}

void FaceModes::remove(std::span<ShownCell> cells) const
{
    if (m_modes.empty()) {
        return;
    }
    using Amounts = Eigen::Vector<float, modeCount>;
    using Square = Eigen::Matrix<float, modeCount, modeCount>;
    const Eigen::Map<const Eigen::MatrixXf> modes(m_modes[0], modeLength, modeCount);
    const auto modesAt = [&](int cell) { return modes.block<cellDimensions, modeCount>(cell * cellDimensions, 0); };
    // The variance of a descriptor's value that no mode explains. It keeps the fit to a few cells small.
    constexpr float unexplained = 0.005F;
    Square normal = unexplained * Square::Identity();
    Amounts seen = Amounts::Zero();
    for (const ShownCell& shown : cells) {
        const float say = shown.say();
        normal += say * modesAt(shown.cell).transpose().lazyProduct(modesAt(shown.cell));
        seen += say * modesAt(shown.cell).transpose().lazyProduct(CellColumn::Map(shown.unshifted().data()));
    }
    const Amounts amounts = normal.ldlt().solve(seen);
    for (ShownCell& shown : cells) {
        const CellColumn change = modesAt(shown.cell) * amounts;
        for (CellVector& unit : shown.units) {
            CellColumn::Map(unit.data()) = (CellColumn::Map(unit.data()) - change).normalized();
        }
    }
}

void FaceModes::write(QDataStream& stream) const
{
    stream << !m_modes.empty();
    if (!m_modes.empty()) {
        writeMatrix(stream, m_modes);
    }
}

FaceModes FaceModes::read(QDataStream& stream)
{
    bool any = false;
    stream >> any;
    FaceModes modes;
    if (any) {
        modes.m_modes = readMatrix<float>(stream, modeCount, modeLength);
        if (cv::norm(modes.m_modes, cv::NORM_INF) > 1) {
            stream.setStatus(QDataStream::ReadCorruptData); // Descriptors have unit length.
        }
    }
    return modes;
}

} // namespace partface
