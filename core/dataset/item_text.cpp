#include "core/dataset/item_text.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/dataset/edits_json.h"

#include <QLocale>

namespace partface {
namespace {

QString describeCover(const Cover& cover)
{
    switch (cover.shape) {
    case Cover::Shape::Block:
        return Text::tr("block over %1%").arg(qRound(100 * (cover.box & cv::Rect2d(0, 0, 1, 1)).area()));
    case Cover::Shape::Sunglasses:
        return Text::tr("sunglasses");
    case Cover::Shape::Mask:
        return Text::tr("mask");
    case Cover::Shape::Stroke:
        break;
    }
    return Text::tr("painted cover");
}

/// Changes every path of an item that names a file on disk.
template <class Change>
Item withPaths(Item item, const Change& change)
{
    const auto apply = [&](QString& path) {
        if (!path.isEmpty() && !path.startsWith(":/")) {
            path = change(path);
        }
    };
    apply(item.path);
    for (Cover& cover : item.edits.covers) {
        apply(cover.picture);
    }
    return item;
}

} // namespace

QString describeEdits(const Edits& edits)
{
    QStringList parts;
    for (const Cover& cover : edits.covers) {
        parts << describeCover(cover);
    }
    if (edits.crop) {
        const int degrees = qRound(std::remainder(edits.crop->degrees, 360));
        parts << (degrees == 0 ? Text::tr("crop") : Text::tr("crop turned %1°").arg(degrees));
    }
    parts.removeDuplicates();
    return QLocale().createSeparatedList(parts);
}

QJsonObject itemToJson(const Item& item, const QDir& base)
{
    const Item stored = withPaths(item, [&](const QString& path) {
        return QDir(base.absolutePath()).relativeFilePath(QFileInfo(path).absoluteFilePath());
    });
    QJsonObject json = editsToJson(stored.edits);
    json["path"] = stored.path;
    if (!stored.person.isEmpty()) {
        json["person"] = stored.person;
    }
    return json;
}

Item itemFromJson(const QJsonObject& json, const QDir& base)
{
    const Item stored{json["path"].toString(), json["person"].toString(), editsFromJson(json)};
    if (stored.path.isEmpty() || (json.contains("person") && !json["person"].isString())) {
        throw InputError(Text::tr("An image's \"%1\" is missing or has the wrong form")
                             .arg(stored.path.isEmpty() ? "path" : "person"));
    }
    return withPaths(stored, [&](const QString& path) { return QDir::cleanPath(base.absoluteFilePath(path)); });
}

} // namespace partface
