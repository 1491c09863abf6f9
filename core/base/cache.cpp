#include "core/base/cache.h"

namespace partface {

std::shared_ptr<const void> Cache::find(const Key& key)
{
    const std::scoped_lock lock(m_mutex);
    const auto* entry = m_entries.object(key);
    return entry ? *entry : nullptr;
}

void Cache::insert(const Key& key, std::shared_ptr<const void> value, qsizetype bytes)
{
    constexpr qsizetype bookkeeping = 256;
    const std::scoped_lock lock(m_mutex);
    m_entries.insert(key, new std::shared_ptr<const void>(std::move(value)), bytes + bookkeeping);
}

} // namespace partface
