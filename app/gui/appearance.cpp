#include "app/gui/appearance.h"

#include "widgets/controls/flat_style.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>
#include <QToolTip>

namespace partface {
namespace {

QPalette paletteOf(bool dark)
{
    const auto pick = [dark](QRgb light, QRgb other) { return QColor(dark ? other : light); };
    const QColor window = pick(0xf1f2f4, 0x2a2d32);
    const QColor text = pick(0x1c1f23, 0xe4e6ea);
    const QColor base = pick(0xffffff, 0x1d1f23);
    QPalette palette(pick(0xf6f7f8, 0x3a3e45), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0x9aa0a8, 0x757b85));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, pick(0xeceef1, 0x30343a));
    palette.setColor(QPalette::Mid, pick(0xc8ccd2, 0x4a4f57));
    palette.setColor(QPalette::PlaceholderText, pick(0x5d646e, 0xa0a7b1));
    palette.setColor(QPalette::Highlight, pick(0x0072b2, 0x3d9bd6));
    palette.setColor(QPalette::HighlightedText, pick(0xffffff, 0x0d1117));
    palette.setColor(QPalette::Link, palette.highlight().color());
    return palette;
}

void addChoices(QMenu* menu, const QString& setting, const std::vector<std::pair<QString, QString>>& choices,
                const std::function<void(const QString&)>& choose)
{
    auto* group = new QActionGroup(menu);
    for (const auto& choice : choices) {
        QAction* action =
            group->addAction(menu->addAction(choice.second, [choose, name = choice.first] { choose(name); }));
        action->setCheckable(true);
        action->setChecked(QSettings().value(setting).toString() == choice.first);
    }
}

} // namespace

Appearance::Appearance() : m_systemIsDark(QApplication::palette().window().color().lightness() < 128)
{
    QApplication::setStyle(new FlatStyle);
    applyTheme();
    applyLanguage();
}

void Appearance::setTheme(const QString& name)
{
    QSettings().setValue("theme", name);
    applyTheme();
}

void Appearance::setLanguage(const QString& name)
{
    QSettings().setValue("language", name);
    applyLanguage();
    emit languageChanged();
}

void Appearance::addMenus(QMenu& menu)
{
    addChoices(menu.addMenu(tr("&Theme")), "theme",
               {{"", tr("&System Default")}, {"light", tr("&Light")}, {"dark", tr("&Dark")}},
               [this](const QString& name) { setTheme(name); });
    addChoices(menu.addMenu(tr("&Language")), "language",
               {{"", tr("&System Default")},
                {"en", "English"},
                {"de", "Deutsch (maschinell übersetzt)"},
                {"zh_CN", "简体中文（机器翻译）"}},
               [this](const QString& name) { setLanguage(name); });
}

void Appearance::applyTheme() const
{
    const QString name = QSettings().value("theme").toString();
    const QPalette palette = paletteOf(name == "dark" || (name != "light" && m_systemIsDark));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void Appearance::applyLanguage()
{
    m_language.choose(QSettings().value("language").toString());
}

} // namespace partface
