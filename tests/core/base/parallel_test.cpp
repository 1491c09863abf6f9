#include "core/base/parallel.h"

#include <gtest/gtest.h>

#include <atomic>

namespace partface {
namespace {

TEST(Parallel, NestedLoopsVisitEveryPairOnce)
{
    std::vector<int> visits(400);
    parallelFor(20, {}, [&](int i) { parallelFor(20, {}, [&](int j) { ++visits[20 * i + j]; }); });
    EXPECT_EQ(visits, std::vector<int>(400, 1));
}

TEST(Parallel, AStopEndsTheLoopAndReachesTheCaller)
{
    std::stop_source source;
    std::atomic<int> steps = 0;
    const auto body = [&](int) {
        ++steps;
        source.request_stop();
    };
    EXPECT_THROW(parallelFor(100'000, {source.get_token()}, "Counting", body), Cancelled);
    EXPECT_LT(steps, 1000);
}

} // namespace
} // namespace partface
