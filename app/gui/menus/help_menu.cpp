#include "app/gui/menus/help_menu.h"

#include "core/base/version.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace partface {
namespace {

using KeyRows = std::vector<std::pair<QString, QString>>;

void collectKeys(const QMenu& menu, KeyRows& rows)
{
    for (const QAction* action : menu.actions()) {
        if (const QMenu* inner = action->menu()) {
            collectKeys(*inner, rows);
        } else if (!action->shortcut().isEmpty()) {
            rows.emplace_back(action->shortcut().toString(QKeySequence::NativeText), action->iconText().remove(u'…'));
        }
    }
}

QString keyTable(const QString& title, const KeyRows& rows)
{
    QString html = QStringLiteral("<h3>%1</h3><table>").arg(title.toHtmlEscaped());
    for (const auto& [keys, meaning] : rows) {
        html += QStringLiteral("<tr><td width=112><b>%1</b></td><td>%2</td></tr>")
                    .arg(keys.toHtmlEscaped(), meaning.toHtmlEscaped());
    }
    return rows.empty() ? QString() : html + QStringLiteral("</table>");
}

} // namespace

HelpMenu::HelpMenu(QWidget* window) : QMenu(tr("&Help"), window)
{
    addAction(tr("&Keyboard Shortcuts"), QKeySequence(Qt::Key_F1), this, &HelpMenu::showKeys);
    addAction(tr("&About partface"), this, &HelpMenu::showAbout);
}

void HelpMenu::showKeys()
{
    auto* dialog = new QDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Keyboard shortcuts"));
    auto* sheet = new QTextBrowser;
    sheet->setAccessibleName(dialog->windowTitle());
    sheet->setHtml(keySheet());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(sheet);
    column->addWidget(buttons);
    dialog->resize(1040, 500);
    dialog->open();
}

void HelpMenu::showAbout()
{
    auto* box = new QMessageBox(parentWidget());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("About partface"));
    box->setIconPixmap(windowIcon().pixmap(64));
    box->setText(tr("partface %1 shows why a partial or covered face does or does not match.").arg(version()));
    box->setInformativeText(
        tr("It is a research tool: its scores alone are no ground for a decision about a person.\n\n"
           "The sample faces are from AT&T Laboratories Cambridge. The program is free software "
           "under the GNU General Public License, version 3 or later."));
    box->open();
}

QString HelpMenu::keySheet() const
{
    std::array<QString, 3> columns;
    for (int index = 0; const QAction* title : parentWidget()->findChild<QMenuBar*>()->actions()) {
        KeyRows rows;
        collectKeys(*title->menu(), rows);
        columns[index++ < 2 ? 0 : 1] += keyTable(title->iconText(), rows);
    }
    columns[2] = keyTable(tr("In a picture or plot"), {{tr("Arrows"), tr("Move the pick, cursor or threshold")},
                                                       {tr("Enter"), tr("Open or adopt the pick")},
                                                       {tr("Esc"), tr("Drop the pick")},
                                                       {"+  −  0", tr("Zoom in, out, to fit")},
                                                       {"K  O  R", tr("Kept, outlier, rejected pairs")},
                                                       {"B", tr("Swipe, blend or blink")},
                                                       {"N", tr("Next landmark, cover or face")},
                                                       {"[  ]", tr("Turn")}}) +
                 keyTable(tr("Playback"), {{tr("Space"), tr("Play or pause")},
                                           {",  .", tr("Step back, forward")},
                                           {tr("Home  End"), tr("First, last step")},
                                           {"L", tr("Loop")},
                                           {"F", tr("Full screen")}});
    return QStringLiteral("<table width=100% cellpadding=8><tr><td>%1</td><td>%2</td><td>%3</td></tr></table>")
        .arg(columns[0], columns[1], columns[2]);
}

} // namespace partface
