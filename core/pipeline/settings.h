#pragma once

#include "core/methods/method.h"

#include <QJsonObject>

namespace partface {

/// Everything but the images that decides a result. A parameter takes the user's change, or else the preset's value,
/// or else the method's default.
struct Settings {
    QString method = defaultMethod();
    QString preset = QStringLiteral("default");
    Values changes{};
    quint32 seed = 0;
    std::optional<double> threshold{}; ///< Replaces the method's own.

    static QString defaultMethod();

    /// Records a change. Throws UsageError when the method has no such key or the value breaks its rule.
    void set(const QString& key, const QVariant& value);

    /// The value of each of the method's parameters. Changes to other methods' parameters are passed over.
    /// Throws UsageError for an unknown method or preset.
    Values values() const;

    /// The values of the stages up to and including `last`.
    Values valuesThrough(Stage last) const;

    /// The largest distance taken as a match; empty when every distance is.
    std::optional<double> matchThreshold() const;

    /// Holds every value, not only the changes, so that it means the same when the defaults change.
    QJsonObject toJson() const;
    /// Throws UsageError, naming the field.
    static Settings fromJson(const QJsonObject& json);

    bool operator==(const Settings&) const = default;
};

/// Throws UsageError, listing the method's keys, when it has no such parameter.
Parameter parameterNamed(const Settings& settings, const QString& key);

struct Preset {
    QString name; ///< As in `--preset`.
    QString label;
    QString summary;
};

/// The built-in presets: "default", "paper" and "demonstration". A method that gives one no values uses its defaults.
std::vector<Preset> presets();

} // namespace partface
