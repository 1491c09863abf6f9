#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/figure_of_pair.h"
#include "app/cli/pair_output.h"
#include "app/cli/workload.h"
#include "core/base/parallel.h"
#include "core/dataset/item_text.h"
#include "core/dataset/sample.h"
#include "core/storage/comparison_json.h"

#include <QJsonArray>

#include <algorithm>

namespace partface::cli {
namespace {

/// A probe's result, or why its file could not be read.
struct Answer {
    Item probe;
    Identification result{.probe = {}, .scores = {}, .candidates = {}, .failure = Failure::Unreadable, .match = {}};
    QString fault{};
};

QJsonObject answerJson(const Answer& answer, const Gallery& gallery, std::optional<double> threshold)
{
    const Identification& result = answer.result;
    QJsonArray candidates;
    for (const Candidate& candidate : result.candidates) {
        QJsonObject json = scoreJson(candidate.score);
        json["subject"] = gallery.people[candidate.person];
        json["image"] = gallery.items[candidate.image].path;
        candidates << json;
    }
    QJsonObject json{{"probe", answer.probe.path},
                     {"failure", result.failure ? QJsonValue(failureName(*result.failure)) : QJsonValue()},
                     {"match", result.match ? QJsonValue(gallery.people[*result.match]) : QJsonValue()},
                     {"threshold", threshold ? QJsonValue(*threshold) : QJsonValue()},
                     {"accepted", threshold ? QJsonValue(result.match.has_value()) : QJsonValue()},
                     {"candidates", candidates}};
    if (result.probe) {
        json["faces"] = static_cast<int>(result.probe->found.size());
    } else {
        json["message"] = answer.fault;
    }
    return json;
}

void printAnswer(const Answer& answer, const Gallery& gallery, std::optional<double> threshold)
{
    const Identification& result = answer.result;
    const QString edits = describeEdits(answer.probe.edits);
    const QString name = QDir::toNativeSeparators(answer.probe.path) + (edits.isEmpty() ? "" : " (" + edits + ')');
    if (result.failure) {
        print(Text::tr("%1: no match: %2").arg(name, failureText(*result.failure)) + '\n');
        return;
    }
    if (!result.match) {
        print(Text::tr("%1: no match: nobody is within the threshold of %2").arg(name, decimal(threshold.value_or(0))));
    } else if (threshold) {
        print(Text::tr("%1: matches %2").arg(name, gallery.people[*result.match]));
    } else {
        print(Text::tr("%1: closest to %2 (no threshold is set)").arg(name, gallery.people[*result.match]));
    }
    Table table{{Text::tr("Rank"), Text::tr("Person"), Text::tr("Distance"), Text::tr("Closest image")}};
    for (const Candidate& candidate : result.candidates) {
        const std::optional<float> distance = candidate.score.distance();
        table.append({QString::number(table.size()), gallery.people[candidate.person],
                      distance ? decimal(*distance) : "-",
                      distance ? QDir::toNativeSeparators(gallery.items[candidate.image].path)
                               : '(' + failureText(*candidate.score.failure()) + ')'});
    }
    print(table, "  ");
    print();
}

/// As in the workbench, a project's labelled probe is kept from its own photograph.
SelfMatch selfMatchFor(const Invocation& call, const Item& probe)
{
    return call.has("project") && !probe.person.isEmpty() ? SelfMatch::LeaveOut : SelfMatch::Compare;
}

void explainCandidate(Invocation& call, const Workload& work, const Enrolment& enrolment)
{
    const Item& probe = work.probes.front();
    const SelfMatch self = selfMatchFor(call, probe);
    const std::vector<Candidate> candidates =
        call.pipeline().identify(enrolment, probe, work.settings, self, call.progress()).candidates;
    if (candidates.empty()) {
        throw InputError(Text::tr("The gallery holds only the probe's own photograph"));
    }
    const int rank = call.integer("candidate", 1, static_cast<int>(candidates.size())).value_or(1);
    const int image = candidates[rank - 1].image;
    writePairOutputs(call, call.pipeline().explain(enrolment, probe, image, work.settings, self, call.progress()),
                     work.settings, &enrolment);
}

void identifyAll(Invocation& call, const Workload& work, std::size_t top)
{
    if (wantsPairOutputs(call) && work.probes.size() > 1) {
        throw UsageError(Text::tr("A figure or a trace is of one probe, and there are %1").arg(work.probes.size()));
    }
    const EnrolmentPtr enrolment = work.enrol(call);
    const Gallery& gallery = *enrolment->gallery;
    const std::optional<double> threshold = work.settings.matchThreshold();
    const auto show = [&](const Answer& answer) {
        call.has("json") ? print(answerJson(answer, gallery, threshold)) : printAnswer(answer, gallery, threshold);
    };
    if (wantsPairOutputs(call)) {
        explainCandidate(call, work, *enrolment);
    }

    // Answers come out in order as they are ready. Those for unreadable files wait until some file proves readable.
    const int count = static_cast<int>(work.probes.size());
    std::vector<std::optional<Answer>> answers(count);
    std::mutex mutex;
    int shown = 0;
    bool anyRead = false;
    parallelFor(count, call.progress(), Text::tr("Identifying"), [&](int i) {
        Answer answer{work.probes[i]};
        try {
            // Nothing of one probe serves the next, but for the models that are learned without a probe's own
            // photograph.
            const SelfMatch self = selfMatchFor(call, answer.probe);
            Pipeline own;
            Pipeline& pipeline = self == SelfMatch::LeaveOut ? call.pipeline() : own;
            answer.result = pipeline.identify(*enrolment, answer.probe, work.settings, self, call.progress().quiet());
            const auto& all = answer.result.candidates;
            answer.result.candidates = {all.begin(), all.begin() + std::ptrdiff_t(std::min(top, all.size()))};
            answer.result.scores = std::vector<Score>();
        } catch (const InputError& error) {
            answer.fault = error.message();
        }
        const std::scoped_lock lock(mutex);
        anyRead = anyRead || answer.result.probe;
        answers[i] = std::move(answer);
        for (; anyRead && shown < count && answers[shown]; answers[shown++].reset()) {
            const Answer& next = *answers[shown];
            next.result.probe ? noteFaces(next.probe.path, *next.result.probe) : warn({{next.probe.path, next.fault}});
            show(next);
        }
    });
    if (!anyRead) {
        for (int i = 0; i + 1 < count; ++i) {
            warn(answers[i]->fault);
        }
        throw InputError(answers.back()->fault);
    }
    warn(work.skipped);
    for (const Skipped& file : work.skipped) {
        if (call.operands(0).contains(file.path) && !QFileInfo::exists(file.path)) {
            show({.probe = {file.path}, .fault = file.reason});
        }
    }
}

Options answerOptions()
{
    return Options{{"top", Text::tr("Lists this many people for each probe. The default is 10."), "K"},
                   thresholdOption(),
                   {"probe", Text::tr("Takes only this one of the probes, counting from 1."), "N"},
                   {"candidate", Text::tr("The rank of the person that a figure or a trace shows. The default is 1."),
                    "N"}} +
           pairOutputOptions();
}

std::size_t topOf(const Invocation& call)
{
    return call.integer("top", 1, std::numeric_limits<int>::max()).value_or(10);
}

void keepChosenProbe(const Invocation& call, Workload& work, std::optional<int> otherwise)
{
    const std::optional<int> chosen = call.integer("probe", 1, static_cast<int>(work.probes.size()));
    if (chosen || otherwise) {
        work.probes = {work.probes[(chosen ? *chosen : *otherwise) - 1]};
    }
}

void runIdentify(Invocation& call)
{
    checkPairFigureOptions(call);
    const std::size_t top = topOf(call);
    Workload work = searchWorkload(call, call.operands(call.has("project") ? 0 : 1));
    keepChosenProbe(call, work, {});
    identifyAll(call, work, top);
}

void runSample(Invocation& call)
{
    checkPairFigureOptions(call);
    call.operands(0, 0);
    const Split sample = sampleSplit();
    Workload work{.settings = call.settings(), .probes = sample.probes};
    keepChosenProbe(call, work, 1);
    work.gallery = call.pipeline().load(sample.gallery, call.progress());
    identifyAll(call, work, topOf(call));
}

} // namespace

Command identifyCommand()
{
    return {Text::tr("Ranks a gallery's people for each probe."),
            {"--gallery G [--top K] PROBE...", "--project FILE [PROBE...]"},
            galleryOptions() + answerOptions(),
            Text::tr("A probe is an image, a folder or a CSV list. With --json there is one line a probe.\n"
                     "An enrolled file brings its own settings, and options that contradict them are refused."),
            runIdentify};
}

Command sampleCommand()
{
    return {Text::tr("Identifies a covered face among the bundled photographs."),
            {"[--figure FILE]"},
            answerOptions(),
            Text::tr("\"partface evaluate --sample\" scores all of the sample's probes."),
            runSample};
}

} // namespace partface::cli
