#include "app/gui/panels/candidate_strip.h"

#include "app/gui/panels/face_dialog.h"
#include "widgets/controls/dimmer.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/tile_list.h"
#include "widgets/figures/sheet.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace partface {

CandidateStrip::CandidateStrip(Workspace& workspace)
    : m_workspace(workspace), m_verdict(headingLabel()), m_truth(plainLabel()), m_why(new QPushButton(tr("Why?"))),
      m_faces(new QPushButton), m_list(new TileList(TileList::Shape::Row, tr("Candidates"), {})),
      m_dimmer(new Dimmer(this))
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFocusProxy(m_list);
    m_verdict->setObjectName(QStringLiteral("verdict"));
    m_verdict->setWordWrap(false);
    m_verdict->setMinimumWidth(60);
    m_truth->setObjectName(QStringLiteral("truth"));
    m_why->setToolTip(tr("Set the true person beside the one who came first"));
    // The page above keeps its height as the button comes and goes.
    m_truth->setMinimumHeight(m_why->sizeHint().height());
    auto* header = new QHBoxLayout;
    header->setSpacing(10);
    header->addWidget(m_verdict);
    header->addWidget(m_truth, 1);
    header->addWidget(m_why);
    header->addWidget(m_faces);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 2, 10, 0);
    column->setSpacing(1);
    column->addLayout(header);
    column->addWidget(m_list);

    connect(&workspace.analysis, &Analysis::changed, this, &CandidateStrip::refresh);
    connect(m_dimmer, &Dimmer::dimmed, this, [this](bool dim) {
        m_list->setDimmed(dim);
        m_verdict->setDisabled(dim);
        m_truth->setDisabled(dim);
    });
    connect(m_list, &TileList::rowChosen, this, [this](int place) {
        if (m_shown->gallery == m_workspace.analysis.gallery()) {
            m_workspace.selection.setImage(m_shown->result.candidates[place].image);
        }
    });
    connect(m_why, &QPushButton::clicked, &workspace, &Workspace::rivalWanted);
    connect(m_faces, &QPushButton::clicked, this,
            [this] { (new FaceDialog(m_workspace, Side::Probes, m_workspace.selection.pair().probe, this))->open(); });
    showSearch();
    refresh();
}

void CandidateStrip::refresh()
{
    const Analysis& analysis = m_workspace.analysis;
    if (std::exchange(m_shown, analysis.search()) != analysis.search()) {
        showSearch();
    }
    m_list->setPlaceholder(analysis.obstacle().isEmpty() || !analysis.gallery() || !analysis.probe()
                               ? tr("The gallery's people appear here, closest first.")
                               : analysis.obstacle());
    m_dimmer->setStale(m_shown && !analysis.searchIsFresh());
    const std::optional<int> image = analysis.inspectedImage();
    if (m_shown && image && m_shown->gallery == analysis.gallery()) {
        const std::vector<Candidate>& candidates = m_shown->result.candidates;
        const auto found = std::ranges::find(candidates, m_shown->gallery->personOf[*image], &Candidate::person);
        m_list->showRow(found == candidates.end() ? std::nullopt : std::optional<int>(found - candidates.begin()));
    }
}

void CandidateStrip::showSearch()
{
    const SearchPtr search = m_shown;
    m_list->tiles().setTiles(search ? search->result.candidates.size() : 0,
                             [search](int place) { return tileOf(*search, place); });
    m_verdict->setText(search ? verdictOf(*search) : tr("Candidates"));
    m_truth->setText(search ? truthOf(*search) : QString());
    const std::size_t faces = search ? search->result.probe->found.size() : 0;
    m_faces->setText(tr("Choose among %1 faces…").arg(faces));
    m_faces->setVisible(faces > 1);
    m_why->setVisible(search && search->matePlace() > 0);
}

QString CandidateStrip::verdictOf(const Search& search)
{
    const std::optional<int> match = search.result.match;
    if (!match) {
        return tr("No match");
    }
    return (search.threshold ? tr("Match: %1") : tr("Closest: %1")).arg(search.gallery->people[*match]);
}

QString CandidateStrip::truthOf(const Search& search)
{
    if (search.result.failure) {
        return tr("No comparison gave a distance: %1.").arg(failureText(*search.result.failure));
    }
    QStringList sentences;
    if (!search.result.match && search.threshold) {
        sentences << tr("Nobody is within the threshold of %1.").arg(numberText(*search.threshold));
    }
    if (const std::optional<int> place = search.matePlace()) {
        sentences
            << (*place == 0
                    ? tr("The true person comes first.")
                    : tr("The true person, %1, is at rank %2.").arg(search.probe.person, QString::number(*place + 1)));
    } else if (!search.probe.person.isEmpty()) {
        sentences << tr("The true person, %1, is not among the candidates.").arg(search.probe.person);
    }
    return sentences.join(u' ');
}

Tile CandidateStrip::tileOf(const Search& search, int place)
{
    const Candidate& candidate = search.result.candidates[place];
    const Item& item = search.gallery->items[candidate.image];
    const bool mate = item.person == search.probe.person;
    const QString score = distanceOrFailure(candidate.score);
    return {.pictures = {{item, search.gallery->faces[candidate.image]}},
            .caption = QStringLiteral("%1. %2").arg(QString::number(place + 1), item.person),
            .note = candidate.score.failure() ? tr("no distance") : score,
            .badge = mate ? tr("true") : QString(),
            .tone = Tile::Tone::Good,
            .tip = (mate ? tr("Rank %1: %2, the true person\n%3\nDistance: %4") : tr("Rank %1: %2\n%3\nDistance: %4"))
                       .arg(QString::number(place + 1), item.person, captionOf(item), score)};
}

} // namespace partface
