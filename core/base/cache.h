#pragma once

#include "core/base/key.h"

#include <QCache>

#include <memory>
#include <mutex>

namespace partface {

/// Keeps the results of stages by key, dropping the least recently used past a size. Safe from any thread.
class Cache {
public:
    static constexpr qsizetype defaultBytes = qsizetype(1) << 30;

    explicit Cache(qsizetype bytes = defaultBytes) : m_entries(bytes) {}

    /// The value under `key`, made by `make()` when absent. `T::byteSize()` gives its weight.
    /// A key starts with its stage's name, so that it always holds one type.
    template <class T, class Make>
    std::shared_ptr<const T> get(const Key& key, Make&& make)
    {
        if (auto found = find(key)) {
            return std::static_pointer_cast<const T>(found);
        }
        auto made = std::make_shared<const T>(std::forward<Make>(make)());
        insert(key, made, made->byteSize());
        return made;
    }

private:
    std::shared_ptr<const void> find(const Key& key);
    void insert(const Key& key, std::shared_ptr<const void> value, qsizetype bytes);

    std::mutex m_mutex;
    QCache<Key, std::shared_ptr<const void>> m_entries;
};

} // namespace partface
