#include "core/experiments/sweep.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/methods/table.h"
#include "core/metrics/summary.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace partface {
namespace {

constexpr qsizetype mostSweepPoints = 10'000;

int checkedPointCount(const SweepRequest& request)
{
    const std::vector<SweepAxis>& axes = request.axes;
    if (axes.empty() || axes.size() > 2 || (axes.size() == 2 && axes[0].key == axes[1].key)) {
        throw UsageError(Text::tr("A sweep takes one parameter, or two different ones"));
    }
    Settings trial = request.settings;
    qsizetype count = 1;
    for (const SweepAxis& axis : axes) {
        count *= axis.values.size();
    }
    if (count < 1 || count > mostSweepPoints) {
        throw UsageError(Text::tr("A sweep takes from 1 to %1 points, not %2").arg(mostSweepPoints).arg(count));
    }
    for (const SweepAxis& axis : axes) {
        for (const QVariant& value : axis.values) {
            trial.set(axis.key, value);
        }
    }
    return static_cast<int>(count);
}

QStringList peopleToHoldOut(const SweepRequest& request)
{
    std::set<QString> enrolled;
    for (const Item& probe : request.probes) {
        if (request.gallery->people.contains(probe.person)) {
            enrolled.insert(probe.person);
        }
    }
    if (enrolled.size() < 2) {
        throw InputError(Text::tr("A sweep needs labelled probes of at least two people who are in the gallery"));
    }
    std::vector<QString> people(enrolled.begin(), enrolled.end());
    cv::RNG random = randomFor(request.settings.seed, QString("held out"));
    shuffle(people, random);
    people.resize((people.size() + 1) / 3);
    std::ranges::sort(people);
    return {people.begin(), people.end()};
}

/// How far each of an axis' values lies from `start`, up to about 1.
std::vector<double> changesAlong(const SweepAxis& axis, const QVariant& start)
{
    const auto [least, most] = std::ranges::minmax(axis.values, {}, [](const QVariant& v) { return v.toDouble(); });
    const double span = most.toDouble() - least.toDouble();
    std::vector<double> changes;
    for (const QVariant& value : axis.values) {
        changes.push_back(span > 0 ? std::abs(value.toDouble() - start.toDouble()) / span : value == start ? 0 : 1);
    }
    return changes;
}

} // namespace

Values valuesOfAxes(const std::vector<SweepAxis>& axes, const Settings& settings)
{
    const Values all = settings.values();
    Values values;
    for (const SweepAxis& axis : axes) {
        values[axis.key] = all[axis.key];
    }
    return values;
}

SweepAxis axisOver(const Parameter& parameter, int steps, std::optional<Range> range)
{
    SweepAxis axis{parameter.key, {}};
    if (parameter.kind == Parameter::Kind::Flag) {
        axis.values = {false, true};
    }
    for (const Choice& choice : parameter.choices) {
        axis.values << choice.name;
    }
    if (!axis.values.isEmpty()) {
        return axis;
    }
    const Range span = range.value_or(parameter.range);
    const bool geometric = span.scale == Scale::Logarithmic && span.minimum > 0 && span.maximum > 0;
    for (int step = 0; step < steps; ++step) {
        const double along = step / std::max(steps - 1.0, 1.0);
        const double exact = geometric ? span.minimum * std::pow(span.maximum / span.minimum, along)
                                       : std::lerp(span.minimum, span.maximum, along);
        // Four digits give values that can be read and typed.
        const double tidy =
            std::clamp(QString::number(exact, 'g', 4).toDouble(), parameter.range.minimum, parameter.range.maximum);
        const QVariant value = parameter.kind == Parameter::Kind::Integer ? QVariant(qRound(tidy)) : QVariant(tidy);
        if (!axis.values.contains(value)) {
            axis.values << value;
        }
    }
    return axis;
}

Values Sweep::valuesAt(int index) const
{
    Values values;
    qsizetype rest = index;
    for (const SweepAxis& axis : axes) {
        values[axis.key] = axis.values[rest % axis.values.size()];
        rest /= axis.values.size();
    }
    return values;
}

const SweepPoint& Sweep::best(Goal goal) const
{
    std::vector<std::vector<double>> changes;
    changes.reserve(axes.size());
    for (const SweepAxis& axis : axes) {
        changes.push_back(changesAlong(axis, start.value(axis.key)));
    }
    return *std::ranges::min_element(points, std::less<>(), [&](const SweepPoint& point) {
        double change = 0;
        std::size_t rest = point.index;
        for (const std::vector<double>& along : changes) {
            change += along[rest % along.size()];
            rest /= along.size();
        }
        const double miss = 1 - point.swept.rank1;
        return goal == Goal::Rank1 ? std::tuple(miss, point.swept.eer, change)
                                   : std::tuple(point.swept.eer, miss, change);
    });
}

Accuracy accuracyOf(const ScoreMatrix& scores)
{
    const Summary summary = summarise(trialsOf(scores), {.resamples = 0});
    if (!summary.ranking) {
        throw InputError(Text::tr("No probe is labelled with a person who has another photograph in the gallery"));
    }
    if (!summary.verification) {
        throw InputError(Text::tr("The gallery needs at least two people"));
    }
    return {summary.ranking->atRank(1).value, summary.verification->eer.value};
}

Sweep runSweep(Pipeline& pipeline, const SweepRequest& request, const Progress& progress)
{
    const int count = checkedPointCount(request);
    Sweep sweep{.axes = request.axes,
                .heldOutPeople = peopleToHoldOut(request),
                .start = valuesOfAxes(request.axes, request.settings)};
    ImageSet swept;
    ImageSet heldOut;
    for (const Item& probe : request.probes) {
        (sweep.heldOutPeople.contains(probe.person) ? heldOut : swept).push_back(probe);
    }
    const Values early = request.settings.valuesThrough(Stage::Learning);
    const bool relearns = std::ranges::any_of(request.axes, [&](const auto& axis) { return early.contains(axis.key); });
    const Progress quiet = progress.quiet();
    const QString task = Text::tr("Sweeping");
    progress.report(task, 0, count);
    const auto measure = [&](const EnrolmentPtr& enrolment, const ImageSet& probes, const Settings& settings) {
        return accuracyOf(pipeline.evaluate(enrolment, probes, settings, quiet)->scores);
    };

    const EnrolmentPtr first =
        request.enrolled && !relearns
            ? request.enrolled
            : pipeline.enrol(request.gallery, request.settings, relearns ? std::nullopt : request.pinned, quiet);
    sweep.unchanged = measure(first, heldOut, request.settings);
    for (int index = 0; index < count; ++index) {
        if (!request.shard.holds(index)) {
            continue;
        }
        Settings settings = request.settings;
        const Values values = sweep.valuesAt(index);
        settings.changes.insert(values);
        const EnrolmentPtr enrolment = relearns ? pipeline.enrol(request.gallery, settings, {}, quiet) : first;
        sweep.points.push_back(
            {index, values, measure(enrolment, swept, settings), measure(enrolment, heldOut, settings)});
        if (request.onPoint) {
            request.onPoint(sweep);
        }
        progress.report(task, index + 1, count);
    }
    return sweep;
}

} // namespace partface
