#pragma once

#include "app/cli/invocation.h"
#include "core/experiments/protocols.h"

namespace partface::cli {

/// --protocol, --data, and the protocols' variants.
Options protocolOptions();

/// The protocols, for --help.
QString protocolNotes();

Split protocolSplit(Invocation& call, quint32 seed);

} // namespace partface::cli
