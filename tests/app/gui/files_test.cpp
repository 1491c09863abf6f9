#include "core/base/files.h"
#include "core/storage/score_file.h"
#include "tests/app/gui/window_fixture.h"
#include "tests/support/sample_faces.h"
#include "widgets/controls/metrics_table.h"
#include "widgets/views/region_picker.h"

#include <QDir>
#include <QJsonDocument>
#include <QPainter>
#include <QTableView>

namespace partface::test {
namespace {

/// The window on a gallery folder `g` and a folder of probes `p`, both on disk.
class Files : public Window {
protected:
    void openFolders()
    {
        trigger("Open Gallery…");
        answerFile(plantPeople(scratch, "g", 3, 0, 3));
        press("Load");
        drop({plantPeople(scratch, "p", 3, 3, 5)}, find<TileList>("Probes"));
        press("Load");
    }
    QByteArray contents(const QString& name) { return readFile(scratch.filePath(name), 1 << 30); }
};

TEST_F(Files, FoldersGiveTheCommandLinesScores)
{
    openFolders();
    EXPECT_EQ(tileCount("Probes"), 6);
    expectCandidates(commandLine({"identify", "--gallery", scratch.filePath("g"), analysis().probe()->path}).front());
    trigger("Scores");
    answerFile(scratch.filePath("window.csv"));
    commandLine({"evaluate", "--gallery", scratch.filePath("g"), "--probes", scratch.filePath("p"), "--scores",
                 scratch.filePath("command.csv")});
    EXPECT_EQ(contents("window.csv"), contents("command.csv"));
}

TEST_F(Files, ThePreviewShowsWhoWasFoundAndCorrectsLabels)
{
    const QString folder = plantPeople(scratch, "g", 3, 0, 2);
    writeFile(folder + "/p0/notes.txt", "words");
    writeFile(folder + "/p1/broken.png", "\x89PNG\r\n\x1a\n and no more");
    drop({folder}, window());
    EXPECT_TRUE(shows("People: 3. Images: 7."));
    EXPECT_TRUE(shows("Files passed over: 1"));
    QAbstractItemModel& people = *find<QTableView>().model();
    people.setData(people.index(2, 0), " p1 ");
    EXPECT_TRUE(shows("People: 2."));
    find<QTableView>().selectRow(0);
    clickTile("This person's images", 1);
    press("Set person");
    answerText("<b>Ann</b>");
    press("Load");
    EXPECT_EQ(analysis().gallery()->people, QStringList({"p0", "<b>Ann</b>", "p1"}));
    EXPECT_TRUE(find<TileList>("Gallery").tiles().index(1).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;Ann"));
    EXPECT_TRUE(shows("Skipped: 1"));
    EXPECT_EQ(tileCount("Probes"), 0);

    clickTile("Gallery", 5);
    trigger("Remove");
    EXPECT_EQ(std::ranges::count(*state().gallery, folder + "/p2/02.png", &Item::path), 0);
    EXPECT_EQ(state().gallery->size(), 6);
}

TEST_F(Files, AnUnreadableProbeSaysWhyAndAnUnlabelledOneWhatIsMissing)
{
    openFolders();
    find<TileList>("Probes").selectAll();
    trigger("Remove");
    QFile::copy(scratch.filePath("p/p1/04.png"), scratch.filePath("IMG_1.png"));
    writeFile(scratch.filePath("IMG_2.png"), contents("IMG_1.png").left(300));
    drop({scratch.filePath("IMG_1.png"), scratch.filePath("IMG_2.png")}, window());
    EXPECT_TRUE(tile("Candidates", 0).caption.endsWith("p1"));
    clickTile("Probes", 1);
    EXPECT_TRUE(analysis().obstacle().contains("IMG_2.png"));
    EXPECT_FALSE(analysis().comparison());
    clickTile("Probes", 0);
    trigger("Set Person");
    answerText("p1");
    EXPECT_EQ(rankOne(), 1);
}

TEST_F(Files, AChangedFileIsNeverStale)
{
    openFolders();
    const Key gallery = analysis().gallery()->key;
    writeFile(analysis().probe()->path, contents("p/p2/04.png"));
    waitUntil([&] { return tile("Candidates", 0).caption.endsWith("p2"); }, "the new probe");
    writeFile(scratch.filePath("g/p0/01.png"), contents("p/p0/05.png"));
    workspace().diskWatch.look();
    waitUntil([&] { return analysis().gallery()->key != gallery; }, "the new gallery");
}

TEST_F(Files, OneOfSeveralFacesIsPickedAndARegionRedrawn)
{
    openFolders();
    QImage scene(900, 500, QImage::Format_RGB32);
    scene.fill(QColor(60, 60, 60));
    QPainter(&scene).drawImage(QRect(60, 60, 276, 336), QImage(samplePath(0, 3)));
    QPainter(&scene).drawImage(QRect(560, 120, 184, 224), QImage(samplePath(2, 3)));
    ASSERT_TRUE(scene.save(scratch.filePath("scene.png")));
    drop({scratch.filePath("scene.png")}, window());
    EXPECT_TRUE(tile("Candidates", 0).caption.endsWith("p0"));

    press("Choose among 2 faces");
    waitUntil([&] { return find<RegionPicker>().figure().has_value(); }, "the photograph");
    click(find<RegionPicker>(), Role::Probe, {650, 230});
    press("OK");
    EXPECT_TRUE(tile("Candidates", 0).caption.endsWith("p2"));

    trigger("Choose Face");
    waitUntil([&] { return find<RegionPicker>().figure().has_value(); }, "the photograph");
    drag(find<RegionPicker>(), Role::Probe, {20, 30}, {380, 420});
    press("OK");
    const Item drawn = *analysis().probe();
    EXPECT_NEAR(drawn.edits.region->centre.x, 200, 3);
    restart({saveProject("work.partface")});
    settle();
    EXPECT_EQ(*analysis().probe(), drawn);
}

TEST_F(Files, AProjectGivesTheSameScoresWhenItsImagesHaveMoved)
{
    openFolders();
    choose("Method", "mlerpm");
    type("features.contrast", "0.012");
    ASSERT_TRUE(analysis().modelIsStale());
    const auto before = scores().cells;
    const QString project = saveProject("work.partface");
    EXPECT_FALSE(window().isWindowModified());
    expectCandidates(commandLine({"identify", "--project", project}).front());

    ASSERT_TRUE(QDir(scratch.path()).mkdir("moved") && QDir(scratch.path()).rename("g", "moved/g"));
    restart({project});
    settle();
    EXPECT_TRUE(shows("missing: 9"));
    press("Locate");
    answerFile(scratch.filePath("moved"));
    EXPECT_EQ(scores().cells, before);
    EXPECT_TRUE(window().isWindowModified());
}

TEST_F(Files, AGalleryFileOpensWithoutItsPhotographsAndReportsOtherSettings)
{
    openFolders();
    const auto before = scores().cells;
    trigger("Enrolled Gallery");
    answerFile(scratch.filePath("people.pfgallery"));
    QDir(scratch.filePath("g")).removeRecursively();
    choose("Method", "erpm");
    trigger("Open Gallery File");
    answerFile(scratch.filePath("people.pfgallery"));
    EXPECT_EQ(scores().cells, before);
    EXPECT_FALSE(shows("other settings"));
    choose("Method", "erpm");
    EXPECT_TRUE(shows("The gallery file has other settings"));
    EXPECT_NE(scores().cells, before);
}

TEST_F(Files, OtherToolsScoresAndListsOfPairsOverlayOurs)
{
    openFolders();
    writeFile(scratch.filePath("deep.txt"), "1 0.1\n1 0.2\n1 0.15\n-1 0.8\n-1 0.9\n-1 0.7\n");
    trigger("A Score File");
    answerFile(scratch.filePath("deep.txt"));
    press("Distances");
    EXPECT_EQ(workspace().pinnedRuns().at(0)->summary->verification->auc.value, 1);

    writeFile(scratch.filePath("pairs.csv"), "p/p0/04.png,g/p0/01.png,1\np/p0/04.png,g/p1/01.png,0\n");
    trigger("A List of Pairs");
    answerFile(scratch.filePath("pairs.csv"));
    EXPECT_EQ(workspace().pinnedRuns().at(1)->summary->counts.mated, 1);
    EXPECT_EQ(find<MetricsTable>().model()->rowCount(), 3);

    trigger("Curves");
    answerFile(scratch.filePath("cmc.csv"), "CMC");
    EXPECT_TRUE(contents("cmc.csv").startsWith("run,rank"));
    trigger("Report of the Evaluation");
    answerFile(scratch.filePath("report.html"));
    EXPECT_TRUE(contents("report.html").contains("deep.txt"));
}

TEST_F(Files, APairExportsAndNoExportOverwritesAnInput)
{
    openFolders();
    trigger("Trace of This Pair");
    answerFile(scratch.filePath("trace"));
    EXPECT_TRUE(QJsonDocument::fromJson(contents("trace.json")).isObject());
    trigger("Report of This Pair");
    answerFile(scratch.filePath("pair"));
    EXPECT_TRUE(contents("pair.html").contains("04.png"));
    trigger("Animation of This Pair");
    answerFile(scratch.filePath("film"));
    EXPECT_TRUE(contents("film.gif").startsWith("GIF89a"));

    const QByteArray photograph = contents("g/p0/01.png");
    for (const char* item : {"Trace of This Pair", "Scores", "Enrolled Gallery", "Save Project As"}) {
        trigger(item);
        answerFile(scratch.filePath("g/p0/01.png"));
        EXPECT_EQ(contents("g/p0/01.png"), photograph) << item;
        EXPECT_TRUE(shows("one of the inputs")) << item;
    }
}

TEST_F(Files, TheFolderOfASplitGivesBothTheGalleryAndTheProbes)
{
    plantPeople(scratch, "study/gallery", 3, 0, 3);
    plantPeople(scratch, "study/probes", 3, 3, 5);
    drop({scratch.filePath("study")}, window());
    EXPECT_EQ(analysis().gallery()->people, QStringList({"p0", "p1", "p2"}));
    EXPECT_EQ(tileCount("Gallery"), 9);
    EXPECT_EQ(tileCount("Probes"), 6);
    EXPECT_EQ(workspace().document.undoStack()->count(), 1);
}

} // namespace
} // namespace partface::test
