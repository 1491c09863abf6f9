#pragma once

#include "app/document/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace partface {

class Dimmer;
class TileList;
struct Tile;

/// The answer for the selected probe, over its candidates, best first. A click inspects one.
class CandidateStrip : public QWidget {
    Q_OBJECT

public:
    explicit CandidateStrip(Workspace& workspace);

private:
    void refresh();
    void showSearch();
    static QString verdictOf(const Search& search);
    static QString truthOf(const Search& search);
    static Tile tileOf(const Search& search, int place);

    Workspace& m_workspace;
    QLabel* m_verdict;
    QLabel* m_truth;
    QPushButton* m_why;
    QPushButton* m_faces;
    TileList* m_list;
    Dimmer* m_dimmer;
    SearchPtr m_shown;
};

} // namespace partface
