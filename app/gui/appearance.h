#pragma once

#include "app/language.h"

#include <QObject>
#include <QPalette>

class QMenu;

namespace partface {

/// The theme and the language of the whole program, as the user last chose them.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance();

    /// "light" or "dark"; anything else follows the system.
    void setTheme(const QString& name);
    /// "en", "de" or "zh_CN"; empty follows the system.
    void setLanguage(const QString& name);

    /// Adds a submenu for each.
    void addMenus(QMenu& menu);

signals:
    /// Widgets that exist keep their old words: build them again.
    void languageChanged();

private:
    void applyTheme() const;
    void applyLanguage();

    bool m_systemIsDark;
    Language m_language;
};

} // namespace partface
