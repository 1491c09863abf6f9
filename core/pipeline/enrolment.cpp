// The pipeline's stages from files to a gallery that is ready for probes.
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/dataset/load_face.h"
#include "core/methods/table.h"
#include "core/pipeline/pipeline.h"

#include <QDir>
#include <QHash>

namespace partface {
namespace {

struct CachedModel {
    Learned learned;

    qsizetype byteSize() const { return learned.model->byteSize(); }
};

struct CachedFeatures {
    QByteArray bytes;

    qsizetype byteSize() const { return bytes.size(); }
};

/// Stands for all that decides an image's features, the image aside.
Key recipeKey(const Settings& settings, const std::optional<Learned>& learned)
{
    return keyOf(settings.method, settings.valuesThrough(Stage::Features), settings.seed,
                 learned ? learned->key : Key());
}

} // namespace

Context Pipeline::contextFor(const Settings& settings, const Progress& progress)
{
    return {.values = settings.values(), .seed = settings.seed, .cache = m_cache, .progress = progress};
}

FacePtr Pipeline::face(const Item& item)
{
    return loadFace(item, m_cache);
}

GalleryPtr Pipeline::load(const ImageSet& items, const Progress& progress)
{
    std::vector<FacePtr> loaded(items.size());
    std::vector<QString> reasons(items.size());
    parallelFor(static_cast<int>(items.size()), progress, Text::tr("Reading images"), [&](int i) {
        try {
            loaded[i] = face(items[i]);
        } catch (const InputError& error) {
            reasons[i] = error.message();
        }
    });
    ImageSet readable;
    std::vector<Skipped> skipped;
    QHash<std::pair<Key, QString>, QString> firstPaths;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (loaded[i]) {
            // A copy would count twice in its person's mean, and teach the metric that nobody ever varies.
            QString& first = firstPaths[{loaded[i]->key, items[i].person}];
            if (!first.isEmpty()) {
                reasons[i] = Text::tr("%1 is a copy of %2")
                                 .arg(QDir::toNativeSeparators(items[i].path), QDir::toNativeSeparators(first));
                loaded[i] = nullptr;
            } else {
                first = items[i].path;
            }
        }
        if (loaded[i]) {
            readable.push_back(items[i]);
        } else {
            skipped.push_back({items[i].path, reasons[i]});
        }
    }
    std::erase(loaded, nullptr);
    return makeGallery(std::move(readable), std::move(loaded), std::move(skipped));
}

std::optional<Learned> Pipeline::learn(const GalleryPtr& gallery, const Settings& settings, const Progress& progress)
{
    const Method method = methodNamed(settings.method);
    if (!method.learn) {
        return std::nullopt;
    }
    const Values values = settings.valuesThrough(Stage::Learning);
    const Key key = keyOf(QString("model"), settings.method, gallery->key, values, settings.seed);
    const auto make = [&] {
        // The key leaves out the Matching values, so learning must not see the user's changes to them.
        Settings learning = settings;
        learning.preset = Settings().preset;
        learning.changes = values;
        const ModelPtr model = method.learn(*gallery, contextFor(learning, progress));
        Learned learned{settings.method, model, keyOf(model->bytes()), gallery->key, values, settings.seed};
        for (const FacePtr& seen : gallery->faces) {
            learned.faces << seen->key;
        }
        return CachedModel{std::move(learned)};
    };
    return m_cache.get<CachedModel>(key, make)->learned;
}

EnrolmentPtr Pipeline::enrol(const GalleryPtr& gallery, const Settings& settings, const std::optional<Learned>& pinned,
                             const Progress& progress)
{
    const std::optional<Learned> learned =
        pinned && pinned->fits(settings) ? pinned : learn(gallery, settings, progress);
    const Key key = keyOf(QString("enrolment"), gallery->key, recipeKey(settings, learned));
    // The key stands for content alone, so the names and settings that go with it are the caller's.
    Enrolment enrolment =
        *m_cache.get<Enrolment>(key, [&] { return *restore(gallery, settings, learned, {}, progress); });
    enrolment.gallery = gallery;
    enrolment.settings = settings;
    enrolment.learned = learned;
    return std::make_shared<const Enrolment>(std::move(enrolment));
}

EnrolmentPtr Pipeline::restore(const GalleryPtr& gallery, const Settings& settings,
                               const std::optional<Learned>& learned, std::vector<QByteArray> features,
                               const Progress& progress)
{
    const Method method = methodNamed(settings.method);
    if (method.learn && !(learned && learned->fits(settings))) {
        throw InputError(Text::tr("The learned model does not fit these settings of %1").arg(settings.method));
    }
    const Context context = contextFor(settings, progress.quiet());
    const ModelPtr model = learned ? learned->model : nullptr;
    const Key recipe = recipeKey(settings, learned);
    features.resize(gallery->faces.size());
    parallelFor(static_cast<int>(features.size()), progress, Text::tr("Describing the gallery"), [&](int i) {
        if (features[i].isEmpty()) {
            const Face& image = *gallery->faces[i];
            const auto make = [&] { return CachedFeatures{method.describe(image, model.get(), context)}; };
            features[i] = m_cache.get<CachedFeatures>(keyOf(QString("described"), image.key, recipe), make)->bytes;
        }
    });
    auto enrolment = std::make_shared<Enrolment>(
        Enrolment{gallery, settings, learned, std::move(features), nullptr, keyOf(gallery->key, recipe)});
    enrolment->matcher = method.prepare(*gallery, enrolment->features, model, contextFor(settings, progress));
    return enrolment;
}

} // namespace partface
