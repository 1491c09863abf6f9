#include "widgets/figures/pair_net.h"

#include <algorithm>
#include <limits>

namespace partface {
namespace {

constexpr std::size_t mostJoinedOnLattice = 16;
constexpr std::size_t mostJoinedScattered = 64;
constexpr std::size_t joinedInNet = 5;

} // namespace

PairNet::PairNet(const Matches& matches)
{
    std::vector<const KeypointMatch*> kept;
    for (const KeypointMatch& pair : matches.pairs) {
        if (pair.fate == Fate::Kept) {
            kept.push_back(&pair);
        }
    }

    const auto offset = [&](const KeypointMatch* a, const KeypointMatch* b) {
        return matches.probe[a->probe].position - matches.probe[b->probe].position;
    };

    std::vector<double> gaps;
    for (const KeypointMatch* a : kept) {
        double& gap = gaps.emplace_back(std::numeric_limits<double>::infinity());
        for (const KeypointMatch* b : kept) {
            const double length = cv::norm(offset(a, b));
            gap = length > 0 ? std::min(gap, length) : gap;
        }
    }
    std::ranges::sort(gaps);
    const bool lattice = !gaps.empty() && gaps[gaps.size() * 3 / 4] < 1.3 * gaps[gaps.size() / 4];
    if (kept.size() <= (lattice ? mostJoinedOnLattice : mostJoinedScattered)) {
        joined.insert(kept.begin(), kept.end());
        return;
    }

    // Neighbours are those with no third point between them. On a lattice that leaves its rows and columns, and the
    // limit on length leaves its holes open.
    const double longest = 1.75 * gaps[gaps.size() * 3 / 4];
    for (auto a = kept.begin(); a != kept.end(); ++a) {
        for (auto b = a + 1; b != kept.end(); ++b) {
            const double length = cv::norm(offset(*a, *b));
            const auto isBetween = [&](const KeypointMatch* third) {
                return std::max(cv::norm(offset(*a, third)), cv::norm(offset(*b, third))) < 0.9 * length;
            };
            if (length <= longest && std::ranges::none_of(kept, isBetween)) {
                neighbours.emplace_back(*a, *b);
            }
        }
    }

    // The lines run across, so they keep apart when their ends differ in height above all.
    const auto roomRound = [&](const KeypointMatch* pair) {
        double room = std::numeric_limits<double>::infinity();
        for (const KeypointMatch* other : joined) {
            room = std::min<double>(room, std::hypot(0.08F * offset(pair, other).x, offset(pair, other).y));
        }
        return room;
    };
    for (std::size_t line = 0; line < joinedInNet; ++line) {
        joined.insert(std::ranges::max(kept, {}, roomRound));
    }
}

} // namespace partface
