#include "app/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <gtest/gtest.h>

namespace partface {
namespace {

struct Message {
    QString context;
    QString source;
    QString translation; ///< Empty while it is unfinished.
};

/// The messages of a catalogue after lupdate has brought a copy of it up to date with the sources.
std::vector<Message> updatedMessages(const QFileInfo& catalogue)
{
    const QTemporaryDir scratch;
    QFile copy(scratch.filePath(catalogue.fileName()));
    EXPECT_TRUE(QFile::copy(catalogue.filePath(), copy.fileName()));
    QProcess lupdate;
    lupdate.setWorkingDirectory(PARTFACE_SOURCE);
    lupdate.start(PARTFACE_LUPDATE, {"-I", ".", "app", "core", "widgets", "-no-obsolete", "-ts", copy.fileName()});
    EXPECT_TRUE(lupdate.waitForFinished(-1));
    EXPECT_EQ(lupdate.exitCode(), 0);
    // Its warnings are of strings that it files under another context than the running program asks for.
    const QString warnings = lupdate.readAllStandardError();
    EXPECT_FALSE(warnings.contains("lacks Q_OBJECT") || warnings.contains("without context")) << qPrintable(warnings);

    EXPECT_TRUE(copy.open(QIODevice::ReadOnly));
    std::vector<Message> messages;
    Message message;
    for (QXmlStreamReader xml(&copy); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            message.context = xml.readElementText();
        } else if (xml.name() == u"source") {
            message.source = xml.readElementText();
        } else if (xml.name() == u"translation") {
            message.translation = xml.attributes().hasAttribute("type") ? QString() : xml.readElementText();
            messages.push_back(message);
        }
    }
    return messages;
}

/// What a translation must keep: placeholders, file patterns, option names and the & of a mnemonic.
std::string fixedParts(const QString& text)
{
    static const QRegularExpression part(R"(%L?\d+|\*\.[a-z]+|--[a-z][a-z-]*|&)");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        parts << match.captured();
    }
    parts.sort();
    return parts.join(' ').toStdString();
}

TEST(Translations, EveryStringIsTranslatedInEveryLanguage)
{
    int argc = 0;
    const QCoreApplication application(argc, nullptr);
    const QFileInfoList catalogues = QDir(PARTFACE_SOURCE "/translations").entryInfoList({"*.ts"});
    ASSERT_GE(catalogues.size(), 2);
    Language language;
    for (const QFileInfo& catalogue : catalogues) {
        language.choose(catalogue.baseName().section('_', 1));
        const std::vector<Message> messages = updatedMessages(catalogue);
        ASSERT_GT(messages.size(), 1000);
        for (const auto& [context, source, translation] : messages) {
            SCOPED_TRACE(QStringList({catalogue.fileName(), context, source}).join(": ").toStdString());
            EXPECT_TRUE(context.startsWith("partface::")) << "lupdate lost the namespace: write partface::Text::tr";
            if (translation.trimmed().isEmpty()) {
                ADD_FAILURE() << "Not translated: see docs/translating.md";
                continue;
            }
            EXPECT_EQ(fixedParts(translation), fixedParts(source));
            const QString shown = QCoreApplication::translate(qUtf8Printable(context), qUtf8Printable(source));
            EXPECT_EQ(shown.toStdString(), translation.toStdString());
        }
    }
    language.choose("en");
    EXPECT_EQ(QCoreApplication::translate("partface::Text", "Distance").toStdString(), "Distance");
}

} // namespace
} // namespace partface
