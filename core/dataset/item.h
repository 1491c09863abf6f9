#pragma once

#include "core/image/face.h"

#include <QString>

#include <optional>
#include <vector>

namespace partface {

/// Something put over a face. Positions are fractions of the framed image's width and height.
struct Cover {
    enum class Shape { Block, Sunglasses, Mask, Stroke };
    enum class Fill { Flat, Texture, Picture };

    Shape shape = Shape::Block;
    Fill fill = Fill::Flat;
    cv::Rect2d box{};                  ///< Where a block, sunglasses or a mask lies.
    std::vector<cv::Point2d> stroke{}; ///< The path of the brush.
    double brush = 0.12;               ///< The brush's diameter, as a fraction of the width.
    int shade = 30;                    ///< The grey level of a flat fill.
    quint32 seed = 0;                  ///< Chooses the texture.
    QString picture{};                 ///< The file that a Picture fill shows.

    bool operator==(const Cover&) const = default;
};

/// A turned and scaled patch cut from the framed image. Centre and size are fractions of its width and height.
struct Crop {
    cv::Point2d centre{0.5, 0.5};
    cv::Size2d size{1, 1};
    double degrees = 0; ///< How far the face appears turned in the patch, clockwise.
    double scale = 1;   ///< The patch's pixels for each pixel of the framed image.

    bool operator==(const Crop&) const = default;
};

/// A box in the file's own pixels.
struct Region {
    cv::Point2d centre;
    cv::Size2d size;
    double degrees = 0; ///< Clockwise.

    bool operator==(const Region&) const = default;
};

/// What is done to a file on its way to a Face, in the order of the fields. The file itself is never changed.
struct Edits {
    bool search = true;               ///< Look for a face. Otherwise the image is used whole.
    std::optional<Region> region{};   ///< Chosen by the user or a protocol; replaces the search.
    std::optional<cv::Size> resize{}; ///< The size of the framed image, when a protocol sets one.
    std::vector<Cover> covers{};
    std::optional<Crop> crop{};
    std::optional<Landmarks> landmarks{}; ///< Dragged by the user, in the file's own pixels.

    bool operator==(const Edits&) const = default;
};

/// One image of a gallery or of a set of probes.
struct Item {
    QString path;     ///< A file, or a resource such as ":/faces/s05/01.png".
    QString person{}; ///< Empty when nobody has said who this is.
    Edits edits{};

    bool operator==(const Item&) const = default;
};

using ImageSet = std::vector<Item>;

struct Split {
    ImageSet gallery;
    ImageSet probes;
};

/// A file that was passed over. The reason is a whole sentence that names the file.
struct Skipped {
    QString path;
    QString reason;
};

} // namespace partface
