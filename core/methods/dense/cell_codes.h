#pragma once

#include "core/methods/dense/dense_model.h"

namespace partface {

/// The cells of one gallery image or of one person. It is all bytes, so its layout is the same everywhere.
struct CellCodes {
    std::array<CellCode, cellCount> codes;
    std::array<std::uint8_t, cellCount> shown; ///< In 255ths; zero for a cell that takes no part.
};

/// A view of what a gallery keeps of one image.
class ImageCodes {
public:
    static QByteArray describe(const Face& face, const DenseModel& model);

    /// Throws InputError on damaged bytes.
    explicit ImageCodes(QByteArray bytes);

    const CellCodes& cells() const;

    /// From the image's working frame to the common frame.
    Affine pose() const;

private:
    QByteArray m_bytes;
};

/// The mean of some images.
CellCodes meanCodes(std::span<const ImageCodes* const> images, const DenseModel& model);

} // namespace partface
