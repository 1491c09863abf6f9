#include "app/document/selection.h"

namespace partface {

void Selection::setPair(const Pair& pair)
{
    if (std::exchange(m_pair, pair) != pair) {
        emit pairChanged();
    }
}

void Selection::setTopic(Topic topic)
{
    m_topic = topic;
    emit viewChanged();
}

void Selection::setKeypoint(const std::optional<Keypoint>& keypoint)
{
    m_keypoint = keypoint;
    emit viewChanged();
}

void Selection::setOverlaysVisible(bool visible)
{
    m_overlays = visible;
    emit viewChanged();
}

void Selection::visit(const Pair& pair, Topic topic)
{
    m_history.emplace_back(m_pair, m_topic);
    setPair(pair);
    setTopic(topic);
}

void Selection::back()
{
    if (canGoBack()) {
        const auto [pair, topic] = m_history.back();
        m_history.pop_back();
        setPair(pair);
        setTopic(topic);
    }
}

void Selection::forgetHistory()
{
    m_history.clear();
    emit viewChanged();
}

} // namespace partface
