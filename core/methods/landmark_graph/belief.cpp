#include "core/methods/landmark_graph/belief.h"

namespace partface {

Masses massesOf(double score, double evenScore, double reliability)
{
    const double support = score / (score + evenScore);
    return {reliability * support, reliability * (1 - support), 1 - reliability};
}

Fusion fuse(std::span<const Masses> sources)
{
    Masses joint;
    for (const Masses& source : sources) {
        joint = {joint.same * (source.same + source.either) + joint.either * source.same,
                 joint.different * (source.different + source.either) + joint.either * source.different,
                 joint.either * source.either};
    }
    const double agreed = joint.same + joint.different + joint.either;
    return {{joint.same / agreed, joint.different / agreed, joint.either / agreed}, std::max(0.0, 1 - agreed)};
}

double oddsAgainst(const Masses& masses)
{
    return (masses.different + masses.either) / (masses.same + masses.either);
}

} // namespace partface
