#pragma once

#include "core/base/key.h"

#include <QStringList>
#include <QVariantMap>

#include <functional>
#include <vector>

namespace partface {

/// Parameter values by key: a double, an int, a bool, or the name of a choice.
using Values = QVariantMap;

enum class Scale { Linear, Logarithmic };

struct Range {
    double minimum = 0;
    double maximum = 1;
    Scale scale = Scale::Linear;
};

struct Choice {
    QString name; ///< As typed and stored.
    QString label;
};

/// What the user is told of a parameter.
struct About {
    QString key; ///< "group.name", as in `--set anneal.rate=0.9`.
    QString label;
    QString help;
    QString origin{}; ///< A paper's section, or empty when the parameter is ours.
    bool advanced = false;
};

/// The one declaration from which a slider, `--set`, the JSON, validation, cache keys and the docs are made.
struct Parameter : About {
    enum class Kind { Real, Integer, Flag, Choice };

    Kind kind = Kind::Real;
    Range range{};
    std::vector<Choice> choices{};
    QVariant defaultValue{};

    /// A value, or text as typed, in this parameter's own type. Throws UsageError with the key, value and rule.
    QVariant checked(const QVariant& value) const;
};

/// An options struct lists its fields once, in `void describe(Fields&)`, by calling add() on each.
class Fields {
public:
    /// Fields whose keys are in `values` take those values as they are added.
    explicit Fields(Values values = {}) : m_values(std::move(values)) {}

    void add(double& field, About about, Range range);
    void add(int& field, About about, Range range);
    void add(bool& field, About about);

    /// `choices` are in the order of the enumerators, which count from zero.
    template <class Enum>
        requires std::is_enum_v<Enum>
    void add(Enum& field, About about, std::vector<Choice> choices)
    {
        field = static_cast<Enum>(addChoice(static_cast<int>(field), std::move(about), std::move(choices)));
    }

    const std::vector<Parameter>& parameters() const { return m_parameters; }

private:
    QVariant take(Parameter parameter);
    int addChoice(int index, About about, std::vector<Choice> choices);

    Values m_values;
    std::vector<Parameter> m_parameters;
};

/// The typed options that `values` give. It takes microseconds: call it once a job, not once a pair.
template <class Options>
Options readOptions(const Values& values)
{
    Options options;
    Fields fields(values);
    options.describe(fields);
    return options;
}

/// An options struct's parameters, each with the struct's present value as its default.
template <class Options>
std::vector<Parameter> parametersOf(Options options = {})
{
    Fields fields;
    options.describe(fields);
    return fields.parameters();
}

/// The part of a cache key that stands for these options.
template <class Options>
Key optionsKey(const Options& options)
{
    Values values;
    for (const Parameter& parameter : parametersOf(options)) {
        values[parameter.key] = parameter.defaultValue;
    }
    return keyOf(values);
}

} // namespace partface
