#include "app/gui/menus/help_menu.h"

#include "core/base/version.h"
#include "widgets/controls/labels.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace partface {
namespace {

using HelpRows = std::vector<std::pair<QString, QString>>;

void collectKeys(const QMenu& menu, HelpRows& rows)
{
    for (const QAction* action : menu.actions()) {
        if (const QMenu* inner = action->menu()) {
            collectKeys(*inner, rows);
        } else if (!action->shortcut().isEmpty()) {
            rows.emplace_back(action->shortcut().toString(QKeySequence::NativeText), action->iconText().remove(u'…'));
        }
    }
}

QString helpTable(const QString& title, const HelpRows& rows)
{
    QString html = QStringLiteral("<h3>%1</h3><table>").arg(title.toHtmlEscaped());
    for (const auto& [keys, meaning] : rows) {
        html += QStringLiteral("<tr><td style='white-space:pre; padding-right:14px'><b>%1</b></td><td>%2</td></tr>")
                    .arg(keys.toHtmlEscaped(), meaning.toHtmlEscaped());
    }
    return rows.empty() ? QString() : html + QStringLiteral("</table>");
}

} // namespace

HelpMenu::HelpMenu(QWidget* window) : QMenu(tr("&Help"), window)
{
    addAction(tr("&Glossary"), this, [this] { showSheet(tr("Glossary"), glossary(), {860, 480}); });
    addAction(tr("&Keyboard Shortcuts"), QKeySequence(Qt::Key_F1), this, [this] {
        showSheet(tr("Keyboard shortcuts"), keySheet(), {1040, 500});
    });
    addAction(tr("&About partface"), this, &HelpMenu::showAbout);
}

void HelpMenu::showSheet(const QString& title, const QString& html, QSize size)
{
    auto* dialog = new QDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* sheet = new QTextBrowser;
    sheet->setAccessibleName(dialog->windowTitle());
    sheet->setHtml(html);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(sheet);
    column->addWidget(buttons);
    dialog->resize(size);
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

QString HelpMenu::glossary()
{
    return helpTable(
               tr("Matching"),
               {{tr("Gallery"), tr("The photographs of known people.")},
                {tr("Probe"),
                 tr("A face to look for among them. Its true person is known from its folder or its name.")},
                {tr("Distance"), tr("How unlike two faces are. Lower is closer, and each method has its own scale.")},
                {tr("Rank"), tr("The true person's place among the candidates. A probe fails when it is not 1.")},
                {tr("Threshold"), tr("The largest distance that is named as a match.")},
                {tr("Keypoint"), tr("A spot on a face, with a description of what lies round it.")},
                {tr("Cell"),
                 tr("A small square of the face that is compared by itself, so that a cover spoils only some.")},
                {tr("Warp"), tr("The turn, scale and bend that lay the probe on the gallery face.")},
                {tr("Annealing"),
                 tr("Finding the warp and the pairs together: loosely at first, and ever more firmly.")},
                {"MLERPM", tr("Metric learned extended robust point matching, the method of Weng and others.")}}) +
           helpTable(
               tr("Evaluation"),
               {{"FMR", tr("False match rate: the share of pairs of different people that the threshold accepts.")},
                {"FNMR", tr("False non-match rate: the share of pairs of the same person that it rejects.")},
                {"EER", tr("Equal error rate: where false matches and false non-matches are equally likely.")},
                {"ROC, DET", tr("The two rates against each other as the threshold moves.")},
                {"CMC", tr("The share of probes whose true person is at each rank or better.")},
                {"FPIR, FNIR", tr("In a search that includes strangers: the share of them who are named, and of known "
                                  "people who are missed.")},
                {tr("Pinned run"), tr("An evaluation that is kept, to see whether a change helps.")},
                {tr("Stale"), tr("From older settings or images.")}});
}

QString HelpMenu::keySheet() const
{
    std::array<QString, 3> columns;
    for (int index = 0; const QAction* title : parentWidget()->findChild<QMenuBar*>()->actions()) {
        HelpRows rows;
        collectKeys(*title->menu(), rows);
        columns[index++ < 2 ? 0 : 1] += helpTable(withoutMnemonic(title->text()), rows);
    }
    columns[2] = helpTable(tr("In a picture or plot"), {{tr("Arrows"), tr("Move the pick, cursor or threshold")},
                                                        {tr("Enter"), tr("Open or adopt the pick")},
                                                        {tr("Esc"), tr("Drop the pick")},
                                                        {"+  −  0", tr("Zoom in, out, to fit")},
                                                        {"K  O  R", tr("Kept, outlier, rejected pairs")},
                                                        {"B", tr("Swipe, blend or blink")},
                                                        {"N", tr("Next landmark, cover or face")},
                                                        {"[  ]", tr("Turn")}}) +
                 helpTable(tr("Playback"), {{tr("Space"), tr("Play or pause")},
                                            {",  .", tr("Step back, forward")},
                                            {tr("Home  End"), tr("First, last step")},
                                            {"L", tr("Loop")},
                                            {"F", tr("Full screen")}});
    return QStringLiteral("<table width=100% cellpadding=8><tr><td>%1</td><td>%2</td><td>%3</td></tr></table>")
        .arg(columns[0], columns[1], columns[2]);
}

} // namespace partface
