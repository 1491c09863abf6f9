#include "core/base/csv.h"
#include "core/dataset/image_set.h"
#include "core/dataset/item_text.h"
#include "core/dataset/labels.h"

#include <QJsonDocument>

#include <cstdlib>

namespace {

using namespace partface;

void require(bool holds)
{
    if (!holds) {
        std::abort();
    }
}

/// Whatever text is written as a field is read back as it was.
void checkFieldRoundTrip(const QString& text)
{
    if (text.isEmpty() || text.contains(QChar::Null) || text.contains('\r')) {
        return;
    }
    QStringList read;
    readCsv("a,b\nc,d\ne,f\ng," + csvField(text) + '\n', "fuzz",
            [&](const CsvRow& row) { read << QString::fromStdString(row.fields.back()); });
    require(read.size() == 4 && read.back() == text);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const QString text = QString::fromUtf8(bytes);
    const QDir base(":/faces");
    checkFieldRoundTrip(text);
    namesNobody(personInFileName(text.left(255)));
    const QString first = text.left(text.size() / 2);
    const QString second = text.mid(first.size());
    require(first == second || naturallyBefore(first, second) != naturallyBefore(second, first));
    try {
        readLabelList(bytes, "fuzz", base);
        itemFromJson(QJsonDocument::fromJson(bytes).object(), base);
    } catch (const InputError&) {
        // A refusal is a right answer to damaged input.
    }
    return 0;
}
