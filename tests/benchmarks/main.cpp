// Times the product against OpenCV on the same images in the same run, and prints the ratios as one table.
#include "core/base/parallel.h"
#include "core/features/features.h"
#include "core/features/nearest.h"
#include "core/storage/gallery_file.h"
#include "tests/benchmarks/images.h"
#include "tests/benchmarks/recipe.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QThread>

#include <benchmark/benchmark.h>
#include <opencv2/features2d.hpp>

#include <cstdio>
#include <map>

namespace partface::bench {
namespace {

using Work = std::function<void()>;

/// Two timings to divide. Each is set up, on every thread, only when it is run.
struct Row {
    std::string name;
    const char* text;
    int steps;
    std::function<Work()> baseline;
    std::function<Work()> ours;
    int ourThreads = 1;
};

class Timings : public benchmark::BenchmarkReporter {
public:
    std::map<std::string, double> milliseconds;

    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override
    {
        for (const Run& run : runs) {
            // With --benchmark_repetitions the quickest counts.
            if (run.run_type == Run::RT_Iteration) {
                double& least = milliseconds.emplace(run.run_name.function_name, INFINITY).first->second;
                least = std::min(least, run.GetAdjustedRealTime());
            }
        }
    }
};

void add(const std::string& name, int steps, int threads, const std::function<Work()>& setUp)
{
    const auto run = [threads, setUp](benchmark::State& state) {
        setThreadLimit(QThread::idealThreadCount());
        const Work work = setUp();
        setThreadLimit(threads);
        for ([[maybe_unused]] auto step : state) {
            work();
        }
    };
    benchmark::RegisterBenchmark(name.c_str(), run)->Iterations(steps)->Unit(benchmark::kMillisecond)->UseRealTime();
}

/// Each step takes the next probe.
Work eachProbe(const Images& images, std::function<void(const Item&)> work)
{
    return [&images, work = std::move(work), next = std::size_t(0)]() mutable {
        work(images.probes()[next++ % images.probes().size()]);
    };
}

Work recipeWork(const Images& images, const GalleryPtr& gallery)
{
    const auto recipe = std::make_shared<const Recipe>(*gallery);
    return eachProbe(images, [recipe](const Item& probe) { benchmark::DoNotOptimize(recipe->identify(probe.path)); });
}

/// The pipeline has no cache, so every step decodes and describes its probe.
Work identifyWork(const Images& images, const EnrolmentPtr& enrolment)
{
    return eachProbe(images,
                     [enrolment](const Item& probe) { Pipeline(0).identify(*enrolment, probe, enrolment->settings); });
}

Work neighbourWork(const Images& images, bool ours)
{
    const Descriptors queries = findFeatures(*images.gallery()->faces.front(), {}).descriptors;
    const Descriptors among = findFeatures(*images.gallery()->faces.back(), {}).descriptors;
    if (ours) {
        return [packed = Queries(queries), among] { benchmark::DoNotOptimize(packed.twoNearest(among)); };
    }
    const auto floats = [](const Descriptors& set) {
        cv::Mat1f values(set.count(), set.dimensions());
        std::copy_n(set.row(0), values.total(), values[0]);
        return values;
    };
    return [a = floats(queries), b = floats(among)] {
        std::vector<std::vector<cv::DMatch>> nearest;
        cv::BFMatcher().knnMatch(a, b, nearest, 2);
    };
}

std::vector<Row> rowsFor(const Images& images, Pipeline& shared)
{
    const GalleryPtr& gallery = images.gallery();
    const auto probes = static_cast<int>(images.probes().size());
    const auto enrolled = [&] { return shared.enrol(gallery, {}); };
    const auto recipe = [&] { return recipeWork(images, gallery); };
    const auto enrol = [&]() -> Work { return [&] { Pipeline().enrol(gallery, {}); }; };
    const auto evaluate = [&images, enrolled]() -> Work {
        return [&images, enrolment = enrolled()] { Pipeline(0).evaluate(enrolment, images.probes(), {}); };
    };
    const auto sift = [&]() -> Work {
        return
            [&] { std::ranges::for_each(gallery->faces, [](const FacePtr& face) { Recipe::describe(face->grey); }); };
    };
    const auto everyPair = [&] {
        // What the metric was learned from has no bearing on the time to use it.
        const Settings settings{.method = "mlerpm"};
        const GalleryPtr few = shared.load({gallery->items.begin(), gallery->items.begin() + 45});
        return identifyWork(images, shared.enrol(gallery, settings, shared.learn(few, settings)));
    };
    return {
        {"identify", "Identify, against the recipe", probes, recipe,
         [&images, enrolled] { return identifyWork(images, enrolled()); }},
        {"tenfold", "The same with ten times the gallery", 20, [&] { return recipeWork(images, images.tenfold()); },
         [&images, &shared, enrolled] {
             return identifyWork(images, shared.enrol(images.tenfold(), {}, enrolled()->learned));
         }},
        {"neighbours", "Two nearest neighbours, against BFMatcher", 2000, [&] { return neighbourWork(images, false); },
         [&] { return neighbourWork(images, true); }},
        {"pairs", "mlerpm on every pair, against the recipe", 40, recipe, everyPair},
        {"enrol", "Enrol and learn, against SIFT alone", 1, sift, enrol},
        {"threads-enrol", "Enrol on two threads, against one", 1, enrol, enrol, 2},
        {"threads-evaluate", "Evaluate on two threads, against one", 2, evaluate, evaluate, 2},
    };
}

void printSizes(const Enrolment& enrolment)
{
    const QTemporaryDir folder;
    writeGalleryFile(folder.filePath("gallery"), enrolment);
    const auto model = static_cast<double>(enrolment.learned->model->bytes().size());
    const auto file = static_cast<double>(QFileInfo(folder.filePath("gallery")).size());
    std::printf("\n%zu images: %.1f KB each in the gallery file, beside a model of %.1f MB\n",
                enrolment.features.size(), (file - model) / 1e3 / static_cast<double>(enrolment.features.size()),
                model / 1e6);
}

} // namespace
} // namespace partface::bench

int main(int argc, char** argv)
try {
    using namespace partface;
    benchmark::Initialize(&argc, argv);
    const QCoreApplication application(argc, argv);
    const bench::Images images(QCoreApplication::arguments().value(1));
    Pipeline shared;
    const std::vector<bench::Row> rows = bench::rowsFor(images, shared);
    for (const bench::Row& row : rows) {
        bench::add(row.name + "/baseline", row.steps, 1, row.baseline);
        bench::add(row.name + "/ours", row.steps, row.ourThreads, row.ours);
    }
    bench::Timings timings;
    benchmark::RunSpecifiedBenchmarks(&timings);

    std::printf("%-44s %14s %14s %10s\n", "Work", "Baseline, ms", "Ours, ms", "Speed-up");
    for (const bench::Row& row : rows) {
        const double baseline = timings.milliseconds[row.name + "/baseline"];
        const double ours = timings.milliseconds[row.name + "/ours"];
        if (baseline > 0 && ours > 0) {
            std::printf("%-44s %14.3f %14.3f %9.2fx\n", row.text, baseline, ours, baseline / ours);
        }
    }
    bench::printSizes(*shared.enrol(images.gallery(), {}));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
