#pragma once

#include <vector>

namespace partface {

enum class InstructionSet { Portable, Avx2, Avx512Vnni };

/// Those that this processor runs, slowest first.
std::vector<InstructionSet> availableInstructionSets();

/// The one that the kernels use: the fastest, unless another was chosen.
InstructionSet instructionSet();

/// Chooses one of the available sets for the whole process. It changes the speed and never a result.
void setInstructionSet(InstructionSet set);

} // namespace partface
