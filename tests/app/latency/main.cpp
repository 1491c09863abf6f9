// Times the real window from a user's action to the painted result: partface-latency [METHOD].
#include "core/methods/table.h"
#include "tests/app/driver/driver.h"
#include "widgets/controls/parameter_row.h"
#include "widgets/controls/tile_list.h"
#include "widgets/views/playback_bar.h"

#include <QScrollBar>
#include <QSlider>

#include <cstdio>

namespace partface::test {
namespace {

double millisecondsOf(const std::function<void()>& act)
{
    QElapsedTimer clock;
    clock.start();
    act();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// Sleeps until an event comes, as the program does, and then paints what has changed.
void runUntil(const std::function<bool()>& holds)
{
    while (!holds()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
}

void printRow(const QString& what, std::vector<double> times)
{
    std::ranges::sort(times);
    std::printf("%-58s %9.1f %9.1f\n", qPrintable(what), times[times.size() / 2], times.back());
}

void timeSliders(Driver& user)
{
    for (const ParameterGroup& group : methodNamed(user.state().settings.method).groups) {
        const auto parameter = std::ranges::find_if(group.parameters, [](const Parameter& offered) {
            return offered.kind == Parameter::Kind::Real && !offered.advanced;
        });
        if (parameter == group.parameters.end() || group.stage == Stage::Learning) {
            continue;
        }
        QSlider& slider = *user.find<ParameterRow>(parameter->key).findChild<QSlider*>();
        const auto nudge = [&](const std::function<bool()>& shown) {
            std::vector<double> times;
            for (int step = 0; step < 9; ++step) {
                user.settle();
                times.push_back(millisecondsOf([&] {
                    slider.triggerAction(QSlider::SliderSingleStepSub);
                    runUntil(shown);
                }));
            }
            return times;
        };
        user.showPage("Matches");
        printRow(parameter->key + " to the pair", nudge([&] { return user.analysis().comparisonIsFresh(); }));
        user.showPage("Evaluation");
        printRow(parameter->key + " to the ROC and CMC", nudge([&] { return user.analysis().assessmentIsFresh(); }));
        user.workspace().document.undoStack()->setIndex(0);
    }
}

void timeScrubbing(Driver& user)
{
    user.showPage("Annealing");
    auto& playback = user.find<PlaybackBar>();
    std::vector<double> times;
    times.reserve(100);
    for (int step = 0; step < 100; ++step) {
        times.push_back(millisecondsOf([&] {
            playback.setFrame(step % playback.frameCount());
            runUntil([] { return true; });
        }));
    }
    printRow("One annealing frame", times);
}

/// Every image is a crop of its own, so that nothing is shared. The window is scrolled all the while.
void timeLargeGallery(Driver& user)
{
    constexpr int count = 15000;
    State large = user.state();
    ImageSet items;
    for (int i = 0; i < count; ++i) {
        items.push_back(large.gallery->at(i % large.gallery->size()));
        items.back().person += QString::number(i / 65);
        items.back().edits.crop = Crop{.degrees = 10.0 * i / count};
    }
    user.showPage("Matches");
    user.workspace().document.reset(withItems(large, Side::Gallery, items));
    std::vector<double> gaps;
    QScrollBar& bar = *user.find<TileList>("Gallery").verticalScrollBar();
    QElapsedTimer clock;
    QTimer frames;
    frames.setTimerType(Qt::PreciseTimer);
    QObject::connect(&frames, &QTimer::timeout, [&] {
        gaps.push_back(static_cast<double>(clock.restart()));
        bar.setValue(bar.value() + 500);
    });
    clock.start();
    frames.start(16);
    runUntil([&] { return user.analysis().galleryIsFresh(); });
    const std::size_t loaded = gaps.size();
    runUntil([&] { return gaps.size() > loaded + 200; });
    printRow("Between 16 ms ticks, loading and scrolling 15,000 images", gaps);
}

void timeWindow(const QString& method)
{
    std::printf("%-58s %9s %9s\n", "Milliseconds from", "median", "worst");
    std::optional<Driver> user;
    printRow("Launch to the first match", {millisecondsOf([&] {
                 user.emplace();
                 runUntil([&] { return user->analysis().comparisonIsFresh(); });
             })});
    if (!method.isEmpty()) {
        user->workspace().document.reset(withMethod(user->state(), method));
    }
    timeSliders(*user);
    timeScrubbing(*user);
    timeLargeGallery(*user);
    printRow("Closing in the middle of that job", {millisecondsOf([&] { user.reset(); })});
}

} // namespace
} // namespace partface::test

int main(int argc, char** argv)
{
    return partface::test::runProgram(
        argc, argv, [](const QStringList& arguments) { partface::test::timeWindow(arguments.value(1)); });
}
