#include "widgets/views/keypoint_views.h"

#include "widgets/figures/keypoint_figures.h"

#include <numeric>

namespace partface {

KeypointsView::KeypointsView(QWidget* parent) : PairView(parent)
{
    introduce(tr("Keypoints"), tr("Arrows: next keypoint · Esc: none · + − 0: zoom · Ctrl+arrows: pan"));
}

Figure KeypointsView::compose()
{
    return keypointsFigure(comparison(), keypoint());
}

std::vector<int> KeypointsView::choices() const
{
    const std::optional<Matches>& matches = comparison()->explanation.matches;
    std::vector<int> all(matches ? matches->probe.size() : 0);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

std::optional<int> KeypointsView::keypointAt(const Hit& hit) const
{
    const std::optional<Matches>& matches = comparison()->explanation.matches;
    std::optional<int> best;
    std::pair<double, Fate> bestRank;
    for (const int index : hit.role == Role::Tile ? std::vector<int>() : choices()) {
        const KeypointMatch* pair = pairOf(*matches, index);
        if (hit.role == Role::Gallery && (!pair || pair->fate == Fate::Rejected)) {
            continue;
        }
        const QPointF point =
            toQt((hit.role == Role::Probe ? matches->probe[index] : matches->gallery[pair->gallery]).position);
        // Of several keypoints in one place, the one that got furthest wins.
        const std::pair rank(-QLineF(point, hit.point).length(), pair ? pair->fate : Fate::Rejected);
        if ((!best || rank > bestRank) && reaches(hit, point)) {
            best = index;
            bestRank = rank;
        }
    }
    return best;
}

void KeypointsView::click(const Hit& hit)
{
    choose(keypointAt(hit));
}

QString KeypointsView::hover(const std::optional<Hit>& hit)
{
    const std::optional<int> index = hit ? keypointAt(*hit) : std::nullopt;
    if (!index) {
        return {};
    }
    setCursor(Qt::PointingHandCursor);
    const Matches& matches = *comparison()->explanation.matches;
    return tr("Probe keypoint %1: %2 pixels across, turned %3°\n%4")
        .arg(*index + 1)
        .arg(numberText(matches.probe[*index].size))
        .arg(qRound(matches.probe[*index].degrees))
        .arg(storyOf(matches, *index));
}

bool KeypointsView::key(int key, Qt::KeyboardModifiers /*modifiers*/)
{
    return stepThrough(choices(), key);
}

MatchesView::MatchesView(QWidget* parent) : KeypointsView(parent)
{
    introduce(tr("Matches"), tr("Arrows: next pair · Esc: none · K, O, R: kept, outliers, rejected · + − 0: zoom"));
}

void MatchesView::setShown(Fate fate, bool shown)
{
    if (shown) {
        m_hidden.erase(fate);
    } else {
        m_hidden.insert(fate);
    }
    refresh();
}

Figure MatchesView::compose()
{
    return matchesFigure(comparison(), m_hidden, keypoint());
}

std::vector<int> MatchesView::choices() const
{
    std::vector<int> shown;
    const std::optional<Matches>& matches = comparison()->explanation.matches;
    for (std::size_t kind = 0; matches && kind < fates.size(); ++kind) {
        for (const KeypointMatch& pair : matches->pairs) {
            if (pair.fate == fates[kind] && !m_hidden.contains(pair.fate)) {
                shown.push_back(pair.probe);
            }
        }
    }
    return shown;
}

void MatchesView::click(const Hit& hit)
{
    if (hit.role == Role::Tile) {
        setShown(fates[hit.index], m_hidden.contains(fates[hit.index]));
    } else {
        KeypointsView::click(hit);
    }
}

bool MatchesView::key(int key, Qt::KeyboardModifiers modifiers)
{
    const qsizetype index = QList<int>{Qt::Key_K, Qt::Key_O, Qt::Key_R}.indexOf(key);
    if (index >= 0) {
        setShown(fates[index], m_hidden.contains(fates[index]));
    }
    return index >= 0 || KeypointsView::key(key, modifiers);
}

KeypointInspector::KeypointInspector(QWidget* parent) : PairView(parent)
{
    introduce(tr("Keypoint inspector"), {});
    setPlaceholder(tr("The keypoint that you click is explained here."));
}

Figure KeypointInspector::compose()
{
    return inspectorFigure(comparison(), keypoint());
}

} // namespace partface
