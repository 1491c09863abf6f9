#pragma once

#include <QMenu>

namespace partface {

/// The sheets of words and of keys, and what the program is.
class HelpMenu : public QMenu {
    Q_OBJECT

public:
    explicit HelpMenu(QWidget* window);

private:
    void showSheet(const QString& title, const QString& html, QSize size);
    void showAbout();
    /// Those of the menus are read from the menus, so the sheet cannot fall behind.
    QString keySheet() const;
    static QString glossary();
};

} // namespace partface
