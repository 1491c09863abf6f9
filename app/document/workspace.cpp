#include "app/document/workspace.h"

#include "core/base/files.h"
#include "core/dataset/sample.h"

#include <QDir>

namespace partface {

Workspace::Workspace(const QString& recoveryFolder, qsizetype cacheBytes)
    : pipeline(std::make_shared<Pipeline>(cacheBytes)), analysis(pipeline, document, selection, activity),
      thumbnails(pipeline), diskWatch(document), recovery(document, recoveryFolder)
{
    const auto warn = [this](const QString& message) { emit warned(message); };
    connect(&activity, &Activity::failed, this, warn);
    connect(&analysis, &Analysis::failed, this, warn);
    connect(&recovery, &Recovery::failed, this, warn);
    connect(&diskWatch, &DiskWatch::filesChanged, &analysis, &Analysis::reload);
    connect(&diskWatch, &DiskWatch::filesChanged, &thumbnails, &Thumbnails::clear);
    connect(&document, &Document::changed, this, &Workspace::keepSelectionValid);
    connect(&document, &Document::replaced, this, [this] {
        selection.forgetHistory();
        selection.setPair({});
        thumbnails.clear();
    });
}

Workspace::~Workspace()
{
    activity.cancel();
}

void Workspace::openSample()
{
    const Split sample = sampleSplit();
    document.reset(State::of({.gallery = sample.gallery, .probes = sample.probes}));
}

void Workspace::editProbe(const QString& text, const Edits& edits, bool finished)
{
    if (const Item* probe = analysis.probe()) {
        document.drag(text,
                      withItem(state(), Side::Probes, selection.pair().probe, {probe->path, probe->person, edits}));
    }
    if (finished) {
        document.endDrag();
    }
}

void Workspace::editGalleryImage(const QString& text, int image, const Edits& edits, bool finished)
{
    if (const std::vector<int> found = documentIndicesOf({image}); !found.empty()) {
        const Item& item = state().gallery->at(found.front());
        selection.setImage(image);
        document.drag(text, withItem(state(), Side::Gallery, found.front(), {item.path, item.person, edits}));
    } else if (finished) {
        emit warned(tr("An enrolled gallery cannot be changed here. Open its folder of photographs instead."));
    }
    if (finished) {
        document.endDrag();
    }
}

std::vector<int> Workspace::documentIndicesOf(const std::vector<int>& images) const
{
    // The loaded gallery is the document's list in the same order, with some images left out.
    const GalleryPtr loaded = analysis.gallery();
    const ImageSet& listed = *state().gallery;
    const QSet<int> wanted(images.begin(), images.end());
    std::vector<int> indices;
    for (int index = 0, image = 0; loaded && index < std::ssize(listed) && image < std::ssize(loaded->items); ++index) {
        const Item& item = loaded->items[image];
        if (listed[index].path == item.path && listed[index].edits.region == item.edits.region &&
            wanted.contains(image++)) {
            indices.push_back(index);
        }
    }
    return indices;
}

void Workspace::pinRun(Assessment run)
{
    run.evaluation.reset(); // It would keep a whole enrolment in memory.
    State next = state();
    next.runs.push_back(std::make_shared<const Assessment>(std::move(run)));
    document.change(tr("Pin run"), next);
}

void Workspace::unpinRun(const AssessmentPtr& run)
{
    State next = state();
    std::erase(next.runs, run);
    document.change(tr("Unpin run"), next);
}

bool Workspace::canPinPresentRun() const
{
    const AssessmentPtr& present = analysis.assessment();
    return present && !present->trials->all.empty() &&
           std::ranges::count(pinnedRuns(), present->trials, &Assessment::trials) == 0;
}

void Workspace::pinPresentRun()
{
    if (!canPinPresentRun()) {
        return;
    }
    const AssessmentPtr present = analysis.assessment();
    if (present->hasIntervals) {
        pinRun(*present);
        return;
    }
    activity.run(
        tr("Estimating intervals"), this,
        [present](const Progress& progress) { return withIntervals(*present, progress); },
        [this](const AssessmentPtr& whole) {
            if (std::ranges::count(pinnedRuns(), whole->trials, &Assessment::trials) == 0) {
                pinRun(*whole);
            }
        });
}

void Workspace::relearn()
{
    document.change(tr("Relearn"), withSettings(state(), document.settings()));
}

void Workspace::inspect(const Evaluation& evaluation, int probe, int image)
{
    const ImageSet& probes = *state().probes;
    if (probe < std::ssize(probes) && probes[probe].path == evaluation.probes.at(probe).path && analysis.gallery() &&
        analysis.gallery()->key == evaluation.enrolment->gallery->key) {
        selection.visit({probe, image}, Topic::Annealing);
    }
}

void Workspace::write(const QStringList& paths, const std::function<void(const Progress&)>& work)
{
    const QString names = QDir::toNativeSeparators(paths.join(QStringLiteral(", ")));
    activity.run(
        tr("Writing %1").arg(names), this,
        [paths, work, guarded = inputs()](const Progress& progress) {
            for (const QString& path : paths) {
                refuseOverwriting(path, guarded);
            }
            work(progress);
            return true;
        },
        [this, names](bool) { emit succeeded(tr("Wrote %1").arg(names)); });
}

QStringList Workspace::inputs() const
{
    QStringList files = filesOf(state().toProject({})) << document.path();
    for (const AssessmentPtr& run : pinnedRuns()) {
        files << run->sources;
    }
    return files;
}

void Workspace::keepSelectionValid()
{
    const auto samePaths = [](const ImageSetPtr& a, const ImageSetPtr& b) {
        return a == b || std::ranges::equal(*a, *b, {}, &Item::path, &Item::path);
    };
    const State before = std::exchange(m_seen, state());
    if (!samePaths(before.gallery, m_seen.gallery) || before.galleryFile != m_seen.galleryFile ||
        !samePaths(before.probes, m_seen.probes)) {
        selection.forgetHistory();
        const int last = std::max(0, static_cast<int>(m_seen.probes->size()) - 1);
        selection.setPair({std::min(selection.pair().probe, last)});
    }
}

} // namespace partface
