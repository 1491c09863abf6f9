#include "core/dataset/load_face.h"
#include "tests/support/sample_faces.h"
#include "tests/widgets/planted.h"
#include "widgets/views/probe_editor.h"
#include "widgets/views/region_picker.h"

#include <QToolButton>

namespace partface::test {

/// The editor on a 92 x 112 face, answered as a window would: late, with the edits from before the drag.
class Editing : public testing::Test {
protected:
    Editing()
    {
        editor.setProbe(face, edits);
        present(editor, {520, 640});
        QObject::connect(&editor, &ProbeEditor::edited, [this](const Edits& next, bool finished) {
            edits = finished ? next : edits;
            ++(finished ? ends : updates);
            editor.setProbe(face, edits);
        });
    }

    FacePtr face = faceOf(samplePixels(0, 0));
    Edits edits;
    int updates = 0;
    int ends = 0;
    ProbeEditor editor;
    FigureView& view = *editor.view();
};

TEST_F(Editing, ACropIsDrawnMovedAndResized)
{
    dragBetween(view, Role::Probe, {22.5, 27.5}, {68.5, 83.5});
    EXPECT_GE(updates, 2);
    EXPECT_EQ(ends, 1);
    EXPECT_LT(cv::norm(edits.crop->centre - cv::Point2d(0.5, 0.5)), 0.005);
    EXPECT_NEAR(edits.crop->size.width, 0.5, 0.005);
    dragBetween(view, Role::Probe, {45, 60}, {54.2, 60});
    EXPECT_NEAR(edits.crop->centre.x, 0.6, 0.005);
    dragBetween(view, Role::Probe, {77.7, 83.5}, {77.7, 111.5});
    EXPECT_NEAR(edits.crop->size.height, 0.75, 0.01);
    QTest::keyClick(&view, Qt::Key_Delete);
    EXPECT_FALSE(edits.crop);
}

TEST_F(Editing, ATurnedBoxShowsThePartThatThePatchWillHold)
{
    dragBetween(view, Role::Probe, {35.5, 15.5}, {55.5, 95.5});
    dragBetween(view, Role::Probe, {45.5, 22}, {75.5, 25.5});
    EXPECT_NEAR(edits.crop->degrees, -45, 1.1);

    Cache cache;
    const FacePtr patch = loadFace({samplePath(0, 0), {}, edits}, cache);
    const cv::Point2d top = mapPoint(patch->toFile, {patch->grey.cols / 2.0, 12});
    const auto shade = [&] {
        return view.grab().toImage().pixelColor(pixelAt(view, Role::Probe, {top.x, top.y})).value();
    };
    const int inside = shade();
    editor.setProbe(face, {});
    EXPECT_GT(top.x, 60);
    EXPECT_EQ(shade(), inside);
}

TEST_F(Editing, CoversArePaintedPlacedAndCleared)
{
    editor.setTool(ProbeEditor::Tool::Paint);
    dragBetween(view, Role::Probe, {10, 10}, {45.5, 55.5});
    ASSERT_EQ(edits.covers.size(), 1);
    EXPECT_LT(cv::norm(edits.covers[0].stroke.back() - cv::Point2d(0.5, 0.5)), 0.005);

    editor.setTool(ProbeEditor::Tool::Sunglasses);
    clickAt(view, Role::Probe, {45.5, 27.5});
    clickAt(view, Role::Probe, {45.5, 83.5});
    ASSERT_EQ(edits.covers.size(), 2);
    EXPECT_EQ(edits.covers[1].shape, Cover::Shape::Sunglasses);
    EXPECT_NEAR(edits.covers[1].box.y + edits.covers[1].box.height / 2, 0.75, 0.005);

    QTest::mouseClick(editor.findChild<QToolButton*>("clear"), Qt::LeftButton);
    EXPECT_EQ(edits, Edits());
}

TEST_F(Editing, TheKeyboardPlacesMovesAndPaints)
{
    editor.setTool(ProbeEditor::Tool::Mask);
    QTest::keyClick(&view, Qt::Key_Return);
    const cv::Rect2d placed = edits.covers.at(0).box;
    QTest::keyClick(&view, Qt::Key_Up);
    EXPECT_NEAR(edits.covers[0].box.y, placed.y - 3.0 / 112, 1e-9);

    editor.setTool(ProbeEditor::Tool::Paint);
    QTest::keyClick(&view, Qt::Key_Left, Qt::ShiftModifier);
    QTest::keyClick(&view, Qt::Key_Left, Qt::ShiftModifier);
    ASSERT_EQ(edits.covers.size(), 2);
    EXPECT_EQ(edits.covers[1].stroke.size(), 3);
}

TEST(RegionPicker, AFaceIsClickedOrDrawnInTheFilesOwnPixels)
{
    const std::vector<cv::RotatedRect> found{{{1000, 1000}, {800, 800}, 0}, {{3000, 1500}, {400, 400}, 10}};
    QImage picture(400, 300, QImage::Format_RGB32);
    picture.fill(Qt::gray);
    RegionPicker picker;
    picker.setPhotograph(picture, {4000, 3000}, found);
    present(picker);
    std::vector<Region> chosen;
    QObject::connect(&picker, &RegionPicker::regionChosen, [&](const Region& region) { chosen.push_back(region); });

    clickAt(picker, Role::Probe, {3900, 100});
    clickAt(picker, Role::Probe, {3000, 1500});
    QTest::keyClick(&picker, Qt::Key_N);
    EXPECT_EQ(chosen, (std::vector{regionOf(found[1]), regionOf(found[0])}));
    dragBetween(picker, Role::Probe, {2500, 2800}, {1500, 2000});
    EXPECT_LT(cv::norm(chosen.back().centre - cv::Point2d(2000, 2400)), 8);
    EXPECT_NEAR(chosen.back().size.width, 1000, 8);
}

} // namespace partface::test
