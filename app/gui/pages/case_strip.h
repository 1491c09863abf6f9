#pragma once

#include "app/document/workspace.h"
#include "core/metrics/ranks.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace partface {

class Segments;
class TileList;
struct Tile;

/// The comparisons behind a point on a curve, or behind the difference between two runs. A click opens one.
class CaseStrip : public QWidget {
    Q_OBJECT

public:
    struct Question {
        AssessmentPtr run;
        AssessmentPtr baseline;
        std::optional<double> threshold; ///< A similarity.
        std::optional<int> rank;         ///< With none, every rank but the first.

        bool operator==(const Question&) const = default;
    };

    explicit CaseStrip(Workspace& workspace);

    void setQuestion(const Question& question);
    void showThresholdCases();
    void showRankCases();
    void setDimmed(bool dimmed);

private:
    enum Kind { AtRank, FalseMatches, FalseNonMatches, Fixed, Broken, KindCount };

    struct Case {
        Trial trial;
        std::optional<int> rankBefore{};
    };
    struct Cases {
        Question question;
        std::array<std::vector<Case>, KindCount> lists{};
        OperatingPoint rates{};
        RunDifference difference{};
    };

    static Cases find(const Question& question, const Progress& progress);
    static Tile tileOf(const Assessment& run, const Case& found, Kind kind);
    QString sentence(const Cases& cases) const;
    void display();
    void adoptThreshold();

    Workspace& m_workspace;
    Segments* m_kinds;
    QLabel* m_sentence;
    QPushButton* m_adopt;
    TileList* m_list;
    bool m_comparing = false;
    Step<Question, std::shared_ptr<const Cases>> m_cases;
};

} // namespace partface
