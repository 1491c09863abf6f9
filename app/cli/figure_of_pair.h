#pragma once

#include "app/cli/invocation.h"

// The figure, the animation and the report of one pair.
namespace partface::cli {

Options pairFigureOptions();

/// Refuses a mistake in those options, before any work is done.
void checkPairFigureOptions(const Invocation& call);

/// With the enrolment that was searched, the layouts include the true person beside its rival, and what was learned.
void writePairFigures(Invocation& call, const ComparisonPtr& comparison, const Settings& settings,
                      const Enrolment* enrolment);

} // namespace partface::cli
