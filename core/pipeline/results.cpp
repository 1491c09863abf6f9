#include "core/pipeline/results.h"

#include "core/base/text.h"

#include <QDir>
#include <QHash>

namespace partface {

GalleryPtr makeGallery(ImageSet items, std::vector<FacePtr> faces, std::vector<Skipped> skipped)
{
    if (items.empty()) {
        throw InputError(skipped.empty() ? Text::tr("The gallery has no images")
                                         : Text::tr("No gallery image can be used. %1").arg(skipped.front().reason));
    }
    Gallery gallery;
    QHash<QString, int> indexOf;
    QByteArrayList keys;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const QString& person = items[i].person;
        if (person.isEmpty()) {
            throw InputError(Text::tr("The gallery image %1 has no person. Put each person's images in a folder with "
                                      "that person's name.")
                                 .arg(QDir::toNativeSeparators(items[i].path)));
        }
        if (!indexOf.contains(person)) {
            indexOf[person] = static_cast<int>(gallery.people.size());
            gallery.people << person;
        }
        gallery.personOf.push_back(indexOf[person]);
        keys << faces[i]->key << person.toUtf8();
    }
    gallery.key = keyOf(keys);
    gallery.items = std::move(items);
    gallery.faces = std::move(faces);
    gallery.skipped = std::move(skipped);
    return std::make_shared<const Gallery>(std::move(gallery));
}

bool Learned::fits(const Settings& settings) const
{
    return method == settings.method && model->fits(settings.values());
}

bool Learned::isStale(const Gallery& present, const Settings& settings) const
{
    return method != settings.method || gallery != present.key || seed != settings.seed ||
           values != settings.valuesThrough(Stage::Learning);
}

QStringList Enrolment::mismatches(const Settings& other) const
{
    if (other.method != settings.method) {
        return {Text::tr("The gallery was enrolled for %1, not %2.").arg(settings.method, other.method)};
    }
    QStringList sentences;
    const Values enrolled = settings.valuesThrough(Stage::Features);
    const Values asked = other.valuesThrough(Stage::Features);
    for (const auto& [name, value] : enrolled.asKeyValueRange()) {
        if (value != asked[name]) {
            sentences << Text::tr("The gallery was enrolled with %1 = %2, not %3.")
                             .arg(name, value.toString(), asked[name].toString());
        }
    }
    return sentences;
}

qsizetype Enrolment::byteSize() const
{
    // It keeps the model and the faces alive, and a matcher may hold the features again in a form of its own.
    qsizetype bytes = matcher->byteSize() + (learned ? learned->model->byteSize() : 0);
    for (std::size_t i = 0; i < features.size(); ++i) {
        bytes += 2 * features[i].size() + gallery->faces[i]->byteSize();
    }
    return bytes;
}

} // namespace partface
