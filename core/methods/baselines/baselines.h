#pragma once

#include "core/methods/method.h"

// The rivals in Weng's tables.
namespace partface {

/// Lowe's count n of probe keypoints that pass the ratio test, as the distance 1 / n.
Method loweMethod();

/// The Hausdorff distance between two sets of descriptors: the farthest that one lies from the other set.
Method hausdorffMethod();

/// The earth mover's distance (Rubner, Tomasi and Guibas, 2000) between the k-means clusters of two sets of
/// descriptors.
Method emdMethod();

/// Sparse representation (Wright and others, 2009): the least |x|_1 + |e|_1 with y = Ax + e, where A holds the
/// gallery's images and e is what covers the probe y. A person's distance is |y - e - A_p x_p|.
Method srcMethod();

/// Collaborative representation (Zhang, Yang and Feng, 2011): x = (A'A + lambda I)^-1 A'y. A person's distance is
/// |y - A_p x_p| / |x_p|.
Method crcMethod();

} // namespace partface
