#include "core/metrics/summary.h"
#include "core/storage/pair_list.h"
#include "core/storage/score_file.h"

#include <cmath>
#include <cstdlib>

// Score files and lists of pairs. Whatever is read must give figures that are rates.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace partface;
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    try {
        const Summary summary = summarise(parseScores(bytes, "scores"), {.resamples = 2});
        const double eer = summary.verification ? summary.verification->eer.value : 0;
        if (std::isnan(eer) || eer < 0 || eer > 1 || (summary.ranking && summary.ranking->cmc.back().value != 1)) {
            std::abort();
        }
    } catch (const InputError&) {
    }
    try {
        parsePairList(bytes, "pairs", "folder");
    } catch (const InputError&) {
    }
    return 0;
}
