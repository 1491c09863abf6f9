#pragma once

#include "app/gui/pages/pair_page.h"
#include "core/experiments/occlusion.h"

namespace partface {

class CoverageView;
class ProbeEditor;

/// How much cover the match survives: by hand on this probe, or measured over all of them.
class ProbePage : public PairPage {
    Q_OBJECT

public:
    explicit ProbePage(Workspace& workspace);

    std::vector<Figure> figures() const override;
    std::vector<Table> tables() const override;
    QStringList command() const override;

protected:
    void refresh() override;

private:
    void refreshEditor();
    void refreshCoverage();

    ProbeEditor* m_editor;
    CoverageView* m_coverage;
    std::pair<FacePtr, Edits> m_shown;
    Step<std::pair<Item, int>, FacePtr> m_uncropped;
    Step<EvaluationPtr, std::vector<OcclusionPoint>> m_curve;
};

} // namespace partface
