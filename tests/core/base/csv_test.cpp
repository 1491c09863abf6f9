#include "core/base/csv.h"
#include "core/base/error.h"

#include <QStringEncoder>

#include <gmock/gmock.h>

namespace partface {
namespace {

using CsvTable = std::vector<std::vector<std::string>>;

CsvTable csvTable(const QByteArray& bytes)
{
    CsvTable table;
    readCsv(bytes, "list.csv", [&](const CsvRow& row) { table.push_back(row.fields); });
    return table;
}

TEST(Csv, SpreadsheetVariantsGiveTheCleanTable)
{
    const CsvTable clean{{"path", "person"}, {"a.png", "Lee, Zoë"}};
    const QByteArray utf16 = QStringEncoder(QStringConverter::Utf16LE,
                                            QStringConverter::Flag::WriteBom)(u"path\tperson\r\na.png\tLee, Zoë\r\n");
    for (const QByteArray& bytes : std::vector<QByteArray>{"path,person\na.png,\"Lee, Zoë\"",
                                                           "\xef\xbb\xbfpath;person\r\n;\r\na.png;Lee, Zoë;;\r\n",
                                                           "path , person\r\r a.png, \"Lee, Zoë\" \r", utf16}) {
        EXPECT_EQ(csvTable(bytes), clean) << bytes.toStdString();
    }
}

TEST(Csv, DecimalCommasAndATitleDoNotHideTheSemicolons)
{
    EXPECT_EQ(csvTable("Scores, May\na;0,5\nb;0,6\nc;0,7\n").back(), (std::vector<std::string>{"c", "0,7"}));
    EXPECT_EQ(csvTable("a;0,5\n").back(), (std::vector<std::string>{"a", "0,5"}));
}

TEST(Csv, RowsKnowTheirLines)
{
    std::vector<qsizetype> lines;
    readCsv("a,b\r\n\r\n\"c\r\nd\",e\r\nf,g", "list.csv", [&](const CsvRow& row) { lines.push_back(row.line); });
    EXPECT_EQ(lines, (std::vector<qsizetype>{1, 3, 5}));
}

TEST(Csv, FaultsNameTheFileAndTheLine)
{
    using testing::AllOf, testing::HasSubstr, testing::ThrowsMessage;
    for (const QByteArray& bytes :
         {QByteArray("a,b\nc,\"d\ne,f\n"), QByteArray("a,b\nc,Zo\xeb\n"), QByteArray("a,b\nc\0d", 7)}) {
        EXPECT_THAT([&] { csvTable(bytes); },
                    ThrowsMessage<InputError>(AllOf(HasSubstr("list.csv"), HasSubstr("line 2"))));
    }
}

TEST(Csv, AnyTextSurvivesAsAFieldAndNoneIsAFormula)
{
    for (const char* text : {"=1+1", "'=1", "-x", "@a", "'plain", " padded ", "a\"b", "a;b,c", "two\nlines",
                             "a\tb\nc\td\ne\tf", "<b>", "李"}) {
        EXPECT_EQ(csvTable("a,b\nc," + csvField(text)).back().back(), text);
    }
    EXPECT_EQ(csvField("=1+1"), "'=1+1");
}

} // namespace
} // namespace partface
