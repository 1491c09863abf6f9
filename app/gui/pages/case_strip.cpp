#include "app/gui/pages/case_strip.h"

#include "widgets/controls/labels.h"
#include "widgets/controls/segments.h"
#include "widgets/controls/tile_list.h"
#include "widgets/figures/sheet.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace partface {

CaseStrip::CaseStrip(Workspace& workspace)
    : m_workspace(workspace), m_kinds(new Segments), m_sentence(plainLabel()),
      m_adopt(new QPushButton(tr("Use threshold"))),
      m_list(new TileList(TileList::Shape::PairsRow, tr("Cases"), [](const Item&) { return QImage(); }))
{
    for (const QString& tip : {tr("Probes by the rank of their true person"), tr("Different people, accepted"),
                               tr("The same person, rejected"), tr("First now, and not in the pinned run"),
                               tr("First in the pinned run, and not now")}) {
        m_kinds->add({})->setToolTip(tip);
    }
    m_adopt->setToolTip(tr("Name a match only when it is within this distance"));

    auto* header = new QHBoxLayout;
    header->addWidget(m_kinds);
    header->addStretch();
    header->addWidget(m_adopt);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(header);
    column->addWidget(m_sentence);
    column->addWidget(m_list);
    hide();

    workspace.activity.watch(m_cases.job(), [] { return tr("Finding the cases"); });
    connect(&m_cases.job(), &LatestJob::finished, this, &CaseStrip::display);
    connect(&workspace.analysis, &Analysis::resuming, this, [this] { m_cases.allowRetry(); });
    connect(m_kinds, &Segments::currentChanged, this, [this] {
        m_list->showRow(std::nullopt);
        display();
    });
    connect(m_adopt, &QPushButton::clicked, this, &CaseStrip::adoptThreshold);
    connect(m_list, &TileList::rowOpened, this, [this](int row) {
        const auto cases = m_cases.output();
        const Trial& trial = cases->lists[m_kinds->current()][row].trial;
        m_workspace.inspect(*cases->question.run->evaluation, trial.probe, trial.image);
    });
}

void CaseStrip::setQuestion(const Question& question)
{
    if (!question.run || question.run->trials->all.empty()) {
        m_cases.clear();
        display();
        return;
    }
    m_cases.request(
        question,
        [question](const Progress& progress) { return std::make_shared<const Cases>(find(question, progress)); },
        dragGrace);
}

void CaseStrip::showThresholdCases()
{
    if (m_kinds->current() != FalseNonMatches) {
        m_kinds->setCurrent(FalseMatches);
    }
}

void CaseStrip::showRankCases()
{
    m_kinds->setCurrent(AtRank);
}

void CaseStrip::setDimmed(bool dimmed)
{
    m_list->setDimmed(dimmed);
}

CaseStrip::Cases CaseStrip::find(const Question& question, const Progress& progress)
{
    const Trials& trials = *question.run->trials;
    Cases cases{question};
    for (const Outcome& outcome : outcomesOf(trials, question.run->by)) {
        if (outcome.mate && (question.rank ? outcome.rank == question.rank : outcome.rank > 1)) {
            cases.lists[AtRank].push_back({*outcome.mate});
        }
    }
    if (question.threshold) {
        progress.check();
        cases.rates = ratesAt(trials, *question.threshold);
        for (const Trial& trial : falseMatches(trials, *question.threshold)) {
            cases.lists[FalseMatches].push_back({trial});
        }
        for (const Trial& trial : falseNonMatches(trials, *question.threshold)) {
            cases.lists[FalseNonMatches].push_back({trial});
        }
    }
    if (question.baseline) {
        progress.check();
        cases.difference = compareRuns(*question.baseline->trials, trials);
        for (const auto& [before, after] : cases.difference.fixed) {
            cases.lists[Fixed].push_back({*after.mate, before.rank});
        }
        for (const auto& [before, after] : cases.difference.broken) {
            cases.lists[Broken].push_back({*after.mate, before.rank});
        }
    }
    return cases;
}

Tile CaseStrip::tileOf(const Assessment& run, const Case& found, Kind kind)
{
    const Evaluation& evaluation = *run.evaluation;
    const Item& probe = evaluation.probes[found.trial.probe];
    const Gallery& gallery = *evaluation.enrolment->gallery;
    const Item& image = gallery.items[found.trial.image];
    const int rank = run.ranks[found.trial.probe].value_or(0);
    const QString score = distanceOrFailure(*evaluation.scores.at(found.trial.probe, found.trial.image));
    return {.pictures = {{probe, evaluation.probeFaces[found.trial.probe]}, {image, gallery.faces[found.trial.image]}},
            .caption = found.trial.mated ? probe.person : tr("%1 as %2").arg(probe.person, image.person),
            .note = found.rankBefore ? tr("rank %1 to %2").arg(*found.rankBefore).arg(rank)
                    : kind == AtRank ? tr("rank %1").arg(rank)
                                     : score,
            .tip = tr("Probe: %1 (%2)\nGallery: %3 (%4)\nDistance: %5")
                       .arg(probe.person, captionOf(probe), image.person, captionOf(image), score)};
}

QString CaseStrip::sentence(const Cases& cases) const
{
    if (m_kinds->current() == AtRank) {
        return cases.lists[AtRank].empty() ? QString()
                                           : tr("Each probe is beside its true person. Click a pair to open it.");
    }
    if (m_kinds->current() < Fixed) {
        return tr("Up to a distance of %1, %2 of false pairs are accepted and %3 of true pairs are rejected.")
            .arg(numberText(-cases.question.threshold.value_or(0)), percentText(cases.rates.accepted),
                 percentText(cases.rates.missed));
    }
    const RunDifference& difference = cases.difference;
    const QString verdict = difference.pValue >= 0.05 ? tr("Against “%1”, the difference may well be noise (p = %2).")
                            : difference.fixed.size() > difference.broken.size()
                                ? tr("Better than “%1”, and unlikely to be noise (p = %2).")
                                : tr("Worse than “%1”, and unlikely to be noise (p = %2).");
    return verdict.arg(cases.question.baseline->name, QLocale().toString(difference.pValue, 'g', 2));
}

void CaseStrip::display()
{
    const auto cases = m_cases.output();
    setVisible(cases != nullptr);
    if (!cases) {
        m_list->tiles().setTiles(0, {});
        return;
    }
    const Question& question = cases->question;
    const QStringList labels{question.rank ? tr("Rank %1: %2").arg(*question.rank) : tr("Not first: %1"),
                             tr("False matches: %1"), tr("False non-matches: %1"), tr("Fixed: %1"), tr("Broken: %1")};
    for (int kind = 0; kind < KindCount; ++kind) {
        QAbstractButton* button = m_kinds->button(kind);
        button->setText(labels[kind].arg(QLocale().toString(std::ssize(cases->lists[kind]))));
        button->setVisible(kind == AtRank ||
                           (kind < Fixed ? question.threshold.has_value() : cases->difference.shared > 0));
    }
    // The first time that two runs differ, their difference is what the user is after.
    const bool comparing = !cases->lists[Fixed].empty() || !cases->lists[Broken].empty();
    if (!std::exchange(m_comparing, comparing) && comparing) {
        m_kinds->setCurrent(cases->lists[Broken].size() > cases->lists[Fixed].size() ? Broken : Fixed);
    } else if (m_kinds->button(m_kinds->current())->isHidden()) {
        showRankCases();
    }
    const auto kind = static_cast<Kind>(m_kinds->current());
    m_adopt->setVisible(kind == FalseMatches || kind == FalseNonMatches);
    m_sentence->setText(sentence(*cases));
    const QStringList nothing{
        question.rank ? tr("No probe has its true person at that rank.") : tr("Every probe has its true person first."),
        tr("No false pair is accepted at this threshold."), tr("No true pair is rejected at this threshold."),
        tr("No probe has moved up to first."), tr("No probe has lost first place.")};
    m_list->setPlaceholder(nothing[kind]);
    m_list->tiles().setTiles(cases->lists[kind].size(), [cases, kind](int row) {
        return tileOf(*cases->question.run, cases->lists[kind][row], kind);
    });
}

void CaseStrip::adoptThreshold()
{
    const Question& question = m_cases.output()->question;
    State next = m_workspace.state();
    if (question.run->evaluation->settings.method == next.settings.method) {
        next.settings.threshold = std::max(0.0, -*question.threshold);
        m_workspace.document.change(tr("Set threshold"), next);
    }
}

} // namespace partface
