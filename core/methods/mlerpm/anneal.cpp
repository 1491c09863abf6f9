#include "core/methods/mlerpm/anneal.h"

#include "core/base/text.h"
#include "core/methods/mlerpm/warp_fit.h"

namespace partface {

Annealed anneal(const PointSets& sets, const AnnealOptions& options, quint32 seed, Trace* trace)
{
    WarpFit fit(sets, options, seed);
    SoftAssignment assignment(sets);
    assignment.move(fit.warped());

    double temperature = options.startTemperature;
    double lambda2 = options.lambda2;
    Energy energy;
    int iterations = 0;
    bool converged = false;
    do {
        assignment.update(temperature, options.reward, options.sweeps); // Step 1, Eq. 2
        assignment.gatherTargets(options.robust ? std::optional(temperature) : std::nullopt);
        fit.update(assignment, lambda2, options.pull * temperature); // Step 2, Eq. 6
        assignment.move(fit.warped());

        // Eq. 1. The entropy term falls with C even when nothing moves, so only the trace has it.
        const double before = energy.total();
        energy = {.geometry = assignment.geometry(),
                  .texture = assignment.texture(),
                  .reward = -options.reward * assignment.mass(),
                  .bending = lambda2 * fit.bending()};
        converged = ++iterations > 1 && std::abs(energy.total() - before) < options.tolerance;
        if (trace != nullptr) {
            trace->frames.push_back(
                {temperature, lambda2, energy, assignment.mass(), fit.warp(), assignment.withOutlierSlots()});
            trace->frames.back().energy.entropy = temperature * assignment.negativeEntropy();
            trace->converged = converged;
        }

        temperature *= options.rate;
        lambda2 *= options.lambda2Rate;
    } while (!converged && temperature >= options.endTemperature);

    return {fit.warp(), assignment.withOutlierSlots(), assignment.mass(), energy.geometry, energy.texture, iterations};
}

void AnnealOptions::describe(Fields& fields)
{
    fields.add(
        startTemperature,
        {"anneal.start", Text::tr("First temperature"),
         Text::tr("C at the start, in square pixels. The hotter it is, the farther a point looks for a partner."),
         "Weng 2.3"},
        {1, 20000, Scale::Logarithmic});
    fields.add(endTemperature,
               {"anneal.end", Text::tr("Last temperature"),
                Text::tr("Annealing ends when C falls below this. The colder it is, the more definite the pairs."),
                "Weng 2.3"},
               {0.5, 500, Scale::Logarithmic});
    fields.add(rate,
               {"anneal.rate", Text::tr("Cooling rate"),
                Text::tr("C is multiplied by this after each iteration. Nearer to 1 is slower and more careful."),
                "Weng 3.2"},
               {0.3, 0.98});
    fields.add(
        reward,
        {"anneal.tau", Text::tr("Reward for a pair"),
         Text::tr("Tau, in square pixels. Two points whose position and texture cost more than this stay unpaired."),
         "Weng Eq. 1"},
        {10, 10000, Scale::Logarithmic});
    fields.add(lambda2,
               {"anneal.lambda2", Text::tr("Stiffness"),
                Text::tr("Lambda 2 at the start. The higher it is, the less the warp bends."), "Weng 3.2"},
               {0.001, 1000, Scale::Logarithmic});
    fields.add(lambda2Rate,
               {"anneal.lambda2-rate", Text::tr("Softening rate"),
                Text::tr("The stiffness is multiplied by this after each iteration."), "Weng 3.2", true},
               {0.5, 1});
    fields.add(anchors,
               {"anneal.anchors", Text::tr("Anchors"),
                Text::tr("The most points round which the warp can bend. With none it is affine."), "Weng Eq. 4", true},
               {0, mostAnchors});
    fields.add(sigma,
               {"anneal.sigma", Text::tr("Reach of an anchor"),
                Text::tr("Sigma, in square pixels. The larger it is, the wider each bend."), "Weng Eq. 4", true},
               {50, 20000, Scale::Logarithmic});
    fields.add(pull,
               {"anneal.pull",
                Text::tr("Pull toward the start"),
                Text::tr("Holds the warp's turn, scale and skew near their first values while it is hot. With none, "
                         "the points first shrink together."),
                {},
                true},
               {0, 200});
    fields.add(robust, {"anneal.robust",
                        Text::tr("Discount stray pairs"),
                        Text::tr("As it cools, pairs that still lie apart count less when the warp is fitted."),
                        {},
                        true});
    fields.add(sweeps,
               {"anneal.sweeps", Text::tr("Normalising sweeps"),
                Text::tr("How often in each iteration the rows and columns of the match matrix are made to sum to 1."),
                "Weng 2.3", true},
               {1, 30});
    fields.add(tolerance,
               {"anneal.epsilon", Text::tr("Early stop"),
                Text::tr("Annealing ends once the energy changes by less than this. Zero runs the whole schedule."),
                "Weng Algorithm 1", true},
               {0, 20});
}

} // namespace partface
