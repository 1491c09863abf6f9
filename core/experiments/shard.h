#pragma once

#include <cstddef>

namespace partface {

/// One of several equal parts of a job, as in `--shard 2/8`.
struct Shard {
    int number = 1; ///< From 1 to `count`.
    int count = 1;

    bool holds(std::size_t step) const { return static_cast<int>(step % count) == number - 1; }
};

} // namespace partface
