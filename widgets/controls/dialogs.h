#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// Questions that return at once and call back with the answer, so that no second event loop ever runs.
// File dialogs start in the folder that was last used.
namespace partface {

void askFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& chosen);
void askFile(QWidget* parent, const QString& title, const QString& filter,
             const std::function<void(const QString&)>& chosen);
void askFiles(QWidget* parent, const QString& title, const QString& filter,
              const std::function<void(const QStringList&)>& chosen);

/// Each filter is as "Words (*.ending)"; a name with no ending takes the chosen filter's, whose index is passed on.
void askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                 const std::function<void(const QString&, int filter)>& chosen);

/// One line of text, with `offers` to pick from.
void askText(QWidget* parent, const QString& title, const QString& label, const QString& text,
             const QStringList& offers, const std::function<void(const QString&)>& chosen);

struct Answer {
    QString text;
    std::function<void()> chosen;
};

/// The first answer is the default. There is always a button to cancel, named `refusal` if that is given.
void askQuestion(QWidget* parent, const QString& question, const QString& explanation,
                 const std::vector<Answer>& answers, const QString& refusal = {});

} // namespace partface
