#pragma once

#include <QTranslator>

namespace partface {

/// The language of a program's words and shown numbers. The words are translated for as long as this lives.
class Language {
public:
    /// "en", "de" or "zh_CN"; empty follows the system. A language with no translation gives English words.
    void choose(const QString& name);

private:
    QTranslator m_ours;
    QTranslator m_qts;
};

} // namespace partface
