#include "app/gui/pages/pair_page.h"

#include "widgets/figures/layouts.h"
#include "widgets/views/pair_view.h"

namespace partface {

std::vector<Figure> PairPage::figures() const
{
    std::vector<Figure> all = figuresOnShow();
    if (const ComparisonPtr& comparison = analysis().comparison()) {
        std::ranges::move(pairLayouts(comparison), std::back_inserter(all));
    }
    return all;
}

QStringList PairPage::command() const
{
    return pairCommand(workspace());
}

void PairPage::refresh()
{
    const ComparisonPtr& comparison = analysis().comparison();
    const std::optional<int> keypoint = chosenKeypoint();
    for (PairView* view : m_views) {
        if (!view->isVisibleTo(this)) {
            continue;
        }
        if (!comparison) {
            view->setPlaceholder(analysis().obstacle().isEmpty() ? tr("Searching the gallery…")
                                                                 : analysis().obstacle());
        }
        if (view->comparison() != comparison) {
            view->setComparison(comparison);
        }
        if (view->keypoint() != keypoint) {
            view->setKeypoint(keypoint);
        }
    }
    setStale(comparison && !analysis().comparisonIsFresh());
}

std::optional<int> PairPage::chosenKeypoint() const
{
    const ComparisonPtr& comparison = analysis().comparison();
    const std::optional<Keypoint>& chosen = selection().keypoint();
    if (!chosen || !comparison || !comparison->explanation.matches) {
        return std::nullopt;
    }
    const std::vector<Keypoint>& keypoints = comparison->explanation.matches->probe;
    const auto found = std::ranges::find_if(keypoints, [&](const Keypoint& keypoint) {
        return keypoint.position == chosen->position && keypoint.degrees == chosen->degrees;
    });
    return found == keypoints.end() ? std::nullopt : std::optional<int>(found - keypoints.begin());
}

void PairPage::adopt(PairView* view)
{
    m_views.push_back(view);
    connect(view, &PairView::keypointChosen, this, [this, view](std::optional<int> index) {
        selection().setKeypoint(index ? std::optional(view->comparison()->explanation.matches->probe.at(*index))
                                      : std::nullopt);
    });
}

QStringList pairCommand(const Workspace& workspace)
{
    const Analysis& analysis = workspace.analysis;
    if (!analysis.searchIsFresh() || !analysis.search()) {
        return {};
    }
    const std::vector<Candidate>& candidates = analysis.search()->result.candidates;
    const auto found = std::ranges::find(candidates, analysis.inspectedImage(), &Candidate::image);
    if (found == candidates.end()) {
        return {};
    }
    return {"identify", "--probe", QString::number(workspace.selection.pair().probe + 1), "--candidate",
            QString::number(found - candidates.begin() + 1)};
}

} // namespace partface
