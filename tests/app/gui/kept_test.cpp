// Pinned runs and sweeps, which a project holds because its settings no longer give them.

#include "app/document/kept.h"
#include "app/gui/pages/sweep_page.h"
#include "core/base/error.h"
#include "core/storage/curve_file.h"
#include "tests/app/gui/window_fixture.h"
#include "tests/support/sample_folders.h"
#include "widgets/controls/metrics_table.h"

#include <QComboBox>
#include <QJsonArray>
#include <QSpinBox>

namespace partface::test {
namespace {

class Kept : public Window {
protected:
    /// Pins a run on images in `folder`, spoils the settings, and sweeps.
    void pinAndSweep(const QString& folder)
    {
        plantPeople(scratch, folder + "/gallery", 4, 0, 3);
        plantPeople(scratch, folder + "/probes", 4, 3, 5);
        useMethod("erpm");
        drop({scratch.filePath(folder)}, window());
        trigger("Pin This Run");
        type("match.ratio", "0.3");
        showPage("Sweep");
        find<QSpinBox>("First parameter: Steps").setValue(3);
        press("Sweep");
    }

    QStringList figuresOnShow()
    {
        showPage("Evaluation");
        const QAbstractItemModel& table = *find<MetricsTable>().model();
        QStringList cells;
        for (int column = 0; column < table.columnCount(); ++column) {
            cells << table.index(1, column).data().toString() << table.index(1, column).data(Qt::UserRole).toString();
        }
        press("Broken");
        return cells << QString::number(tileCount("Cases"));
    }
};

TEST_F(Kept, RunsAndTheSweepComeBackFromAProjectThatHasMoved)
{
    pinAndSweep("here");
    const QByteArray points = sweepCsv(*find<SweepPage>().sweep());
    const QStringList figures = figuresOnShow();
    ASSERT_NE(figures.back(), "0");
    saveProject("here/work.partface");

    restart();
    ASSERT_TRUE(QDir().rename(scratch.filePath("here"), scratch.filePath("there")));
    restart({scratch.filePath("there/work.partface")});
    settle();
    EXPECT_EQ(figuresOnShow(), figures);
    showPage("Sweep");
    EXPECT_EQ(sweepCsv(*find<SweepPage>().sweep()), points);
    EXPECT_FALSE(find<SweepPage>().isStale());
    EXPECT_FALSE(window().isWindowModified());
    press("Adopt the best");
    EXPECT_NE(state().settings.values()["match.ratio"], 0.3);
}

TEST_F(Kept, PinningIsWorkToSaveAndUnpinningCanBeUndone)
{
    showPage("Evaluation");
    press("Pin run");
    EXPECT_TRUE(window().isWindowModified());
    const AssessmentPtr run = state().runs.at(0);
    press("Unpin");
    EXPECT_EQ(find<MetricsTable>().model()->rowCount(), 1);
    trigger("Undo");
    EXPECT_EQ(state().runs, std::vector{run});
    EXPECT_EQ(find<MetricsTable>().model()->rowCount(), 2);
}

TEST_F(Kept, TheSweepOffersTheParameterThatWasJustMoved)
{
    type("evidence.power", "2");
    showPage("Sweep");
    EXPECT_TRUE(find<QComboBox>("First parameter")
                    .currentText()
                    .endsWith(parameterNamed(state().settings, "evidence.power").label));
}

TEST_F(Kept, DamagedResultsAreRefusedByName)
{
    pinAndSweep("study");
    const Project whole = projectWithKept(state(), {}, scratch.filePath("study"));
    const auto refuses = [&](const QString& part, const QString& key, const QJsonValue& value) {
        Project damaged = whole;
        QJsonObject object = (part == "runs" ? whole.view[part][0] : whole.view[part]).toObject();
        object[key] = value;
        damaged.view[part] = part == "runs" ? QJsonValue(QJsonArray{object}) : QJsonValue(object);
        EXPECT_THROW(stateWithKept(damaged, {}, {}), InputError) << key.toStdString();
    };
    refuses("runs", "trials", "");
    refuses("runs", "design", "other");
    refuses("runs", "probes", QJsonArray());
    refuses("runs", "gallery", QJsonArray{QJsonValue(QJsonArray{99, "p0"})});
    refuses("sweep", "axes", QJsonArray());
    refuses("sweep", "points", QJsonArray{QJsonObject{{"index", 3}}});
    refuses("sweep", "unchanged", QJsonArray{2, 0});
}

TEST_F(Kept, AStoredProjectOpensWithItsRunAndItsSweep)
{
    restart({"app/gui/version-1/kept.partface"});
    settle();
    ASSERT_EQ(state().runs.size(), 1);
    const Trials& trials = *state().runs[0]->trials;
    EXPECT_EQ(trials.probes[1].name, state().probes->at(1).path);
    EXPECT_EQ(trials.all,
              (std::vector<Trial>{
                  {-0.25, 0, 0, true}, {-1, 0, 1, false}, {-0.5, 1, 0, false}, {failedSimilarity, 1, 1, true}}));
    EXPECT_EQ(state().runs[0]->summary->ranking->atRank(1).value, 0.5);
    EXPECT_EQ(state().sweep->sweep.best(Goal::Rank1).values["match.ratio"], 0.9);
}

} // namespace
} // namespace partface::test
