#include "core/methods/table.h"
#include "tests/app/gui/window_fixture.h"
#include "tests/support/sample_faces.h"
#include "widgets/controls/segments.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QPixmapCache>
#include <QTabBar>
#include <QTest>
#include <QTimer>

#include <random>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace partface::test {
namespace {

/// Clicks, drags, types and picks menu items at random, seldom waiting for a result.
class RandomActions : public Window {
protected:
    static constexpr int cacheMebibytes = 8;

    RandomActions() : Window(qsizetype(cacheMebibytes) << 20)
    {
        // A button's menu keeps the click from returning until it is closed.
        m_menuCloser.callOnTimeout([] {
            if (QWidget* menu = QApplication::activePopupWidget()) {
                menu->close();
            }
        });
        m_menuCloser.start(20);
    }

    int below(qsizetype count) { return static_cast<int>(m_random() % static_cast<unsigned>(count)); }
    QPoint pointIn(const QWidget& widget) { return {below(widget.width() + 1), below(widget.height() + 1)}; }

    void act()
    {
        if (auto* chooser = qobject_cast<QFileDialog*>(&front())) {
            chooser->reject();
        } else if (auto* dialog = qobject_cast<QDialog*>(&front())) {
            // Enter would save, so a dialog is answered only when it is a question or a preview.
            dialog->inherits("partface::ExportDialog") || below(2) == 0 ? dialog->reject() : dialog->accept();
        } else if (const int kind = below(100); kind < 20) {
            pickMenuItem();
        } else if (kind < 21) {
            window().open({folder}, below(2) == 0 ? Side::Gallery : Side::Probes);
        } else if (kind < 23 && (state().probes->size() < 3 || state().gallery->size() < 4)) {
            useSmallSet(false);
        } else {
            useWidget();
        }
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void useSmallSet(bool wait)
    {
        workspace().document.reset(State::of({.gallery = sampleItems(3, 0, 2), .probes = sampleItems(3, 3, 4)}));
        if (wait) {
            settle();
        }
    }

    /// The same project and pictures every time, with nothing at work and nothing left in a cache, so that two
    /// readings of the heap can be compared.
    void comeToRest()
    {
        while (auto* dialog = qobject_cast<QDialog*>(&front())) {
            dialog->reject();
        }
        workspace().activity.cancel();
        useSmallSet(true);
        // Each section of a page keeps its last figures until it is shown again.
        auto& tabs = find<QTabBar>();
        const int shown = tabs.currentIndex();
        for (int page = 1; page <= tabs.count(); ++page) {
            tabs.setCurrentIndex((shown + page) % tabs.count());
            settle();
            for (Segments* sections : window().centralWidget()->findChildren<Segments*>()) {
                for (QAbstractButton* section :
                     sections->findChildren<QAbstractButton*>() + QList{sections->button(0)}) {
                    if (section && section->isVisible()) {
                        section->click();
                        settle();
                    }
                }
            }
        }
        waitUntil(
            [&] {
                QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                return !workspace().recovery.busy() && !workspace().thumbnails.busy() &&
                       workspace().activity.children().isEmpty();
            },
            "the end of the work in the background");
        for (int filler = 0; filler < cacheMebibytes; ++filler) {
            workspace().pipeline->face({.path = samplePath(filler, 9), .edits = {.resize = cv::Size(1024, 1024)}});
        }
        QPixmapCache::clear();
        QApplication::clipboard()->clear();
    }

    QString folder = plantPeople(scratch, "g", 3, 4, 6);

private:
    void pickMenuItem()
    {
        QList<QAction*> items;
        for (const QMenu* menu : window().findChildren<QMenu*>()) {
            items << menu->actions();
        }
        // The whole sample and a rebuilt window have their own tests, and would take most of the time.
        items.removeIf([](const QAction* item) {
            return item->menu() || item->isSeparator() || item->actionGroup() || item->text() == "&Quit" ||
                   item->text() == "Open the Samp&le";
        });
        items[below(items.size())]->trigger();
    }

    void useWidget()
    {
        QWidgetList widgets = (below(2) == 0 ? window().centralWidget() : &window())->findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* widget) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            return !widget->isVisible() || !widget->isEnabled() || !(widget->focusPolicy() & Qt::TabFocus) ||
                   (button && button->text() == "Compare with");
        });
        QWidget* widget = widgets[below(widgets.size())];
        const auto* area = qobject_cast<QAbstractScrollArea*>(widget);
        const QPointer<QWidget> surface = area ? area->viewport() : widget;
        if (auto* box = qobject_cast<QComboBox*>(widget)) {
            QTest::keyClick(box, below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
        } else if (below(3) == 0) {
            constexpr std::array keys{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,   Qt::Key_Down,
                                      Qt::Key_Return, Qt::Key_Escape, Qt::Key_Home, Qt::Key_End,
                                      Qt::Key_Plus,   Qt::Key_N,      Qt::Key_B,    Qt::Key_1};
            widget->setFocus();
            QTest::keyClick(widget, keys[below(keys.size())]);
        } else {
            QPoint point = pointIn(*surface);
            QTest::mousePress(surface, Qt::LeftButton, {}, point);
            for (int moves = below(2) * 2; moves > 0 && surface; --moves) {
                point = pointIn(*surface);
                QTest::mouseMove(surface, point);
                QApplication::processEvents();
            }
            QTest::mouseRelease(surface ? surface.data() : &window(), Qt::LeftButton, {}, point);
        }
    }

    QTimer m_menuCloser;
    std::mt19937 m_random{static_cast<unsigned>(qEnvironmentVariableIntValue("PARTFACE_TEST_SEED"))};
};

/// Zero where the allocator does not tell, as under a sanitizer, which looks for leaks itself.
qint64 bytesInUse()
{
#ifdef __GLIBC__
    return static_cast<qint64>(mallinfo2().uordblks + mallinfo2().hblkhd);
#else
    return 0;
#endif
}

TEST_F(RandomActions, LeaveTheWindowRightAndNoLarger)
{
    constexpr int stretch = 100;
    const int actions = qEnvironmentVariable("PARTFACE_TEST_ACTIONS", "2000").toInt();
    comeToRest();
    const qsizetype widgets = QApplication::allWidgets().size();
    const ScoreMatrix expected = scores();
    std::vector<qint64> bytes;
    for (int step = 1; step <= actions; ++step) {
        act();
        if (step % 4 == 0) {
            std::ignore =
                QTest::qWaitFor([&] { return analysis().comparisonIsFresh() || !workspace().activity.busy(); }, 20);
        }
        if (step % stretch == 0) {
            comeToRest();
            bytes.push_back(bytesInUse());
        }
    }
    EXPECT_EQ(scores(), expected);
    // Qt makes a few widgets on first use.
    EXPECT_LT(QApplication::allWidgets().size(), widgets + 40);

    // Some things are made once and kept, such as glyphs and a face detector for each thread; they show as steps.
    // A leak shows in most stretches, and so in their median.
    RecordProperty("bytesInUse", testing::PrintToString(bytes));
    std::vector<qint64> growth;
    std::transform(bytes.begin() + 1, bytes.end(), bytes.begin(), std::back_inserter(growth), std::minus());
    std::ranges::sort(growth);
    EXPECT_LT(growth.at(growth.size() / 2), 4000 * stretch) << testing::PrintToString(bytes);
    // A large and rare one shows in the floors of the two halves.
    const auto middle = bytes.begin() + std::ssize(bytes) / 2;
    EXPECT_LT(*std::min_element(bytes.end() - 3, bytes.end()) - *std::min_element(middle - 1, middle + 2), 12 << 20);
}

} // namespace
} // namespace partface::test
