#include "app/cli/figure_of_pair.h"

#include "app/cli/figure_output.h"
#include "app/cli/pair_output.h"
#include "core/base/files.h"
#include "widgets/export/animation.h"
#include "widgets/export/report.h"
#include "widgets/figures/evidence_figures.h"
#include "widgets/figures/keypoint_figures.h"
#include "widgets/figures/layouts.h"
#include "widgets/figures/learning_figure.h"

namespace partface::cli {
namespace {

constexpr int mostIndex = 1'000'000;

QStringList pairLayoutNames()
{
    return {"stages",   "iterations", "annealing", "graphs", "matches", "keypoints",
            "keypoint", "evidence",   "warp",      "faces",  "rivals",  "learning"};
}

PairChoices choicesOf(const Invocation& call, int keypoints)
{
    constexpr std::size_t mostFrames = 12;
    PairChoices choices{.blend = call.has("blend"),
                        .mix = call.real(call.has("blend") ? "blend" : "swipe", 0, 1).value_or(0.5)};
    for (const double number : call.reals("frame", 1, mostIndex).value_or(std::vector<double>())) {
        choices.frames.push_back(qRound(number) - 1);
    }
    if (choices.frames.size() > mostFrames) {
        throw UsageError(Text::tr("--frame takes at most %1 numbers").arg(mostFrames));
    }
    if (const std::optional<int> number = keypoints > 0 ? call.integer("keypoint", 1, keypoints) : std::nullopt) {
        choices.keypoint = *number - 1;
    }
    for (const QString& name : call.texts("hide").join(',').split(',', Qt::SkipEmptyParts)) {
        const auto fate = std::ranges::find(fates, name, fateName);
        if (fate == fates.end()) {
            throw UsageError(Text::tr("--hide takes kept, outliers or rejected, not \"%1\"").arg(name));
        }
        choices.hidden.insert(*fate);
    }
    return choices;
}

std::optional<Figure> rivalsOf(Invocation& call, const Enrolment& enrolment, const Item& probe,
                               const Settings& settings)
{
    const std::vector<Candidate> candidates =
        call.pipeline().identify(enrolment, probe, settings, SelfMatch::Compare, call.progress()).candidates;
    const auto isMate = [&](const Candidate& candidate) {
        return enrolment.gallery->people[candidate.person] == probe.person;
    };
    const auto mate = std::ranges::find_if(candidates, isMate);
    const auto rival = std::ranges::find_if_not(candidates, isMate);
    if (mate == candidates.end() || rival == candidates.end()) {
        return std::nullopt;
    }
    const auto explain = [&](int image) {
        return call.pipeline().explain(enrolment, probe, image, settings, SelfMatch::Compare, call.progress());
    };
    return rivalsFigure(explain(mate->image), explain(rival->image));
}

std::optional<Figure> learningOf(const Invocation& call, const Enrolment& enrolment)
{
    if (!enrolment.learned) {
        return std::nullopt;
    }
    const LearningReport report = enrolment.learned->model->report();
    const int examples = std::max(1, static_cast<int>(report.neighbourhoods.size()));
    Figure figure = learningFigure(report, enrolment.gallery, call.integer("example", 1, examples).value_or(1) - 1);
    return figure.name.isEmpty() ? std::nullopt : std::optional(figure);
}

} // namespace

Options pairFigureOptions()
{
    return figureOptions(pairLayoutNames()) +
           Options{{"frame", Text::tr("The iteration that the figure shows, or several for the iterations layout."),
                    "N[,N...]"},
                   {"keypoint", Text::tr("The probe keypoint that the figure picks out, counting from 1."), "N"},
                   {"hide", Text::tr("Pairs that the matches layout leaves out: kept, outliers or rejected."), "KIND"},
                   {"swipe", Text::tr("The share of the warp layout's width that shows the probe."), "SHARE"},
                   {"blend", Text::tr("Blends this share of the probe over the gallery face instead."), "SHARE"},
                   {"example", Text::tr("The image whose neighbours the learning layout shows."), "N"},
                   outputOption({"animation"},
                                Text::tr("Writes the iterations as a .gif, or as numbered .png, .svg or .pdf files.")),
                   outputOption({"report"}, Text::tr("Writes one HTML file with figures, settings and checksums."))};
}

void checkPairFigureOptions(const Invocation& call)
{
    checkFigureOptions(call, pairLayoutNames());
    call.forbidWithout("figure", {"frame", "keypoint", "hide", "swipe", "blend", "example"});
    call.forbidWith("blend", {"swipe"});
    if (call.text("layout") == "keypoint") {
        call.required("keypoint");
    }
    if (call.has("animation")) {
        checkAnimationPath(call.text("animation"));
    }
    choicesOf(call, mostIndex);
}

void writePairFigures(Invocation& call, const ComparisonPtr& comparison, const Settings& settings,
                      const Enrolment* enrolment)
{
    const Origin origin = originOf(call, pairOutputOptions());
    const Explanation& parts = comparison->explanation;
    if (call.has("figure")) {
        std::vector<Figure> figures =
            pairLayouts(comparison, choicesOf(call, parts.matches ? static_cast<int>(parts.matches->probe.size()) : 0));
        // A named failure is a result, so it gets a figure that says so.
        const std::optional<Figure> standIn = parts.score.failure() ? std::optional(figures.back()) : std::nullopt;
        const QString layout = enrolment ? call.text("layout") : QString();
        if (const std::optional<Figure> extra = layout == "rivals"
                                                    ? rivalsOf(call, *enrolment, comparison->probeItem, settings)
                                                : layout == "learning" ? learningOf(call, *enrolment)
                                                                       : std::nullopt) {
            figures.push_back(*extra);
        }
        writeFigure(call, figures, origin, standIn);
    }
    if (call.has("report")) {
        writeFile(call.text("report"), matchReport(comparison, settings, reportCommand(call, origin)));
    }
    if (call.has("animation")) {
        exportAnimation(comparison, call.text("animation"), pageOf(call, animationPage()), origin, call.progress());
    }
}

} // namespace partface::cli
