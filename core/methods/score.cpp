#include "core/methods/score.h"

#include "core/base/text.h"

#include <array>

namespace partface {
namespace {

struct FailureWords {
    const char* name;
    const char* text;
};

// In the order of the enumerators.
constexpr std::array<FailureWords, 7> failureWords{{
    {"featureless", QT_TRANSLATE_NOOP("partface::Text", "the image is too flat or too small to describe")},
    {"too-few-matches", QT_TRANSLATE_NOOP("partface::Text", "too few keypoints match")},
    {"collapsed-warp", QT_TRANSLATE_NOOP("partface::Text", "the warp collapsed")},
    {"mirrored-warp", QT_TRANSLATE_NOOP("partface::Text", "the warp is a mirror image")},
    {"no-landmarks", QT_TRANSLATE_NOOP("partface::Text", "the eyes, nose and mouth were not found")},
    {"no-overlap", QT_TRANSLATE_NOOP("partface::Text", "the two images show no part in common")},
    {"unreadable", QT_TRANSLATE_NOOP("partface::Text", "the file cannot be read")},
}};

} // namespace

QString failureName(Failure failure)
{
    return QString::fromLatin1(failureWords.at(static_cast<std::size_t>(failure)).name);
}

QString failureText(Failure failure)
{
    return Text::tr(failureWords.at(static_cast<std::size_t>(failure)).text);
}

} // namespace partface
