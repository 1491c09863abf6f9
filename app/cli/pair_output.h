#pragma once

#include "app/cli/invocation.h"

// The files that can be written about one pair, by whichever command found it.
namespace partface::cli {

Options pairOutputOptions();

bool wantsPairOutputs(const Invocation& call);

void writePairOutputs(Invocation& call, const ComparisonPtr& comparison, const Settings& settings,
                      const Enrolment* enrolment = nullptr);

} // namespace partface::cli
