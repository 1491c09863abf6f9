#include "widgets/export/gif.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <cgif.h>
#include <opencv2/core.hpp>

#include <memory>
#include <set>

namespace partface {
namespace {

/// With white, one short of a power of two: strict viewers need the transparent index to be within the table.
constexpr int colourCount = 126;

/// White, and the k-means of the colours in some frames. One palette for all keeps still parts still.
QList<QRgb> paletteOf(const QList<QImage>& frames)
{

    constexpr std::size_t mostSamples = 6000;
    std::set<QRgb> distinct;
    for (const QImage& frame : frames) {
        const auto* pixels = reinterpret_cast<const QRgb*>(frame.constBits());
        distinct.insert(pixels, pixels + frame.sizeInBytes() / sizeof(QRgb));
    }
    // Faces are mostly of a few greys or skin tones, which get their share by area; thin marks get theirs by variety.
    std::vector<cv::Vec3f> samples;
    const auto add = [&](QRgb colour) { samples.push_back(cv::Vec3i(qRed(colour), qGreen(colour), qBlue(colour))); };
    std::size_t index = 0;
    for (const QRgb colour : distinct) {
        if (index++ % (1 + distinct.size() / mostSamples) == 0) {
            add(colour);
        }
    }
    cv::RNG random(1);
    for (std::size_t i = 0; i < 4 * mostSamples; ++i) {
        add(frames.back().pixel(random.uniform(0, frames.back().width()), random.uniform(0, frames.back().height())));
    }
    cv::Mat1i labels;
    cv::Mat1f centres;
    cv::setRNGSeed(1);
    cv::kmeans(samples, colourCount, labels, {cv::TermCriteria::MAX_ITER, 6, 0}, 1, cv::KMEANS_PP_CENTERS, centres);
    QList<QRgb> palette{qRgb(255, 255, 255)};
    for (int row = 0; row < centres.rows; ++row) {
        palette << qRgb(qRound(centres(row, 0)), qRound(centres(row, 1)), qRound(centres(row, 2)));
    }
    return palette;
}

/// A comment extension, which cgif does not write.
QByteArray commentBlock(const QByteArray& text)
{
    QByteArray block("\x21\xFE");
    for (qsizetype start = 0; start < text.size(); start += 255) {
        const QByteArray part = text.mid(start, 255);
        block.append(static_cast<char>(part.size())).append(part);
    }
    return block.append('\0');
}

} // namespace

QByteArray gifOf(int count, const std::function<QImage(int)>& frameAt, const QString& comment)
{
    constexpr int mostSide = 4096;
    const QImage first = frameAt(0);
    if (std::max(first.width(), first.height()) > mostSide) {
        throw InputError(
            Text::tr("A GIF can be at most %1 pixels a side. Lower the width or the resolution.").arg(mostSide));
    }
    const QList<QRgb> palette = paletteOf({first, frameAt(count / 2), frameAt(count - 1)});
    std::vector<uint8_t> table;
    for (const QRgb colour : palette) {
        table.insert(table.end(), {uint8_t(qRed(colour)), uint8_t(qGreen(colour)), uint8_t(qBlue(colour))});
    }

    QByteArray bytes;
    CGIF_Config config{};
    config.pGlobalPalette = table.data();
    config.numGlobalPaletteEntries = palette.size();
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = first.width();
    config.height = first.height();
    config.pContext = &bytes;
    config.pWriteFn = [](void* context, const uint8_t* data, size_t size) {
        static_cast<QByteArray*>(context)->append(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
        return 0;
    };
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), &cgif_close);
    for (int index = 0; gif && index < count; ++index) {
        QImage indexed = frameAt(index).convertToFormat(QImage::Format_Indexed8, palette);
        cv::Mat1b pixels = cv::Mat1b(indexed.height(), indexed.width(), indexed.bits(), indexed.bytesPerLine()).clone();
        CGIF_FrameConfig frame{};
        frame.pImageData = pixels.data;
        frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frame.delay = index == count - 1 ? 200 : std::max(7, 300 / count);
        cgif_addframe(gif.get(), &frame);
    }
    // The library keeps its first fault, and reports it on closing.
    if (!gif || cgif_close(gif.release()) != CGIF_OK) {
        throw InputError(Text::tr("The GIF could not be encoded."));
    }
    // Viewers give a comment to the frame after it, so it follows the header, the palette and the looping block.
    return bytes.insert(13 + 3 * (colourCount + 2) + 19, commentBlock(comment.toUtf8()));
}

} // namespace partface
