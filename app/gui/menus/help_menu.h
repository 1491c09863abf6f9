#pragma once

#include <QMenu>

namespace partface {

/// The sheet of keys, and what the program is.
class HelpMenu : public QMenu {
    Q_OBJECT

public:
    explicit HelpMenu(QWidget* window);

private:
    void showKeys();
    void showAbout();
    /// Those of the menus are read from the menus, so the sheet cannot fall behind.
    QString keySheet() const;
};

} // namespace partface
