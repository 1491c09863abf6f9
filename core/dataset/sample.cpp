#include "core/dataset/sample.h"

#include "core/base/random.h"
#include "core/dataset/covers.h"
#include "core/dataset/image_set.h"

namespace partface {
namespace {

constexpr int enrolledShots = 5;
constexpr int probeShots = 5;

Edits sampleEdits(int kind, cv::RNG& random)
{
    const cv::Size photograph(92, 112);
    switch (kind) {
    case 0:
        return {.covers = {standardCover(Cover::Shape::Sunglasses)}};
    case 1:
        return {.crop = randomCrop({.smallestSide = 0.65, .mostDegrees = 15}, random)};
    case 2: // Lower than usual, to clear the eyes of those who look down.
        return {.covers = {{.shape = Cover::Shape::Mask,
                            .box = {0.12, 0.61, 0.76, 0.39},
                            .shade = standardCover(Cover::Shape::Mask).shade}}};
    case 3:
        return {.covers = {randomBlock(0.3, photograph, random)}};
    default:
        return {.crop = randomCrop({.smallestSide = 0.6, .mostDegrees = 60}, random)};
    }
}

} // namespace

Split sampleSplit()
{
    const ImageSet all = readImageSet(":/faces").items;
    const int shots = enrolledShots + probeShots;
    const int people = static_cast<int>(all.size()) / shots;
    Split split;
    for (int person = 0; person < people; ++person) {
        for (int shot = 0; shot < enrolledShots; ++shot) {
            split.gallery.push_back(all[person * shots + shot]);
        }
    }
    // Neighbouring probes differ in both person and kind, and each person gets every kind.
    for (int shot = 0; shot < probeShots; ++shot) {
        for (int person = 0; person < people; ++person) {
            Item probe = all[person * shots + enrolledShots + shot];
            cv::RNG random = randomFor(0, probe.path);
            probe.edits = sampleEdits((person + shot) % probeShots, random);
            split.probes.push_back(probe);
        }
    }
    return split;
}

} // namespace partface
