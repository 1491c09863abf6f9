#include "core/features/instruction_set.h"

#include "core/features/lanes.h"

#include <atomic>

namespace partface {
namespace {

std::atomic<InstructionSet>& chosenSet()
{
    static std::atomic<InstructionSet> chosen = availableInstructionSets().back();
    return chosen;
}

} // namespace

std::vector<InstructionSet> availableInstructionSets()
{
    std::vector<InstructionSet> sets{InstructionSet::Portable};
#ifdef PARTFACE_X86_LANES
    if (__builtin_cpu_supports("avx2")) {
        sets.push_back(InstructionSet::Avx2);
    }
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vnni")) {
        sets.push_back(InstructionSet::Avx512Vnni);
    }
#endif
    return sets;
}

InstructionSet instructionSet()
{
    return chosenSet().load(std::memory_order_relaxed);
}

void setInstructionSet(InstructionSet set)
{
    chosenSet() = set;
}

} // namespace partface
