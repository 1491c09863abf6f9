#include "tests/app/driver/driver.h"

#include "widgets/controls/tile_list.h"
#include "widgets/views/figure_view.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>
#include <QTest>

namespace partface::test {
namespace {

[[noreturn]] void missing(const QString& what)
{
    throw std::runtime_error("Not to be had: " + what.toStdString());
}

QPoint placeIn(const FigureView& view, Role role, QPointF point)
{
    const std::optional<QPointF> position = view.positionOf(role, point);
    if (!position) {
        missing("that pane of " + view.accessibleName());
    }
    return position->toPoint();
}

} // namespace

Driver::Driver(qsizetype cacheBytes) : m_cacheBytes(cacheBytes)
{
    QApplication::setOrganizationName("partface-test");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    // Qt's file dialog keeps its own history, in the native format.
    for (const auto format : {QSettings::IniFormat, QSettings::NativeFormat}) {
        QSettings::setPath(format, QSettings::UserScope, m_home.path());
    }
    QSettings().setValue("language", "en");
    restart();
    window().resetLayout(); // The offscreen platform's screen was too small for the panels.
}

void Driver::restart(const QStringList& paths)
{
    m_workbench.reset();
    m_workbench = std::make_unique<Workbench>(recoveryFolder(), paths, m_cacheBytes);
    window().resize(1366, 740);

    window().activateWindow();
}

void Driver::waitUntil(const std::function<bool()>& holds, const QString& what)
{
    // The limit only turns a hang into a failure.
    if (!QTest::qWaitFor(holds, 600'000)) {
        missing(what);
    }
}

void Driver::settle()
{
    int quiet = 0;
    waitUntil(
        [&] {
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            quiet = workspace().activity.busy() ? 0 : quiet + 1;
            return quiet > 2;
        },
        "the end of every job");
}

QWidget& Driver::front()
{
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog ? *dialog : window();
}

bool Driver::shows(const QString& text)
{
    return std::ranges::any_of(front().findChildren<QWidget*>(), [&](const QWidget* widget) {
        return widget->isVisible() && widget->property("text").toString().contains(text);
    });
}

void Driver::press(const QString& text)
{
    for (QAbstractButton* button : front().findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() && button->text().remove(u'&').startsWith(text)) {
            QTest::mouseClick(button, Qt::LeftButton);
            settle();
            return;
        }
    }
    missing(text);
}

void Driver::trigger(const QString& text)
{
    for (const QMenu* menu : window().findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->isEnabled() && !action->menu() && action->text().remove(u'&').startsWith(text)) {
                action->trigger();
                settle();
                return;
            }
        }
    }
    missing(text);
}

void Driver::showPage(const QString& title)
{
    auto& tabs = find<QTabBar>();
    for (int index = 0; index < tabs.count(); ++index) {
        if (tabs.tabText(index) == title) {
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
            settle();
            return;
        }
    }
    missing(title);
}

void Driver::choose(const QString& comboBox, const QString& text)
{
    auto& box = find<QComboBox>(comboBox);
    const int index = std::max(box.findData(text), box.findText(text, Qt::MatchContains));
    if (index < 0) {
        missing(text);
    }
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(box.findData(text) >= 0 ? box.findData(text) : index, 0));
    key(*box.view(), Qt::Key_Return);
}

void Driver::type(const QString& parameter, const QString& text)
{
    auto* field = window().findChild<QWidget*>(parameter)->findChild<QLineEdit*>();
    field->selectAll();
    QTest::keyClicks(field, text);
    key(*field, Qt::Key_Return);
}

void Driver::key(QWidget& widget, Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(&widget, key, modifiers);
    settle();
}

void Driver::clickTile(const QString& list, int row)
{
    auto& tiles = find<TileList>(list);
    const QModelIndex index = tiles.tiles().index(row);
    if (!index.isValid()) {
        missing("that row of " + list);
    }
    tiles.scrollTo(index);
    tiles.setFocus();
    QTest::mouseClick(tiles.viewport(), Qt::LeftButton, {}, tiles.visualRect(index).center());
    settle();
}

void Driver::click(FigureView& view, Role role, QPointF point)
{
    QTest::mouseClick(&view, Qt::LeftButton, {}, placeIn(view, role, point));
    settle();
}

void Driver::drag(FigureView& view, Role role, QPointF from, QPointF to)
{
    drag(view, placeIn(view, role, from), placeIn(view, role, to));
}

void Driver::drag(QWidget& widget, QPoint from, QPoint to)
{
    constexpr int steps = 5;
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    for (int step = 1; step <= steps; ++step) {
        QTest::mouseMove(&widget, from + (to - from) * step / steps);
        QApplication::processEvents();
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
    settle();
}

void Driver::drop(const QStringList& paths, QWidget& target)
{
    QMimeData data;
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
    data.setUrls(urls);
    const QPoint place = target.mapTo(&window(), target.rect().center());
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window(), &enter);
    QApplication::sendEvent(&window(), &release);
    settle();
}

void Driver::answerFile(const QString& path, const QString& filter)
{
    if (!qobject_cast<QFileDialog*>(&front())) {
        missing("a file dialog");
    }
    static_cast<QFileDialog&>(front()).setOption(QFileDialog::DontConfirmOverwrite);
    if (!filter.isEmpty()) {
        choose("fileTypeCombo", filter);
    }
    find<QLineEdit>("fileNameEdit").setText(path);
    static_cast<QDialog&>(front()).accept();
    settle();
}

void Driver::answerText(const QString& text)
{
    find<QLineEdit>().setText(text);
    press("OK");
}

int runProgram(int argc, char** argv, const std::function<void(const QStringList&)>& run)
{
    const QApplication application(argc, argv);
    try {
        run(QApplication::arguments());
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    return 0;
}

} // namespace partface::test
