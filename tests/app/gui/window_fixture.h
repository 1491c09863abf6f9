#pragma once

#include "tests/app/driver/driver.h"
#include "tests/support/sample_folders.h"
#include "widgets/controls/tile_list.h"

#include <QJsonObject>

#include <gmock/gmock.h>

namespace partface::test {

/// The real window on four people, p0 to p3, with three photographs each enrolled and two as probes.
class Window : public testing::Test, public Driver {
protected:
    /// The last probe shows p3, and is labelled p0: a failure that is known beforehand.
    static constexpr int mislabelled = 7;

    explicit Window(qsizetype cacheBytes = Cache::defaultBytes);

    /// Starts again on the same images.
    void useMethod(const QString& method);
    int tileCount(const QString& list) { return find<TileList>(list).tiles().rowCount(); }
    Tile tile(const QString& list, int row) { return find<TileList>(list).tiles().tile(row); }
    const Explanation& explanation() { return analysis().comparison()->explanation; }
    const ScoreMatrix& scores() { return analysis().assessment()->evaluation->scores; }
    double rankOne() { return analysis().assessment()->summary->ranking->atRank(1).value; }

    /// What the command-line program prints, a JSON object a line.
    static std::vector<QJsonObject> commandLine(const QStringList& arguments);
    /// Holds the candidates on screen to a line of `identify`.
    void expectCandidates(const QJsonObject& line);
    QString saveProject(const QString& name);

    ScratchFolder scratch;
};

} // namespace partface::test
