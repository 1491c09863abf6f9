#pragma once

#include "core/methods/dense/pose_search.h"
#include "core/methods/dense/texture.h"

#include <QByteArray>

namespace partface {

/// What faces have in common, learned from other people than the gallery's. It finds the first poses, and stands in
/// for the statistics that a small gallery cannot give. It holds means and covariances, and nothing of any one person.
struct GenericModel {
    cv::Mat4f edges;    ///< The mean edge field, at the nodes of the frame.
    cv::Mat4f spectrum; ///< The mean power spectrum of one face's edge field.
    cv::Mat1f channels; ///< The weights of the ChannelMix.
    cv::Mat1f lattice;  ///< The mean lattice, a row a node.
    cv::Mat1f within;   ///< The covariance of a cell's inputs between images of one person.
    cv::Mat1f between;  ///< Rows whose outer products sum to the leading part of that between people.

    QByteArray bytes() const;

    /// The one that ships with the product.
    static const GenericModel& bundled();
};

} // namespace partface
