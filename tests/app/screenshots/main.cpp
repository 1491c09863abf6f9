// Makes the manual's screenshots from the sample, by working the real window: partface-screenshots FOLDER [THEME].
#include "core/base/files.h"
#include "tests/app/driver/driver.h"
#include "widgets/views/keypoint_views.h"
#include "widgets/views/playback_bar.h"

#include <QDir>

namespace partface::test {
namespace {

void makeScreenshots(const QDir& folder, const QString& theme)
{
    Driver user;
    user.workbench().appearance().setTheme(theme);
    const auto shoot = [&](const QString& name) {
        user.settle();
        user.waitUntil(
            [&] {
                user.window().repaint();
                return !user.workspace().thumbnails.busy();
            },
            "the thumbnails");
        const QPixmap picture = user.window().grab();
        writeFile(folder.filePath(name + ".png"), [&](QIODevice& file) { picture.save(&file, "PNG", 0); });
    };
    user.showPage("Matches");
    const Matches matches = *user.analysis().comparison()->explanation.matches;
    const cv::Point2f kept = matches.probe[std::ranges::max(matches.pairs, {}, &KeypointMatch::weight).probe].position;
    user.click(user.find<MatchesView>(), Role::Probe, {kept.x, kept.y});
    shoot("matches");
    user.workspace().selection.setKeypoint({});
    user.showPage("Evidence");
    shoot("evidence");
    user.showPage("Occlusion");
    user.press("Mask");
    shoot("occlusion");
    user.trigger("Undo");

    user.press("Demonstration");
    auto& playback = user.find<PlaybackBar>();
    playback.pause();
    playback.setFrame(playback.frameCount() * 3 / 4);
    shoot("workbench");

    user.showPage("Evaluation");
    user.press("Pin run");
    user.clickTile("Cases", 0);
    user.press("Why?");
    shoot("rival");
    user.choose("Preset", "default");
    user.showPage("Sweep");
    user.press("Sweep");
    shoot("sweep");
    user.choose("Method", Settings::defaultMethod());
    user.showPage("Evaluation");
    shoot("evaluation");
}

} // namespace
} // namespace partface::test

int main(int argc, char** argv)
{
    return partface::test::runProgram(argc, argv, [](const QStringList& arguments) {
        partface::test::makeScreenshots(arguments.value(1), arguments.value(2, "light"));
    });
}
