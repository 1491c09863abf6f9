#include "core/base/parameter.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace partface {

QVariant Parameter::checked(const QVariant& value) const
{
    const QString text = value.toString().trimmed().toLower();
    const auto refusal = [&](const QString& rule) {
        return UsageError(Text::tr("%1 is \"%2\", but must be %3").arg(key, value.toString(), rule));
    };
    if (kind == Kind::Flag) {
        const qsizetype index = QStringList{"false", "true", "0", "1", "off", "on", "no", "yes"}.indexOf(text);
        if (index < 0) {
            throw refusal(Text::tr("true or false"));
        }
        return index % 2 == 1;
    }
    if (kind == Kind::Choice) {
        QStringList names;
        for (const Choice& choice : choices) {
            names << choice.name;
        }
        if (!names.contains(text)) {
            throw refusal(Text::tr("one of %1").arg(names.join(", ")));
        }
        return text;
    }
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    const bool inRange = isNumber && number >= range.minimum && number <= range.maximum;
    if (kind == Kind::Integer) {
        if (!inRange || number != std::floor(number)) {
            throw refusal(Text::tr("a whole number from %1 to %2").arg(range.minimum).arg(range.maximum));
        }
        return static_cast<int>(number);
    }
    if (!inRange) {
        throw refusal(Text::tr("a number from %1 to %2").arg(range.minimum).arg(range.maximum));
    }
    return number;
}

QVariant Fields::take(Parameter parameter)
{
    const Parameter& added = m_parameters.emplace_back(std::move(parameter));
    return m_values.value(added.key, added.defaultValue);
}

void Fields::add(double& field, About about, Range range)
{
    field = take({std::move(about), Parameter::Kind::Real, range, {}, field}).toDouble();
}

void Fields::add(int& field, About about, Range range)
{
    field = take({std::move(about), Parameter::Kind::Integer, range, {}, field}).toInt();
}

void Fields::add(bool& field, About about)
{
    field = take({std::move(about), Parameter::Kind::Flag, {}, {}, field}).toBool();
}

int Fields::addChoice(int index, About about, std::vector<Choice> choices)
{
    const QString present = choices.at(index).name;
    const QVariant name = take({std::move(about), Parameter::Kind::Choice, {}, std::move(choices), present});
    const Parameter& added = m_parameters.back();
    const auto chosen = std::ranges::find(added.choices, added.checked(name).toString(), &Choice::name);
    return static_cast<int>(chosen - added.choices.begin());
}

} // namespace partface
