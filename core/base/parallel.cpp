#include "core/base/parallel.h"

#include <opencv2/core/utility.hpp>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <optional>

namespace partface {

void parallelFor(int count, const Progress& progress, const std::function<void(int)>& body)
{
    // Isolation keeps a waiting thread from starting a step of an outer loop in the middle of its own, and a
    // context of its own keeps an outer loop's exception from cutting this loop short without a word.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(
            0, count,
            [&](int index) {
                progress.check();
                body(index);
            },
            context);
    });
}

void parallelFor(int count, const Progress& progress, const QString& task, const std::function<void(int)>& body)
{
    std::atomic<int> done = 0;
    progress.report(task, 0, count);
    parallelFor(count, progress, [&](int index) {
        body(index);
        progress.report(task, ++done, count);
    });
}

void setThreadLimit(int threads)
{
    static std::optional<tbb::global_control> limit;
    limit.emplace(tbb::global_control::max_allowed_parallelism, threads);
    // The work is spread image by image, so threads inside OpenCV would only compete with it.
    cv::setNumThreads(0);
}

} // namespace partface
