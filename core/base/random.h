#pragma once

#include "core/base/key.h"

#include <QtEndian>

#include <opencv2/core.hpp>

#include <utility>
#include <vector>

namespace partface {

/// A generator that depends on the seed and on what it is for, and never on threads, order or platform.
template <class... Purpose>
cv::RNG randomFor(quint32 seed, const Purpose&... purpose)
{
    return {qFromLittleEndian<quint64>(keyOf(seed, purpose...).constData())};
}

/// Unlike std::shuffle, gives the same order with every standard library.
template <class T>
void shuffle(std::vector<T>& items, cv::RNG& random)
{
    for (int i = static_cast<int>(items.size()); i > 1; --i) {
        std::swap(items[i - 1], items[random.uniform(0, i)]);
    }
}

} // namespace partface
