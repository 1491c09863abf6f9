#include "app/document/changes.h"

#include "core/methods/table.h"
#include "widgets/controls/parameter_row.h"

#include <QMultiHash>

namespace partface {

const ImageSet& itemsOf(const State& state, Side side)
{
    return side == Side::Probes ? *state.probes : *state.gallery;
}

Method methodFor(const QString& preset, const QString& present)
{
    Method own = methodNamed(present);
    if (!own.presets.contains(preset)) {
        for (const Method& method : methods()) {
            if (method.presets.contains(preset)) {
                return method;
            }
        }
    }
    return own;
}

State withMethod(State state, const QString& method)
{
    if (method == state.settings.method) {
        return state;
    }
    Settings settings{.method = method, .preset = state.settings.preset, .seed = state.settings.seed};
    if (methodFor(settings.preset, method).name != method) {
        settings.preset = Settings().preset;
    }
    const Values known = settings.values();
    for (const auto& [key, value] : state.settings.changes.asKeyValueRange()) {
        if (known.contains(key)) {
            settings.set(key, value);
        }
    }
    return withSettings(std::move(state), std::move(settings));
}

State withSettings(State state, Settings settings)
{
    state.settings = std::move(settings);
    state.pinned.reset();
    return state;
}

State withValue(State state, const QString& key, const QVariant& value, const std::optional<Learned>& model)
{
    const Values before = state.settings.valuesThrough(Stage::Learning);
    state.settings.set(key, value);
    if (model && before != state.settings.valuesThrough(Stage::Learning)) {
        state.pinned = model;
    }
    if (state.settings.changes[key] == presetValues(state.settings)[key]) {
        state.settings.changes.remove(key);
    }
    return state;
}

State withItems(State state, Side side, ImageSet items)
{
    if (items != itemsOf(state, side)) {
        (side == Side::Probes ? state.probes : state.gallery) = std::make_shared<const ImageSet>(std::move(items));
    }
    return state;
}

State withItem(State state, Side side, int index, Item item)
{
    ImageSet items = itemsOf(state, side);
    items.at(index) = std::move(item);
    return withItems(std::move(state), side, std::move(items));
}

State withAdded(State state, Side side, const ImageSet& added)
{
    const ImageSet& present = itemsOf(state, side);
    QMultiHash<QString, const Item*> byPath;
    for (const Item& item : present) {
        byPath.insert(item.path, &item);
    }
    ImageSet items = present;
    for (const Item& item : added) {
        if (std::ranges::none_of(byPath.values(item.path), [&](const Item* other) { return *other == item; })) {
            items.push_back(item);
        }
    }
    return withItems(std::move(state), side, std::move(items));
}

State withRemoved(State state, Side side, const std::vector<int>& indices)
{
    const QSet<int> removed(indices.begin(), indices.end());
    ImageSet items;
    for (int index = 0; const Item& item : itemsOf(state, side)) {
        if (!removed.contains(index++)) {
            items.push_back(item);
        }
    }
    return withItems(std::move(state), side, std::move(items));
}

State withGallery(State state, ImageSet items, const QString& file)
{
    ImageSet probes = *state.probes;
    std::erase_if(probes, [](const Item& item) { return item.path.startsWith(u':'); });
    state.galleryFile = file;
    state.pinned.reset();
    return withItems(withItems(std::move(state), Side::Gallery, std::move(items)), Side::Probes, std::move(probes));
}

Values presetValues(Settings settings)
{
    settings.changes.clear();
    return settings.values();
}

QString describeSettings(const Settings& settings)
{
    const Method method = methodNamed(settings.method);
    QStringList words{method.label};
    for (const Preset& preset : presets()) {
        if (preset.name == settings.preset && method.presets.contains(preset.name)) {
            words << preset.label;
        }
    }
    const Values values = settings.values();
    for (const ParameterGroup& group : method.groups) {
        for (const Parameter& parameter : group.parameters) {
            if (settings.changes.contains(parameter.key)) {
                words << parameter.label + u' ' + valueText(parameter, values[parameter.key]);
            }
        }
    }
    return words.join(QStringLiteral(", "));
}

} // namespace partface
