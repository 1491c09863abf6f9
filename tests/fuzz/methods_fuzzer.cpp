#include "core/dataset/sample.h"
#include "core/methods/table.h"
#include "core/pipeline/pipeline.h"

#include <QtEndian>

#include <cmath>
#include <cstdlib>

// Each method's readers of its model and of its features, and a match with whatever they accept. A model is too large
// to be found by chance, so the input is a list of changes to a sound one, and needs no files to start from:
//
//   method (1 byte), then for each change: what (1), where (3), how often (1), the new bytes (8)
namespace {

using namespace partface;

Pipeline& pipeline()
{
    static Pipeline shared(qsizetype(64) << 20);
    return shared;
}

/// Two people, two small images each.
const Enrolment& soundEnrolment(std::size_t method)
{
    static std::vector<EnrolmentPtr> made(methods().size());
    EnrolmentPtr& enrolment = made.at(method);
    if (!enrolment) {
        const ImageSet all = sampleSplit().gallery;
        Settings settings{.method = methods().at(method).name};
        // Every cell's metric is read by the same code, and one is quicker to read than all.
        settings.changes = {{"cells.learn", false}, {"features.limit", 40}, {"holistic.side", 8}};
        enrolment = pipeline().enrol(pipeline().load({all[0], all[1], all[5], all[6]}), settings);
    }
    return *enrolment;
}

void change(QByteArray& bytes, const std::uint8_t* how)
{
    const qsizetype offset = (qFromBigEndian<quint32>(how) & 0xffffff) % (bytes.size() + 1);
    const qsizetype place = (how[0] & 2) != 0 ? bytes.size() - offset : offset;
    const QByteArray piece(reinterpret_cast<const char*>(how + 5), 1 << (how[0] >> 2 & 3));
    if (how[0] >= 0xf0) {
        bytes.truncate(place);
    } else if (how[0] >= 0xe0) {
        bytes.insert(place, piece);
    } else {
        const QByteArray run = piece.repeated(how[4] < 192 ? 1 : 1 << (how[4] % 13)).left(bytes.size() - place);
        bytes.replace(place, run.size(), run);
    }
}

void match(const Enrolment& sound, const QByteArray& modelBytes, const std::vector<QByteArray>& features)
{
    static Cache cache(qsizetype(16) << 20);
    static const FacePtr probe = pipeline().face(sampleSplit().gallery[2]);
    const Method method = methodNamed(sound.settings.method);
    const Context context{.values = sound.settings.values(), .cache = cache};
    const ModelPtr model = method.readModel ? method.readModel(modelBytes) : nullptr;
    if (model && !model->fits(context.values)) {
        return;
    }
    if (model) {
        model->report();
        method.describe(*probe, model.get(), context);
    }
    const Explanation parts = method.prepare(*sound.gallery, features, model, context)->explain(*probe, 0, {}, context);
    if (!std::isfinite(parts.score.distance().value_or(0))) {
        std::abort();
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    constexpr std::size_t changeSize = 13;
    static const std::size_t methodCount = methods().size();
    if (size <= changeSize) {
        return 0;
    }
    const Enrolment& sound = soundEnrolment(data[0] % methodCount);
    QByteArray model = sound.learned ? sound.learned->model->bytes() : QByteArray();
    std::vector<QByteArray> features = sound.features;
    for (std::size_t at = 1; at + changeSize <= size; at += changeSize) {
        change(sound.learned && (data[at] & 1) != 0 ? model : features.front(), data + at);
    }
    try {
        match(sound, model, features);
    } catch (const InputError&) {
        // A refusal is a right answer to damaged input.
    }
    return 0;
}
