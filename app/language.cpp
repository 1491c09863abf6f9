#include "app/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace partface {

void Language::choose(const QString& name)
{
    const QLocale locale = name.isEmpty() ? QLocale::system() : QLocale(name);
    QLocale::setDefault(locale);
    QCoreApplication::removeTranslator(&m_ours);
    QCoreApplication::removeTranslator(&m_qts);
    // English has no file, so a user who lists it first must not be given their second language.
    const QLocale preferred(locale.uiLanguages().value(0));
    if (!m_ours.load(preferred, "partface", "_", ":/i18n")) {
        return;
    }
    QCoreApplication::installTranslator(&m_ours);
    if (m_qts.load(preferred, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&m_qts);
    }
}

} // namespace partface
