#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace partface {

/// Why a comparison has no distance.
enum class Failure : std::uint8_t {
    Featureless,
    TooFewMatches,
    CollapsedWarp,
    MirroredWarp,
    NoLandmarks,
    NoOverlap,
    Unreadable,
};

/// The name in JSON and in files, such as "too-few-matches".
QString failureName(Failure failure);

/// A translated phrase for people.
QString failureText(Failure failure);

/// A distance (finite, never negative, lower is closer) or a named reason for having none.
class Score {
public:
    Score(Failure failure = Failure::Featureless) : m_failure(failure) {}
    explicit Score(double distance) : m_distance(static_cast<float>(distance)) {}

    std::optional<float> distance() const { return m_failure ? std::nullopt : std::optional(m_distance); }
    std::optional<Failure> failure() const { return m_failure; }

    /// Closer than; a failure is behind every distance.
    bool operator<(const Score& other) const
    {
        return !m_failure && (other.m_failure || m_distance < other.m_distance);
    }
    bool operator==(const Score&) const = default;

private:
    float m_distance = 0;
    std::optional<Failure> m_failure;
};

} // namespace partface
