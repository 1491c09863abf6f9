#include "core/methods/dense/options.h"

#include "core/base/text.h"

namespace partface {

void CellMetricOptions::describe(Fields& fields)
{
    fields.add(learn, {"cells.learn", Text::tr("Learn from the gallery"),
                       Text::tr("Learns for each cell of the face what tells this gallery's people apart. Otherwise "
                                "every cell uses the generic metric.")});
    fields.add(ridge,
               {"cells.ridge", Text::tr("Caution"),
                Text::tr("Added to the variation within a person. More of it trusts the gallery's fine detail less.")},
               {0.005, 5, Scale::Logarithmic});
    fields.add(genericPeople,
               {"cells.generic",
                Text::tr("Weight of generic faces"),
                Text::tr("The generic model counts as this many people beside the gallery's own."),
                {},
                true},
               {1, 1000, Scale::Logarithmic});
}

void PoseOptions::describe(Fields& fields)
{
    fields.add(degrees,
               {"pose.degrees", Text::tr("Largest turn"),
                Text::tr("The search turns the probe by up to this many degrees either way.")},
               {0, 180});
    fields.add(candidates,
               {"pose.candidates", Text::tr("Poses tried"),
                Text::tr("When several poses fit the mean face about as well, up to this many are compared with the "
                         "gallery, and the one with the most evidence is kept.")},
               {1, 8});
    fields.add(ratio,
               {"pose.ratio", Text::tr("Ratio"),
                Text::tr("A cell guides the alignment if its distance to the leading people is below this share of "
                         "its distance to the average person.")},
               {0.5, 1});
    fields.add(refine, {"pose.refine", Text::tr("Refine with MLERPM"),
                        Text::tr("Bends the pose so that the matching cells meet, before the final comparison.")});
}

void EvidenceOptions::describe(Fields& fields)
{
    fields.add(power,
               {"evidence.power", Text::tr("Emphasis on strong cells"),
                Text::tr("Each cell's likeness is raised to this power. The higher it is, the less a covered cell "
                         "costs.")},
               {1, 3});
    fields.add(personShare,
               {"evidence.person", Text::tr("Share of the person's mean"),
                Text::tr("How much of the evidence comes from the mean of all a person's images. The rest comes from "
                         "the one image.")},
               {0, 1});
    fields.add(shifts, {"evidence.shifts",
                        Text::tr("Let cells shift"),
                        Text::tr("Each cell takes the best of nine places, four pixels apart."),
                        {},
                        true});
    fields.add(cohort, {"evidence.cohort",
                        Text::tr("Measure against rivals"),
                        Text::tr("Counts evidence by how far it stands above the runners-up, so that one threshold "
                                 "serves every probe."),
                        {},
                        true});
}

} // namespace partface
