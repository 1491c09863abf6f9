#include "app/document/analysis.h"

namespace partface {
namespace {

/// A gallery file's features serve only the settings and the model that made them.
bool featuresServe(const StoredGallery& stored, const State& state)
{
    return !stored.features.empty() && stored.settings.method == state.settings.method &&
           stored.settings.valuesThrough(Stage::Features) == state.settings.valuesThrough(Stage::Features) &&
           (stored.learned ? stored.learned->key : Key()) == state.pinKey();
}

} // namespace

SelfMatch selfMatchFor(const Item& probe)
{
    return probe.person.isEmpty() ? SelfMatch::Compare : SelfMatch::LeaveOut;
}

std::optional<int> Search::matePlace() const
{
    const auto mate = std::ranges::find(result.candidates, gallery->people.indexOf(probe.person), &Candidate::person);
    return mate == result.candidates.end() ? std::nullopt : std::optional<int>(mate - result.candidates.begin());
}

template <class Inputs, class Output>
void Analysis::follow(Step<Inputs, Output>& step, Activity& activity, std::function<QString()> title)
{
    LatestJob* job = &step.job();
    activity.watch(*job, std::move(title));
    connect(job, &LatestJob::finished, this, [this, job] { advance(job == &m_pair.job()); });
    // An unreadable probe is explained where its candidates would be.
    if (job != &m_search.job() && job != &m_pair.job()) {
        connect(job, &LatestJob::failed, this, &Analysis::failed);
    }
}

Analysis::Analysis(std::shared_ptr<Pipeline> pipeline, const Document& document, const Selection& selection,
                   Activity& activity)
    : m_pipeline(std::move(pipeline)), m_document(document), m_selection(selection)
{
    follow(m_intervals, activity, [] { return tr("Estimating intervals"); });
    follow(m_curves, activity, [] { return tr("Scoring every probe"); });
    follow(m_search, activity, [] { return tr("Ranking the candidates"); });
    follow(m_pair, activity, [] { return tr("Comparing the pair"); });
    follow(m_enrol, activity, [] { return tr("Preparing the gallery"); });
    follow(m_load, activity, [] { return tr("Reading the gallery"); });
    connect(&document, &Document::changed, this, &Analysis::resume);
    connect(&selection, &Selection::pairChanged, this, [this] {
        m_pair.allowRetry();
        m_search.allowRetry();
        advance();
    });
}

bool Analysis::modelIsStale() const
{
    const State& state = m_document.state();
    return state.pinned && gallery() && state.pinned->fits(state.settings) &&
           state.pinned->isStale(*gallery(), state.settings);
}

QStringList Analysis::galleryFileMismatches() const
{
    if (!m_load.fresh() || !m_load.output() || m_load.output()->features.empty()) {
        return {};
    }
    Enrolment stored;
    stored.settings = m_load.output()->settings;
    return stored.mismatches(m_document.settings());
}

std::optional<int> Analysis::inspectedImage() const
{
    const GalleryPtr present = gallery();
    if (!present || !probe()) {
        return std::nullopt;
    }
    const auto [index, chosen] = m_selection.pair();
    if (chosen && *chosen < std::ssize(present->items)) {
        return chosen;
    }
    const SearchPtr& last = search();
    const bool usable = last && last->probeIndex == index && last->probe.path == probe()->path &&
                        last->gallery == present && !last->result.candidates.empty();
    return usable ? std::optional(last->result.candidates.front().image) : std::nullopt;
}

void Analysis::setRanksBy(By by)
{
    m_by = by;
    advance();
}

const Item* Analysis::probe() const
{
    const ImageSet& probes = *m_document.state().probes;
    const int index = m_selection.pair().probe;
    return index < std::ssize(probes) ? &probes[index] : nullptr;
}

QString Analysis::obstacle() const
{
    if (!m_document.state().hasGallery()) {
        return tr("Open a gallery: a folder of the people to search among.");
    }
    if (!probe()) {
        return tr("Add a probe: an image of the face to look for.");
    }
    for (const QString& error : {m_load.error(), m_enrol.error(), m_search.error(), m_pair.error()}) {
        if (!error.isEmpty()) {
            return error;
        }
    }
    return {};
}

std::vector<Analysis::Timing> Analysis::timings()
{
    std::vector<Timing> all;
    const auto add = [&](const QString& stage, auto& step) {
        if (const auto duration = step.job().lastDuration(); duration && step.output()) {
            all.push_back({stage, *duration});
        }
    };
    add(tr("Reading"), m_load);
    add(tr("Enrolment"), m_enrol);
    add(tr("Pair"), m_pair);
    add(tr("Ranking"), m_search);
    add(tr("Curves"), m_curves);
    return all;
}

bool Analysis::stopped() const
{
    return m_load.stopped() || m_enrol.stopped() || m_pair.stopped() || m_search.stopped() || m_curves.stopped() ||
           m_intervals.stopped();
}

void Analysis::resume()
{
    const auto retry = [](auto&... steps) { (steps.allowRetry(), ...); };
    retry(m_load, m_enrol, m_pair, m_search, m_curves, m_intervals);
    emit resuming();
    advance();
}

void Analysis::reload()
{
    ++m_reading;
    resume();
}

Settings Analysis::scoringSettings() const
{
    Settings settings = m_document.settings();
    settings.threshold.reset();
    return settings;
}

void Analysis::advance(bool pairHadItsTurn)
{
    advanceLoading();
    const State& state = m_document.state();
    const StoredPtr stored = m_load.output();
    const std::tuple inputs{stored, state.settings.method, state.settings.valuesThrough(Stage::Learning),
                            state.settings.seed, state.pinKey()};
    if (!m_load.fresh() || !m_enrol.wasAsked(inputs)) {
        m_enrol.withdraw();
    }
    if (!stored) {
        m_enrol.clear();
    }
    advancePair(m_enrol.fresh());
    if (stored && m_load.fresh() && !m_pair.job().busy()) {
        m_enrol.request(inputs, [pipeline = m_pipeline, stored, state](const Progress& progress) {
            return featuresServe(*stored, state)
                       ? pipeline->restore(stored->gallery, state.settings, stored->learned, stored->features, progress)
                       : pipeline->enrol(stored->gallery, state.settings, state.pinned, progress);
        });
    }
    advanceSearch(m_pair.job().busy() && !pairHadItsTurn);
    advanceCurves();
    emit changed();
}

void Analysis::advanceLoading()
{
    const State& state = m_document.state();
    if (!state.hasGallery()) {
        m_load.clear();
        return;
    }
    const std::tuple inputs{state.gallery, state.galleryFile, m_reading};
    m_load.request(
        inputs, [pipeline = m_pipeline, items = state.gallery, file = state.galleryFile](const Progress& progress) {
            return std::make_shared<const StoredGallery>(
                file.isEmpty() ? StoredGallery{pipeline->load(*items, progress), {}, {}, {}} : readGalleryFile(file));
        });
}

void Analysis::advancePair(bool enrolled)
{
    const EnrolmentPtr last = m_enrol.output();
    if (!last || !probe() || (m_search.fresh() && !search())) {
        m_pair.clear();
        return;
    }
    // Until the gallery is enrolled again, the pair can follow the settings from the last enrolment and its model.
    const State& state = m_document.state();
    const bool previewable =
        m_load.fresh() && last->gallery == gallery() && last->settings.method == state.settings.method &&
        (!last->learned || (last->learned->key == state.pinKey() && last->learned->fits(state.settings)));
    const std::optional<int> image = inspectedImage();
    if (!image || !(enrolled || previewable)) {
        m_pair.withdraw();
        return;
    }
    const Settings settings = scoringSettings();
    m_pair.request(
        {last, *probe(), *image, settings, m_reading},
        [pipeline = m_pipeline, last, item = *probe(), image = *image, settings, enrolled](const Progress& progress) {
            return enrolled ? pipeline->explain(*last, item, image, settings, selfMatchFor(item), progress)
                            : pipeline->preview(*last, item, image, settings, selfMatchFor(item), progress);
        },
        dragGrace);
}

void Analysis::advanceSearch(bool pairIsFirst)
{
    const EnrolmentPtr enrolled = enrolment();
    if (!m_enrol.output() || !probe()) {
        m_search.clear();
        return;
    }
    if (!enrolled) {
        m_search.withdraw();
        return;
    }
    const int index = m_selection.pair().probe;
    const std::tuple inputs{enrolled, *probe(), index, m_document.settings(), m_reading};
    if (pairIsFirst && !m_search.wasAsked(inputs)) {
        m_search.postpone();
        return;
    }
    m_search.request(
        inputs,
        [pipeline = m_pipeline, enrolled, item = *probe(), index,
         settings = m_document.settings()](const Progress& progress) {
            return std::make_shared<const Search>(
                Search{index, item, enrolled->gallery,
                       pipeline->identify(*enrolled, item, settings, selfMatchFor(item), progress),
                       settings.matchThreshold()});
        },
        dragGrace);
}

void Analysis::advanceCurves()
{
    const EnrolmentPtr enrolled = enrolment();
    const ImageSetPtr probes = m_document.state().probes;
    const Settings settings = scoringSettings();
    const std::tuple inputs{enrolled, probes, settings, m_by, m_reading};
    if (!m_enrol.output() || probes->empty()) {
        m_curves.clear();
    } else if (!enrolled || (!m_curves.wasAsked(inputs) && (m_pair.job().busy() || m_search.job().busy()))) {
        m_curves.withdraw();
    } else {
        m_curves.request(
            inputs, [pipeline = m_pipeline, enrolled, probes, settings, by = m_by](const Progress& progress) {
                const EvaluationPtr evaluation = pipeline->evaluate(enrolled, *probes, settings, progress);
                return std::make_shared<const Assessment>(assess(evaluation, {.ranks = by, .resamples = 0}, progress));
            });
    }

    const AssessmentPtr quick = m_curves.output();
    if (!quick || (m_curves.fresh() && !m_intervals.wasAsked(quick))) {
        m_intervals.clear();
    }
    if (!quick || !m_curves.fresh()) {
        m_intervals.withdraw();
        return;
    }
    m_intervals.request(quick, [quick](const Progress& progress) { return withIntervals(*quick, progress); });
}

} // namespace partface
