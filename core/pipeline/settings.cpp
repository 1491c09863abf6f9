#include "core/pipeline/settings.h"

#include "core/base/text.h"
#include "core/methods/table.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace partface {
namespace {

std::optional<Parameter> parameterOf(const Method& method, const QString& key)
{
    for (const ParameterGroup& group : method.groups) {
        if (const auto found = std::ranges::find(group.parameters, key, &Parameter::key);
            found != group.parameters.end()) {
            return *found;
        }
    }
    return std::nullopt;
}

void requirePreset(const QString& name)
{
    QStringList names;
    for (const Preset& preset : presets()) {
        names << preset.name;
    }
    if (!names.contains(name)) {
        throw UsageError(Text::tr("There is no preset \"%1\". The presets are %2").arg(name, names.join(", ")));
    }
}

} // namespace

std::vector<Preset> presets()
{
    return {
        {"default", Text::tr("Default"), Text::tr("The settings that recognised best in our measurements.")},
        {"paper", Text::tr("Paper"), Text::tr("Every value that the papers state.")},
        {"demonstration", Text::tr("Demonstration"),
         Text::tr("The whole annealing schedule with a free warp: the points contract, expand and lock on.")},
    };
}

QString Settings::defaultMethod()
{
    static const QString name = methods().at(0).name;
    return name;
}

Parameter parameterNamed(const Settings& settings, const QString& key)
{
    if (const std::optional<Parameter> parameter = parameterOf(methodNamed(settings.method), key)) {
        return *parameter;
    }
    throw UsageError(Text::tr("%1 has no parameter \"%2\". Its parameters are %3")
                         .arg(settings.method, key, settings.values().keys().join(", ")));
}

void Settings::set(const QString& key, const QVariant& value)
{
    changes[key] = parameterNamed(*this, key).checked(value);
}

Values Settings::values() const
{
    return valuesThrough(Stage::Matching);
}

Values Settings::valuesThrough(Stage last) const
{
    requirePreset(preset);
    const Method row = methodNamed(method);
    Values given = row.defaults;
    given.insert(row.presets.value(preset));
    given.insert(changes);
    Values all;
    for (const ParameterGroup& group : row.groups) {
        if (group.stage > last) {
            continue;
        }
        for (const Parameter& parameter : group.parameters) {
            const auto found = given.constFind(parameter.key);
            all[parameter.key] = found == given.cend() ? parameter.defaultValue : parameter.checked(*found);
        }
    }
    return all;
}

std::optional<double> Settings::matchThreshold() const
{
    return threshold ? threshold : methodNamed(method).threshold;
}

QJsonObject Settings::toJson() const
{
    Values all = changes;
    all.insert(values());
    return {{"method", method},
            {"preset", preset},
            {"seed", static_cast<qint64>(seed)},
            {"threshold", threshold ? QJsonValue(*threshold) : QJsonValue()},
            {"values", QJsonObject::fromVariantMap(all)}};
}

Settings Settings::fromJson(const QJsonObject& json)
{
    const auto require = [](bool holds, const char* field) {
        if (!holds) {
            throw UsageError(Text::tr("The setting \"%1\" is missing or damaged").arg(field));
        }
    };
    const qint64 storedSeed = json["seed"].toInteger(-1);
    const QJsonValue storedThreshold = json["threshold"];
    require(json["method"].isString(), "method");
    require(json["preset"].isString(), "preset");
    require(json["values"].isObject(), "values");
    require(storedSeed >= 0 && storedSeed <= std::numeric_limits<quint32>::max(), "seed");
    require(storedThreshold.isNull() || storedThreshold.isUndefined() || storedThreshold.toDouble(-1) >= 0,
            "threshold");

    Settings settings{
        .method = json["method"].toString(), .preset = json["preset"].toString(), .seed = quint32(storedSeed)};
    if (storedThreshold.isDouble()) {
        settings.threshold = storedThreshold.toDouble();
    }
    const Values unchanged = settings.values();
    std::vector<Method> owners = methods();
    std::ranges::stable_partition(owners, [&](const Method& row) { return row.name == settings.method; });
    const Values stored = json["values"].toObject().toVariantMap();
    for (const auto& [key, value] : stored.asKeyValueRange()) {
        std::optional<Parameter> parameter;
        for (auto owner = owners.begin(); owner != owners.end() && !parameter; ++owner) {
            parameter = parameterOf(*owner, key);
        }
        if (!parameter) {
            throw UsageError(Text::tr("No method has a parameter \"%1\"").arg(key));
        }
        if (const QVariant checked = parameter->checked(value); checked != unchanged.value(key)) {
            settings.changes[key] = checked;
        }
    }
    return settings;
}

} // namespace partface
