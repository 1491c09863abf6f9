#include "app/document/activity.h"
#include "app/document/step.h"
#include "core/base/cache.h"

#include <QCoreApplication>
#include <QTest>

#include <gmock/gmock.h>

#include <atomic>
#include <random>

namespace partface {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class Jobs : public testing::Test {
protected:
    /// Work that ends only when it is released or stopped.
    auto held(int value)
    {
        return [this, value](const Progress& progress) {
            ++begun;
            while (!released) {
                progress.report("holding", 1, 2);
                std::this_thread::yield();
            }
            return value;
        };
    }
    auto record()
    {
        return [this](int value) { delivered.push_back(value); };
    }
    bool settle()
    {
        return QTest::qWaitFor([&] { return !job->busy(); }, 60000);
    }

    int argumentCount = 0;
    QCoreApplication application{argumentCount, nullptr};
    std::atomic<bool> released = false;
    std::atomic<int> begun = 0;
    std::vector<int> delivered;
    std::unique_ptr<LatestJob> job = std::make_unique<LatestJob>();
};

TEST_F(Jobs, OnlyTheLatestOfManyRunsAndDelivers)
{
    for (int i = 0; i < 50; ++i) {
        job->start(held(i), record());
    }
    released = true;
    ASSERT_TRUE(settle());
    EXPECT_THAT(delivered, ElementsAre(49));
    EXPECT_EQ(begun, 2);
}

TEST_F(Jobs, WorkWithinItsGraceDeliversFirst)
{
    for (int i = 0; i < 3; ++i) {
        job->start(held(i), record(), 1h);
    }
    released = true;
    ASSERT_TRUE(settle());
    EXPECT_THAT(delivered, ElementsAre(0, 2));
}

TEST_F(Jobs, WorkPastItsGraceIsStopped)
{
    job->start(held(0), record());
    job->start([](const Progress&) { return 1; }, record(), 20ms);
    ASSERT_TRUE(settle());
    EXPECT_THAT(delivered, ElementsAre(1));
}

TEST_F(Jobs, CancelDropsEvenFinishedWork)
{
    released = true;
    job->start(held(0), record());
    while (begun == 0) {
        std::this_thread::yield();
    }
    job->cancel();
    EXPECT_FALSE(job->busy());
    job->start(held(1), record());
    ASSERT_TRUE(settle());
    EXPECT_THAT(delivered, ElementsAre(1));
}

TEST_F(Jobs, ReportsProgressAndStopsWhenDestroyed)
{
    job->start(held(0), record());
    ASSERT_TRUE(QTest::qWaitFor([&] { return job->status().task == "holding"; }, 60000));
    job.reset();
    QCoreApplication::processEvents();
    EXPECT_TRUE(delivered.empty());
}

TEST_F(Jobs, AnErrorBecomesAMessage)
{
    QStringList messages;
    QObject::connect(job.get(), &LatestJob::failed, [&](const QString& message) { messages << message; });
    job->start([](const Progress&) -> int { throw InputError("Größe"); }, record());
    ASSERT_TRUE(settle());
    EXPECT_EQ(messages, QStringList{"Größe"});
    EXPECT_TRUE(delivered.empty());
}

TEST_F(Jobs, RandomRequestsDeliverInOrderAndEndWithTheLast)
{
    released = true;
    std::mt19937 random(1);
    for (int i = 0; i < 2000; ++i) {
        job->start(held(i), record(), std::chrono::milliseconds(random() % 2));
        if (random() % 7 == 0 && i < 1999) {
            job->cancel();
        }
        if (random() % 2 == 0) {
            QCoreApplication::processEvents();
        }
    }
    ASSERT_TRUE(settle());
    EXPECT_TRUE(std::ranges::is_sorted(delivered));
    EXPECT_EQ(delivered.back(), 1999);
}

TEST_F(Jobs, AllOfAJobsWorkRunsOnOneThread)
{
    const auto countHere = [](const Progress&) {
        thread_local int count = 0;
        return ++count;
    };
    for (int i = 0; i < 3; ++i) {
        job->start(countHere, record());
        ASSERT_TRUE(settle());
    }
    EXPECT_THAT(delivered, ElementsAre(1, 2, 3));
}

TEST_F(Jobs, AnActivityShowsAndCancelsAllItsJobsAndFreesThem)
{
    Activity activity;
    for (int i = 0; i < 8; ++i) {
        activity.run("waiting", &activity, held(i), record());
    }
    ASSERT_TRUE(QTest::qWaitFor([&] { return begun == 8 && activity.status()->task == "holding"; }, 60000));
    activity.cancel();
    EXPECT_FALSE(activity.busy());
    auto gone = std::make_unique<QObject>();
    activity.run("kept", &activity, held(8), record());
    activity.run("orphaned", gone.get(), held(9), record());
    gone.reset();
    released = true;
    ASSERT_TRUE(QTest::qWaitFor([&] { return activity.children().isEmpty(); }, 60000));
    EXPECT_THAT(delivered, ElementsAre(8));
}

TEST_F(Jobs, StepsThatShareACacheEndWithTheirLastInputs)
{
    struct Square {
        std::vector<int> copies;
        qsizetype byteSize() const { return 1000; }
    };
    Cache cache(8000); // Too small for all, so that entries are dropped while they are in use.
    std::array<Step<int, int>, 4> steps;
    std::mt19937 random(2);
    const auto ask = [&](Step<int, int>& step, int input) {
        step.request(input, [&cache, input](const Progress& progress) {
            int sum = 0;
            for (int n = 1; n <= input; ++n) {
                progress.report("summing", n, input);
                sum += cache.get<Square>(keyOf(n), [n] { return Square{std::vector(9, n * n)}; })->copies.back();
            }
            return sum;
        });
    };
    for (int i = 0; i < 1000; ++i) {
        Step<int, int>& step = steps.at(random() % steps.size());
        random() % 9 == 0 ? step.withdraw() : ask(step, static_cast<int>(random() % 20));
        QCoreApplication::processEvents();
    }
    for (Step<int, int>& step : steps) {
        ask(step, 24);
    }
    for (Step<int, int>& step : steps) {
        ASSERT_TRUE(QTest::qWaitFor([&] { return step.fresh(); }, 60000));
        EXPECT_EQ(step.output(), 70 * 70);
    }
}

} // namespace
} // namespace partface
