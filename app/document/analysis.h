#pragma once

#include "app/document/activity.h"
#include "app/document/assessment.h"
#include "app/document/document.h"
#include "app/document/selection.h"
#include "app/document/step.h"
#include "core/pipeline/pipeline.h"
#include "core/storage/gallery_file.h"

namespace partface {

/// Work that is this young still delivers when newer work comes, so that pictures move during a drag.
inline constexpr std::chrono::milliseconds dragGrace{200};

/// A labelled probe is scored as an evaluation scores it, so that opening a batch result gives the same distance.
SelfMatch selfMatchFor(const Item& probe);

/// One probe's candidates, with the gallery that their indices point into.
struct Search {
    int probeIndex = 0;
    Item probe;
    GalleryPtr gallery;
    Identification result;
    std::optional<double> threshold;

    /// The true person's place among the candidates, from zero.
    std::optional<int> matePlace() const;
};

using SearchPtr = std::shared_ptr<const Search>;

/// Keeps the results in step with the document and the selection, off the GUI thread: the inspected pair first, then
/// the probe's candidates, then the curves. Each result stays on hand, marked as not fresh, until the next comes.
class Analysis : public QObject {
    Q_OBJECT

public:
    struct Timing {
        QString stage;
        std::chrono::nanoseconds duration;
    };

    Analysis(std::shared_ptr<Pipeline> pipeline, const Document& document, const Selection& selection,
             Activity& activity);

    GalleryPtr gallery() const { return m_load.output() ? m_load.output()->gallery : nullptr; }
    bool galleryIsFresh() const { return m_load.fresh(); }
    /// Null unless it is fresh.
    EnrolmentPtr enrolment() const { return m_enrol.fresh() ? m_enrol.output() : nullptr; }
    /// The model last used, even while a newer one is being learned.
    std::optional<Learned> model() const { return m_enrol.output() ? m_enrol.output()->learned : std::nullopt; }
    /// Whether learning again would give another model than the pinned one.
    bool modelIsStale() const;
    /// How the settings differ from those in the gallery file, whose features are then not used.
    QStringList galleryFileMismatches() const;

    const ComparisonPtr& comparison() const { return m_pair.output(); }
    bool comparisonIsFresh() const { return m_pair.fresh(); }
    /// The gallery image that is, or is about to be, in the comparison.
    std::optional<int> inspectedImage() const;

    const SearchPtr& search() const { return m_search.output(); }
    bool searchIsFresh() const { return m_search.fresh(); }

    /// Its intervals come a moment after its curves.
    const AssessmentPtr& assessment() const { return m_intervals.output() ? m_intervals.output() : m_curves.output(); }
    bool assessmentIsFresh() const { return m_curves.fresh(); }
    bool intervalsAreFresh() const { return m_intervals.fresh(); }
    By ranksBy() const { return m_by; }
    void setRanksBy(By by);

    /// Null when there are no probes.
    const Item* probe() const;
    /// What keeps the probe from having candidates, or what to do to get them; empty when nothing does.
    QString obstacle() const;
    std::vector<Timing> timings();

    /// Whether the user cancelled a step that is still needed.
    bool stopped() const;
    void resume();
    /// Reads the files again.
    void reload();
    /// Counts the reloads: an input of any result that is read from files.
    int reading() const { return m_reading; }

signals:
    /// Anything above may have changed.
    void changed();
    /// Steps that were cancelled or that failed may run again.
    void resuming();
    void failed(const QString& message);

private:
    using StoredPtr = std::shared_ptr<const StoredGallery>;

    void advance(bool pairHadItsTurn = false);
    void advanceLoading();
    void advancePair(bool enrolled);
    void advanceSearch(bool pairIsFirst);
    void advanceCurves();
    Settings scoringSettings() const;
    template <class Inputs, class Output>
    void follow(Step<Inputs, Output>& step, Activity& activity, std::function<QString()> title);

    std::shared_ptr<Pipeline> m_pipeline;
    const Document& m_document;
    const Selection& m_selection;
    By m_by = By::Person;
    int m_reading = 0;

    Step<std::tuple<ImageSetPtr, QString, int>, StoredPtr> m_load;
    Step<std::tuple<StoredPtr, QString, Values, quint32, Key>, EnrolmentPtr> m_enrol;
    Step<std::tuple<EnrolmentPtr, Item, int, Settings, int>, ComparisonPtr> m_pair;
    Step<std::tuple<EnrolmentPtr, Item, int, Settings, int>, SearchPtr> m_search;
    Step<std::tuple<EnrolmentPtr, ImageSetPtr, Settings, By, int>, AssessmentPtr> m_curves;
    Step<AssessmentPtr, AssessmentPtr> m_intervals;
};

} // namespace partface
