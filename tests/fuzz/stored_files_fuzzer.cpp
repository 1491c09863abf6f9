#include "core/metrics/summary.h"
#include "core/storage/gallery_file.h"
#include "core/storage/model_file.h"
#include "core/storage/project.h"
#include "core/storage/shard_file.h"

#include <QTemporaryFile>
#include <QtEndian>

#include <zlib.h>

namespace {

/// Mends each record's checksum, so that changed bytes reach the code behind it.
void resealRecords(QByteArray& bytes)
{
    for (qsizetype at = 16; at + 8 <= bytes.size();) {
        const qsizetype size = qFromBigEndian<quint32>(bytes.data() + at);
        if (at + 8 + size > bytes.size()) {
            return;
        }
        qToBigEndian<quint32>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data() + at + 8), size),
                              bytes.data() + at + 4);
        at += 8 + size;
    }
}

} // namespace

// Projects, galleries, models and shards. Start it from the files in tests/core/storage/version-*.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace partface;
    QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    try {
        if (!bytes.startsWith("PARTFACE")) {
            parseProject(bytes, "project");
            return 0;
        }
        resealRecords(bytes);
        QTemporaryFile file;
        file.open();
        file.write(bytes);
        file.flush();
        if (isGalleryFile(file.fileName())) {
            Pipeline pipeline;
            const EnrolmentPtr enrolment = openGalleryFile(pipeline, file.fileName());
            pipeline.explain(*enrolment, {.path = ":/faces/s05/03.png"}, 0, enrolment->settings);
        } else if (bytes.startsWith("PARTFACEMODL")) {
            readModelFile(file.fileName());
        } else {
            for (const ScoredRun& run : mergeShardFiles({file.fileName()}).runs) {
                summarise(run.trials, {.resamples = 2});
            }
        }
    } catch (const InputError&) {
    }
    return 0;
}
