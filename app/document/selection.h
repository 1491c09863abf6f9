#pragma once

#include "core/features/keypoint.h"

#include <QObject>

#include <optional>

namespace partface {

/// The window's pages, in the order of their tabs.
enum class Topic { Matches, Annealing, Evidence, Occlusion, Evaluation, Sweep, Model };

/// What the user is looking at. It changes no result, so it is not undone.
class Selection : public QObject {
    Q_OBJECT

public:
    struct Pair {
        int probe = 0;              ///< Past the end of the probes only when there are none.
        std::optional<int> image{}; ///< An image of the loaded gallery; with none, the best candidate's.

        bool operator==(const Pair&) const = default;
    };

    using QObject::QObject;

    const Pair& pair() const { return m_pair; }
    void setPair(const Pair& pair);
    void setImage(std::optional<int> image) { setPair({m_pair.probe, image}); }

    Topic topic() const { return m_topic; }
    void setTopic(Topic topic);

    /// A keypoint of the probe. It is kept by value, so that it lapses when the probe no longer has it.
    const std::optional<Keypoint>& keypoint() const { return m_keypoint; }
    void setKeypoint(const std::optional<Keypoint>& keypoint);

    bool overlaysVisible() const { return m_overlays; }
    void setOverlaysVisible(bool visible);

    /// Goes somewhere from which back() returns.
    void visit(const Pair& pair, Topic topic);
    bool canGoBack() const { return !m_history.empty(); }
    void back();
    void forgetHistory();

signals:
    void pairChanged();
    /// Anything else.
    void viewChanged();

private:
    Pair m_pair;
    Topic m_topic = Topic::Evidence;
    std::optional<Keypoint> m_keypoint;
    bool m_overlays = true;
    std::vector<std::pair<Pair, Topic>> m_history;
};

} // namespace partface
