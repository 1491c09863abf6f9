#include "core/methods/dense/cell_codes.h"

#include "core/base/text.h"
#include "core/features/lanes.h"
#include "core/methods/dense/matrix_stream.h"

namespace partface {
namespace {

constexpr qsizetype poseOffset = sizeof(CellCodes);
constexpr qsizetype imageCodesSize = poseOffset + sizeof(Affine);

CellCodes codesOf(const AlignedImage& image, const DenseModel& model)
{
    CellCodes cells{};
    for (CellCode& code : cells.codes) {
        code.fill(rowZero);
    }
    for (const ShownCell& shown : model.describe(model.latticeOf(image))) {
        cells.codes[shown.cell] = model.metric(shown.cell).encode(shown.unshifted());
        cells.shown[shown.cell] = cv::saturate_cast<std::uint8_t>(255 * shown.share);
    }
    return cells;
}

} // namespace

QByteArray ImageCodes::describe(const Face& face, const DenseModel& model)
{
    const LogImage image(face);
    const Affine pose = model.frame().place(image);
    CellCodes cells = codesOf(AlignedImage(image, {pose}), model);
    if (image.isFlat()) {
        cells.shown = {};
    }
    QByteArray bytes;
    bytes.reserve(imageCodesSize);
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.writeRawData(reinterpret_cast<const char*>(&cells), poseOffset);
    writeMatrix(stream, cv::Mat1d(pose));
    return bytes;
}

ImageCodes::ImageCodes(QByteArray bytes) : m_bytes(std::move(bytes))
{
    if (m_bytes.size() != imageCodesSize || scaleOf(pose()) < 1e-3) {
        throw InputError(Text::tr("The cells of a gallery image are damaged"));
    }
}

const CellCodes& ImageCodes::cells() const
{
    return *reinterpret_cast<const CellCodes*>(m_bytes.constData());
}

Affine ImageCodes::pose() const
{
    QDataStream stream(m_bytes.sliced(poseOffset));
    return readMatrix<double>(stream, 2, 3);
}

CellCodes meanCodes(std::span<const ImageCodes* const> images, const DenseModel& model)
{
    std::vector<CellVector> sums(cellCount);
    CellCodes mean{};
    const auto add = [&](const CellCodes& cells) {
        for (int cell = 0; cell < cellCount; ++cell) {
            const float share = static_cast<float>(cells.shown[cell]);
            float* __restrict sum = sums[cell].data();
            const std::uint8_t* __restrict code = cells.codes[cell].data();
            for (int d = 0; d < cellDimensions; ++d) {
                sum[d] += share * static_cast<float>(code[d] - rowZero);
            }
            mean.shown[cell] = std::max(mean.shown[cell], cells.shown[cell]);
        }
    };
    withLanes([&]<class Lanes>() {
        for (const ImageCodes* image : images) {
            add(image->cells());
        }
    });
    for (int cell = 0; cell < cellCount; ++cell) {
        mean.codes[cell] = model.metric(cell).encode(sums[cell]);
    }
    return mean;
}

} // namespace partface
