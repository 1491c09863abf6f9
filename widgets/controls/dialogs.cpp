#include "widgets/controls/dialogs.h"

#include "core/base/text.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace partface {
namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, QFileDialog::FileMode mode, const QString& filter)
{
    auto* dialog = new QFileDialog(parent, title, QSettings().value("lastFolder").toString(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, dialog, [](const QStringList& paths) {
        QSettings().setValue("lastFolder", QFileInfo(paths.value(0)).absolutePath());
    });
    return dialog;
}

/// The answer is passed on once the dialog has gone, so that it may open another.
void openForOne(QFileDialog* dialog, const std::function<void(const QString&)>& chosen)
{
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parent(), chosen, Qt::QueuedConnection);
    dialog->open();
}

} // namespace

void askFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& chosen)
{
    openForOne(makeFileDialog(parent, title, QFileDialog::Directory, {}), chosen);
}

void askFile(QWidget* parent, const QString& title, const QString& filter,
             const std::function<void(const QString&)>& chosen)
{
    openForOne(makeFileDialog(parent, title, QFileDialog::ExistingFile, filter + ";;" + Text::tr("All files (*)")),
               chosen);
}

void askFiles(QWidget* parent, const QString& title, const QString& filter,
              const std::function<void(const QStringList&)>& chosen)
{
    QFileDialog* dialog =
        makeFileDialog(parent, title, QFileDialog::ExistingFiles, filter + ";;" + Text::tr("All files (*)"));
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, chosen, Qt::QueuedConnection);
    dialog->open();
}

void askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                 const std::function<void(const QString&, int filter)>& chosen)
{
    QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::AnyFile, filters.join(";;"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const auto filter = std::make_shared<int>(0);
    const auto useFilter = [dialog, filters, filter](const QString& picked) {
        *filter = std::max(0, static_cast<int>(filters.indexOf(picked)));
        dialog->setDefaultSuffix(picked.section(u'.', -1).chopped(1));
    };
    useFilter(filters.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useFilter);
    dialog->selectFile(name);
    openForOne(dialog, [chosen, filter](const QString& path) { chosen(path, *filter); });
}

void askText(QWidget* parent, const QString& title, const QString& label, const QString& text,
             const QStringList& offers, const std::function<void(const QString&)>& chosen)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    if (!offers.isEmpty()) {
        dialog->setComboBoxEditable(true);
        dialog->setComboBoxItems(offers);
    }
    dialog->setTextValue(text);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, chosen, Qt::QueuedConnection);
    dialog->open();
}

void askQuestion(QWidget* parent, const QString& question, const QString& explanation,
                 const std::vector<Answer>& answers, const QString& refusal)
{
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);

    box->setTextFormat(Qt::PlainText);
    box->setText(question + QStringLiteral("\n\n") + explanation);
    for (const Answer& answer : answers) {
        const bool first = &answer == &answers.front();
        QPushButton* button =
            box->addButton(answer.text, first ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
        QObject::connect(button, &QPushButton::clicked, parent, answer.chosen, Qt::QueuedConnection);
        if (first) {
            box->setDefaultButton(button);
        }
    }
    box->setEscapeButton(refusal.isEmpty() ? box->addButton(QMessageBox::Cancel)
                                           : box->addButton(refusal, QMessageBox::RejectRole));
    box->open();
}

} // namespace partface
