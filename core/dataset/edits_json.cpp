#include "core/dataset/edits_json.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QJsonArray>

#include <array>
#include <limits>

namespace partface {
namespace {

constexpr std::array shapeNames{"block", "sunglasses", "mask", "stroke"};
constexpr std::array fillNames{"flat", "texture", "picture"};

/// `field` is the key in a project file, and so is not translated.
void requireWithin(const char* field, std::initializer_list<double> values, double least, double most)
{
    for (const double value : values) {
        if (std::isnan(value) || value < least || value > most) {
            throw InputError(Text::tr("An image's \"%1\" is %2, and must be from %3 to %4")
                                 .arg(field)
                                 .arg(value)
                                 .arg(least)
                                 .arg(most));
        }
    }
}

/// Typed reading of a JSON value, with errors that name its field.
struct EditField {
    QJsonValue value;
    QString name;

    EditField operator[](const char* key) const { return {typed(QJsonValue::Object)[key], key}; }
    bool present() const { return !value.isUndefined(); }
    double number() const { return typed(QJsonValue::Double).toDouble(); }

    template <class Whole>
    Whole whole() const
    {
        requireWithin(qPrintable(name), {number()}, 0, std::numeric_limits<Whole>::max());
        return static_cast<Whole>(number());
    }

    std::vector<EditField> list(std::optional<qsizetype> length = {}) const
    {
        const QJsonArray array = typed(QJsonValue::Array).toArray();
        require(array.size() == length.value_or(array.size()));
        std::vector<EditField> entries;
        for (const auto& entry : array) {
            entries.push_back({entry, name});
        }
        return entries;
    }

    cv::Point2d point() const
    {
        const std::vector<EditField> pair = list(2);
        return {pair[0].number(), pair[1].number()};
    }

    template <class Enum, std::size_t count>
    Enum choice(const std::array<const char*, count>& names) const
    {
        const auto found = std::ranges::find_if(names, [&](const char* known) { return value.toString() == known; });
        require(found != names.end());
        return static_cast<Enum>(found - names.begin());
    }

    QJsonValue typed(QJsonValue::Type type) const
    {
        require(value.type() == type);
        return value;
    }

    void require(bool sound) const
    {
        if (!sound) {
            throw InputError(Text::tr("An image's \"%1\" is missing or has the wrong form").arg(name));
        }
    }
};

QJsonArray pointJson(cv::Point2d point)
{
    return {point.x, point.y};
}

QJsonArray sizeJson(cv::Size2d size)
{
    return {size.width, size.height};
}

QJsonObject coverJson(const Cover& cover)
{
    QJsonArray stroke;
    for (const cv::Point2d& point : cover.stroke) {
        stroke.append(pointJson(point));
    }
    return {{"shape", shapeNames.at(static_cast<std::size_t>(cover.shape))},
            {"fill", fillNames.at(static_cast<std::size_t>(cover.fill))},
            {"corner", pointJson(cover.box.tl())},
            {"size", sizeJson(cover.box.size())},
            {"stroke", stroke},
            {"brush", cover.brush},
            {"shade", cover.shade},
            {"seed", static_cast<qint64>(cover.seed)},
            {"picture", cover.picture}};
}

Cover coverFrom(const EditField& json)
{
    Cover cover{.shape = json["shape"].choice<Cover::Shape>(shapeNames),
                .fill = json["fill"].choice<Cover::Fill>(fillNames),
                .box = {json["corner"].point(), cv::Size2d(json["size"].point())},
                .brush = json["brush"].number(),
                .shade = json["shade"].whole<int>(),
                .seed = json["seed"].whole<quint32>(),
                .picture = json["picture"].typed(QJsonValue::String).toString()};
    for (const EditField& point : json["stroke"].list()) {
        cover.stroke.push_back(point.point());
    }
    return cover;
}

} // namespace

void checkEdits(const Edits& edits)
{
    constexpr double pixels = 1e6;
    constexpr double frames = 100;
    constexpr double degrees = 3600;
    if (const std::optional<Region>& region = edits.region) {
        requireWithin("region", {region->centre.x, region->centre.y, region->degrees}, -pixels, pixels);
        requireWithin("region.size", {region->size.width, region->size.height}, 0.01, pixels);
    }
    if (edits.resize) {
        requireWithin("resize", {1.0 * edits.resize->width, 1.0 * edits.resize->height}, 1, 1024);
    }
    if (constexpr std::size_t most = 1000; edits.covers.size() > most) {
        throw InputError(Text::tr("An image has %L1 covers, and the limit is %L2").arg(edits.covers.size()).arg(most));
    }
    for (const Cover& cover : edits.covers) {
        requireWithin("covers", {cover.box.x, cover.box.y, cover.box.width, cover.box.height}, -frames, frames);
        requireWithin("covers.brush", {cover.brush}, 0, frames);
        requireWithin("covers.shade", {1.0 * cover.shade}, 0, 255);
        for (const cv::Point2d& point : cover.stroke) {
            requireWithin("covers.stroke", {point.x, point.y}, -frames, frames);
        }
    }
    if (const std::optional<Crop>& crop = edits.crop) {
        requireWithin("crop.centre", {crop->centre.x, crop->centre.y}, -frames, frames);
        requireWithin("crop.size", {crop->size.width, crop->size.height}, 0, frames);
        requireWithin("crop.degrees", {crop->degrees}, -degrees, degrees);
        requireWithin("crop.scale", {crop->scale}, 0.01, frames);
    }
    if (const std::optional<Landmarks>& marks = edits.landmarks) {
        for (const cv::Point2d& point : marks->points()) {
            requireWithin("landmarks", {point.x, point.y}, -pixels, pixels);
        }
    }
}

QJsonObject editsToJson(const Edits& edits)
{
    QJsonObject json;
    if (!edits.search) {
        json["search"] = false;
    }
    if (const std::optional<Region>& region = edits.region) {
        json["region"] = QJsonObject{
            {"centre", pointJson(region->centre)}, {"size", sizeJson(region->size)}, {"degrees", region->degrees}};
    }
    if (edits.resize) {
        json["resize"] = sizeJson(*edits.resize);
    }
    if (!edits.covers.empty()) {
        QJsonArray covers;
        std::ranges::for_each(edits.covers, [&](const Cover& cover) { covers.append(coverJson(cover)); });
        json["covers"] = covers;
    }
    if (const std::optional<Crop>& crop = edits.crop) {
        json["crop"] = QJsonObject{{"centre", pointJson(crop->centre)},
                                   {"size", sizeJson(crop->size)},
                                   {"degrees", crop->degrees},
                                   {"scale", crop->scale}};
    }
    if (const std::optional<Landmarks>& marks = edits.landmarks) {
        json["landmarks"] = QJsonObject{{"leftEye", pointJson(marks->leftEye)},
                                        {"rightEye", pointJson(marks->rightEye)},
                                        {"nose", pointJson(marks->nose)},
                                        {"mouth", pointJson(marks->mouth)}};
    }
    return json;
}

Edits editsFromJson(const QJsonObject& json)
{
    const EditField all{json, {}};
    Edits edits;
    if (const EditField search = all["search"]; search.present()) {
        edits.search = search.typed(QJsonValue::Bool).toBool();
    }
    if (const EditField region = all["region"]; region.present()) {
        edits.region = {region["centre"].point(), region["size"].point(), region["degrees"].number()};
    }
    if (const EditField resize = all["resize"]; resize.present()) {
        const std::vector<EditField> sides = resize.list(2);
        edits.resize = cv::Size(sides[0].whole<int>(), sides[1].whole<int>());
    }
    if (const EditField covers = all["covers"]; covers.present()) {
        std::ranges::transform(covers.list(), std::back_inserter(edits.covers), coverFrom);
    }
    if (const EditField crop = all["crop"]; crop.present()) {
        edits.crop = {crop["centre"].point(), crop["size"].point(), crop["degrees"].number(), crop["scale"].number()};
    }
    if (const EditField marks = all["landmarks"]; marks.present()) {
        edits.landmarks = {marks["leftEye"].point(), marks["rightEye"].point(), marks["nose"].point(),
                           marks["mouth"].point()};
    }
    checkEdits(edits);
    return edits;
}

} // namespace partface
