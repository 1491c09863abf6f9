#include "app/gui/menus/compare_menu.h"

#include "core/experiments/pairs.h"
#include "core/methods/table.h"
#include "core/storage/pair_list.h"
#include "widgets/controls/dialogs.h"
#include "widgets/models/listing_model.h"

#include <QFileInfo>

#include <variant>

namespace partface {

CompareMenu::CompareMenu(Workspace& workspace, QWidget* parent)
    : QMenu(tr("Compare &With"), parent), m_workspace(workspace)
{
    for (const Method& method : methods()) {
        addAction(method.label, this, [this, name = method.name] { runMethod(name); });
    }
    addSeparator();
    const QString scores = tr("Scores (*.csv *.txt)");
    addAction(tr("A &Score File…"), this, [this, scores] {
        askFile(parentWidget(), tr("Import scores"), scores,
                [this](const QString& path) { importScores({path}, Polarity::Unstated); });
    });
    addAction(tr("Py&EER's Two Score Files…"), this, [this, scores] {
        askFile(parentWidget(), tr("First, the scores of true pairs"), scores, [this, scores](const QString& mated) {
            askFile(parentWidget(), tr("Now the scores of false pairs"), scores, [this, mated](const QString& others) {
                importScores({mated, others}, Polarity::Unstated);
            });
        });
    });
    addAction(tr("A List of &Pairs…"), this, [this] {
        askFile(parentWidget(), tr("Verify a list of pairs"), tr("Pairs (*.csv *.txt)"),
                [this](const QString& path) { verifyList(path, {}); });
    });
}

void CompareMenu::runMethod(const QString& method)
{
    const Analysis& analysis = m_workspace.analysis;
    if (!analysis.galleryIsFresh() || !analysis.gallery() || peopleIn(*m_workspace.state().probes).isEmpty()) {
        emit m_workspace.warned(tr("Comparing methods needs a loaded gallery and probes whose people are known."));
        return;
    }
    const Settings settings{.method = method, .seed = m_workspace.document.settings().seed};
    m_workspace.activity.run(
        tr("Scoring every probe"), this,
        [pipeline = m_workspace.pipeline, gallery = analysis.gallery(), probes = m_workspace.state().probes, settings,
         by = analysis.ranksBy()](const Progress& progress) {
            const EnrolmentPtr enrolment = pipeline->enrol(gallery, settings, {}, progress);
            return assess(pipeline->evaluate(enrolment, *probes, settings, progress),
                          {.ranks = by, .seed = settings.seed}, progress);
        },
        [this](const Assessment& run) { pin(run); });
}

void CompareMenu::importScores(const QStringList& paths, Polarity polarity)
{
    using Read = std::variant<Assessment, QString>;
    m_workspace.activity.run(
        tr("Reading scores"), this,
        [paths, polarity, by = m_workspace.analysis.ranksBy()](const Progress& progress) -> Read {
            try {
                const Trials trials = paths.size() == 1 ? readScoreFile(paths[0], polarity, progress)
                                                        : readScoreFiles(paths[0], paths[1], polarity, progress);
                Assessment run = assess(QFileInfo(paths[0]).fileName(),
                                        by == By::Person ? bestOfEachPerson(trials) : trials, {.ranks = by}, progress);
                run.sources = paths;
                return run;
            } catch (const ReversedScores&) {
                return QFileInfo(paths[0]).fileName();
            }
        },
        [this, paths](const Read& read) {
            if (const auto* run = std::get_if<Assessment>(&read)) {
                pin(*run);
                return;
            }
            askQuestion(parentWidget(), tr("Are the scores in %1 distances?").arg(std::get<QString>(read)),
                        tr("True pairs score lower there than false ones. Read as similarities, their curve would be "
                           "upside down."),
                        {{tr("Distances"), [this, paths] { importScores(paths, Polarity::Distance); }},
                         {tr("Similarities"), [this, paths] { importScores(paths, Polarity::Similarity); }}});
        });
}

void CompareMenu::verifyList(const QString& path, const QString& folder)
{
    using Verified = std::optional<std::pair<Assessment, QStringList>>;
    m_workspace.activity.run(
        tr("Reading the pairs"), this,
        [pipeline = m_workspace.pipeline, path, folder,
         state = m_workspace.state()](const Progress& progress) -> Verified {
            const std::vector<ImagePair> pairs = readPairList(path, folder);
            const auto present = [](const ImagePair& pair) { return QFileInfo::exists(pair.probe.path); };
            if (folder.isEmpty() && std::ranges::none_of(pairs, present)) {
                return std::nullopt;
            }
            auto results = verifyPairs(*pipeline, pairs, state.settings, state.pinned, progress);
            Assessment run =
                assess(QFileInfo(path).fileName() + QStringLiteral(": ") + describeSettings(state.settings),
                       std::move(results.trials), {.seed = state.settings.seed}, progress);
            run.sources << path;
            for (const ImagePair& pair : pairs) {
                run.sources << pair.probe.path << pair.reference.path;
            }
            return std::pair{run, reasonsOf(results.skipped)};
        },
        [this, path](const Verified& verified) {
            if (!verified) {
                askFolder(parentWidget(), tr("Where are the images of these pairs?"),
                          [this, path](const QString& chosen) { verifyList(path, chosen); });
                return;
            }
            pin(verified->first);
            if (!verified->second.isEmpty()) {
                emit m_workspace.warned(
                    tr("Unreadable files, whose pairs count as failed: %1").arg(verified->second.size()),
                    verified->second);
            }
        });
}

void CompareMenu::pin(const Assessment& run)
{
    m_workspace.pinRun(run);
    m_workspace.selection.setTopic(Topic::Evaluation);
}

} // namespace partface
