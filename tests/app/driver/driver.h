#pragma once

#include "app/gui/workbench.h"
#include "widgets/figures/figure.h"

#include <QApplication>
#include <QTemporaryDir>

namespace partface {
class FigureView;
} // namespace partface

namespace partface::test {

/// Works the real window as a user does, with settings and recovery files of its own. Each step waits for the results
/// that it starts, and throws when what it needs is not on screen.
class Driver {
public:
    explicit Driver(qsizetype cacheBytes = Cache::defaultBytes);

    /// Ends the program and starts it again, with the same settings.
    void restart(const QStringList& paths = {});
    QString recoveryFolder() const { return m_home.filePath("recovery"); }

    Workbench& workbench() { return *m_workbench; }
    Workspace& workspace() { return m_workbench->workspace(); }
    MainWindow& window() { return m_workbench->window(); }
    Analysis& analysis() { return workspace().analysis; }
    const State& state() { return workspace().state(); }

    static void waitUntil(const std::function<bool()>& holds, const QString& what);
    void settle();

    /// The visible widget with this object name or accessible name, in the open dialog or else in the window.
    template <class Widget>
    Widget& find(const QString& name = {})
    {
        for (Widget* widget : front().findChildren<Widget*>()) {
            if (widget->isVisible() &&
                (name.isEmpty() || widget->objectName() == name || widget->accessibleName() == name)) {
                return *widget;
            }
        }
        throw std::runtime_error(std::string("Not on screen: ") + Widget::staticMetaObject.className() + ' ' +
                                 name.toStdString());
    }
    QWidget& front();
    /// Whether some visible label or button holds this text.
    bool shows(const QString& text);

    /// The button whose text starts so.
    void press(const QString& text);
    /// A menu's item, by the start of its text.
    void trigger(const QString& text);
    void showPage(const QString& title);
    void choose(const QString& comboBox, const QString& text);
    void type(const QString& parameter, const QString& text);
    void key(QWidget& widget, Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void clickTile(const QString& list, int row);
    void click(FigureView& view, Role role, QPointF point);
    void drag(FigureView& view, Role role, QPointF from, QPointF to);
    void drag(QWidget& widget, QPoint from, QPoint to);
    void drop(const QStringList& paths, QWidget& target);
    void answerFile(const QString& path, const QString& filter = {});
    void answerText(const QString& text);

private:
    QTemporaryDir m_home;
    qsizetype m_cacheBytes;
    std::unique_ptr<Workbench> m_workbench;
};

/// The main() of a program that works the window.
int runProgram(int argc, char** argv, const std::function<void(const QStringList&)>& run);

} // namespace partface::test
