#include "widgets/export/animation.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "widgets/export/gif.h"
#include "widgets/figures/annealing_figures.h"
#include "widgets/figures/regions_figure.h"

#include <QFileInfo>

namespace partface {
namespace {

bool isGif(const QString& path)
{
    return path.endsWith(QStringLiteral(".gif"), Qt::CaseInsensitive);
}

} // namespace

Page animationPage()
{
    return {.width = 180, .dotsPerInch = 127};
}

void checkAnimationPath(const QString& path)
{
    try {
        if (!isGif(path)) {
            figureFormatOf(path);
        }
    } catch (const UsageError&) {
        throw UsageError(
            Text::tr("%1: an animation's name must end in .gif, or in .png, .svg or .pdf for numbered frames.")
                .arg(path));
    }
}

void exportAnimation(const ComparisonPtr& comparison, const QString& path, const Page& page, const Origin& origin,
                     const Progress& progress)
{
    checkAnimationPath(path);
    const AnnealingPtr annealing =
        hasTrace(comparison->explanation) ? std::make_shared<Annealing>(comparison) : nullptr;
    const int count = annealing ? annealing->frameCount() : roundCount(comparison->explanation);
    if (count == 0) {
        throw InputError(Text::tr("There is nothing to animate, since this comparison has no iterations. %1.")
                             .arg(scoreText(comparison->explanation.score)));
    }
    const auto still = [&](int frame) {
        progress.report(Text::tr("Drawing frames"), frame, count);
        return annealing ? annealingStill(annealing, frame) : regionsFigure(comparison, frame, handlesOf(*comparison));
    };
    const QString command =
        origin.command.isEmpty()
            ? QString()
            : shellCommand(origin.command + pageArguments(page) + QStringList{QStringLiteral("--animation"), path});
    if (isGif(path)) {
        refuseOverwriting(path, origin.inputs);
        writeFile(path, gifOf(
                            count, [&](int frame) { return renderImage(still(frame), page); }, command));
        return;
    }
    const QString suffix = u'.' + QFileInfo(path).suffix();
    QStringList paths;
    for (int number = 1; number <= count; ++number) {
        paths << path.chopped(suffix.size()) + u'-' +
                     QString::number(number).rightJustified(count > 999 ? 4 : 3, u'0') + suffix;
        refuseOverwriting(paths.back(), origin.inputs);
    }
    for (int frame = 0; frame < count; ++frame) {
        writeFile(paths[frame], renderFile(still(frame), page, figureFormatOf(path), command));
    }
}

} // namespace partface
