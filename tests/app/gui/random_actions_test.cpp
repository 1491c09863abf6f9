#include "core/methods/table.h"
#include "tests/app/gui/window_fixture.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QTabBar>
#include <QTest>

#include <random>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace partface::test {
namespace {

/// Clicks, drags, types and picks menu items at random, seldom waiting for a result.
class RandomActions : public Window {
protected:
    /// The cache is small, so that what it holds is not taken for growth.
    RandomActions() : Window(qsizetype(3) << 20) {}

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

    std::mt19937 m_random{static_cast<unsigned>(qEnvironmentVariableIntValue("PARTFACE_TEST_SEED"))};
};

/// Zero where the allocator does not tell, as under a sanitizer, which looks for leaks itself.
std::size_t bytesInUse()
{
#ifdef __GLIBC__
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#else
    return 0;
#endif
}

TEST_F(RandomActions, TwoThousandLeaveTheWindowRightAndNoLarger)
{
    const auto tidy = [&] {
        while (auto* dialog = qobject_cast<QDialog*>(&front())) {
            dialog->reject();
        }
        workspace().activity.cancel();
        useSmallSet(true);
        return std::pair{bytesInUse(), QApplication::allWidgets().size()};
    };
    const qsizetype widgets = tidy().second;
    const ScoreMatrix expected = scores();
    std::vector<std::size_t> bytes;
    for (int step = 1; step <= 2000; ++step) {
        act();
        if (step % 4 == 0) {
            std::ignore =
                QTest::qWaitFor([&] { return analysis().comparisonIsFresh() || !workspace().activity.busy(); }, 20);
        }
        if (step % 250 == 0) {
            bytes.push_back(tidy().first);
        }
    }
    EXPECT_EQ(scores(), expected);
    RecordProperty("bytesInUse", testing::PrintToString(bytes));
    // Cancelled work that is still winding down lifts single readings, so the floors of the two ends are compared.
    // Even those wander by some 30 MB either way. Qt makes a few widgets on first use.
    EXPECT_LT(std::min({bytes[5], bytes[6], bytes[7]}),
              std::min({bytes[1], bytes[2], bytes[3]}) + (std::size_t(48) << 20));
    EXPECT_LT(tidy().second, widgets + 40);
}

} // namespace
} // namespace partface::test
