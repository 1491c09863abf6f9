#include "core/experiments/protocols.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/dataset/covers.h"
#include "core/dataset/image_set.h"

#include <QDir>
#include <QImageReader>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace partface {
namespace {

/// Each person's photographs, in natural order.
using People = std::map<QString, ImageSet>;

/// Every choice has a generator of its own, so that a variant of a protocol changes only what it names.
cv::RNG choiceFor(const ProtocolOptions& options, const char* purpose, const Item& item)
{
    return randomFor(options.seed, QString(purpose), item.person, QFileInfo(item.path).completeBaseName());
}

ImageSet photographsIn(const QString& folder, Labelling labelling)
{
    static const QRegularExpression stray(R"(_Ambient\.|\.(bad|info)$)", QRegularExpression::CaseInsensitiveOption);
    ImageSet items = readImageSet(folder, labelling).items;
    std::erase_if(items, [](const Item& item) { return stray.match(QFileInfo(item.path).fileName()).hasMatch(); });
    for (Item& item : items) {
        item.edits.search = false;
    }
    return items;
}

People peopleInFolders(const ProtocolOptions& options, int fewest)
{
    People people;
    for (const Item& item : photographsIn(options.data, Labelling::Folders)) {
        people[item.person].push_back(item);
    }
    std::erase_if(people, [&](const auto& person) {
        const int count = static_cast<int>(person.second.size());
        return person.first.isEmpty() || (options.photographs ? count != *options.photographs : count < fewest);
    });
    if (people.empty()) {
        const QString message = options.photographs ? Text::tr("%1 has no person's folder with exactly %2 photographs")
                                                    : Text::tr("%1 has no person's folder with %2 photographs or more");
        throw InputError(
            message.arg(QDir::toNativeSeparators(options.data), QString::number(options.photographs.value_or(fewest))));
    }
    return people;
}

/// Enrols `count` of a person's photographs at random, or half of them if that would leave no probe.
Split splitAtRandom(ImageSet photographs, int count, const ProtocolOptions& options)
{
    cv::RNG random = randomFor(options.seed, QString("split"), photographs.front().person);
    shuffle(photographs, random);
    const auto cut = photographs.begin() + (count < std::ssize(photographs) ? count : std::ssize(photographs) / 2);
    return {{photographs.begin(), cut}, {cut, photographs.end()}};
}

void appendSome(ImageSet& all, ImageSet some, std::optional<int> most)
{
    some.resize(std::min<std::size_t>(some.size(), most.value_or(some.size())));
    std::ranges::sort(some, naturallyBefore, &Item::path);
    all.insert(all.end(), some.begin(), some.end());
}

/// Joins each person's split, applying the options that every protocol takes.
Split joined(const People& people, const ProtocolOptions& options, const std::function<Split(const ImageSet&)>& split)
{
    std::vector<QString> names;
    for (const auto& [name, photographs] : people) {
        names.push_back(name);
    }
    cv::RNG random = randomFor(options.seed, QString("people"));
    shuffle(names, random);
    names.resize(std::min<std::size_t>(names.size(), options.people.value_or(names.size())));
    const int count = static_cast<int>(names.size());
    const QStringList strangers(names.begin(), names.begin() + std::min(qRound(options.strangers * count), count - 1));
    std::ranges::sort(names, naturallyBefore);
    Split all;
    for (const QString& name : names) {
        const Split own = split(people.at(name));
        appendSome(all.gallery, own.gallery, strangers.contains(name) ? 0 : options.enrolled);
        appendSome(all.probes, own.probes, options.probes);
    }
    return all;
}

/// Reads the header only. A file that has none fails later, when it is loaded, and is listed then.
cv::Size sizeOnDisk(const Item& item)
{
    const QSize size = QImageReader(item.path).size();
    return size.isEmpty() ? cv::Size(workingSide, workingSide) : cv::Size(size.width(), size.height());
}

Cover filled(Cover cover, std::optional<Cover::Fill> fill, const ProtocolOptions& options)
{
    cover.fill = fill.value_or(cover.fill);
    if (cover.fill == Cover::Fill::Picture) {
        cover.picture = options.occluder.isEmpty()
                            ? QDir::cleanPath(QDir(options.data).absoluteFilePath("../occluder.jpg"))
                            : options.occluder;
        if (!QImageReader(cover.picture).canRead()) {
            throw InputError(Text::tr("There is no picture at %1 to cover the faces with. Name one with --occluder, or "
                                      "use --cover textured.")
                                 .arg(QDir::toNativeSeparators(cover.picture)));
        }
    }
    return cover;
}

/// The published photographs are 250 pixels square round the face; any other size is taken as already cut out.
Region lfwFace(const Item& item)
{
    const cv::Size size = sizeOnDisk(item);
    if (size == cv::Size(250, 250)) {
        return {{124.5, 129.5}, {workingSide, workingSide}};
    }
    return {{(size.width - 1) / 2.0, (size.height - 1) / 2.0}, size};
}

Region asDetected(Region region, cv::RNG random)
{
    const double reach = region.size.width / 16;
    region.centre.x += random.uniform(-reach, reach);
    region.centre.y += random.uniform(-reach, reach);
    region.degrees = random.uniform(-10.0, 10.0);
    region.size = region.size * random.uniform(0.9, 1.1);
    return region;
}

Split lfwPatch(const ProtocolOptions& options)
{
    const int taken = options.photographs.value_or(10);
    Split split = joined(peopleInFolders(options, taken), options, [&](ImageSet photographs) {
        photographs.resize(taken);
        for (Item& item : photographs) {
            item.edits.region = lfwFace(item);
            item.edits.resize = cv::Size(workingSide, workingSide);
        }
        return splitAtRandom(photographs, taken - 1, options);
    });
    for (Item& item : split.gallery) {
        if (options.unaligned) {
            item.edits.region = asDetected(*item.edits.region, choiceFor(options, "detector", item));
        }
    }
    for (Item& probe : split.probes) {
        cv::RNG random = choiceFor(options, "patch", probe);
        probe.edits.crop = randomCrop({.mostDegrees = options.rotation}, random);
    }
    return split;
}

Split yaleBlock(const ProtocolOptions& options)
{
    Split split = joined(peopleInFolders(options, 2), options,
                         [&](const ImageSet& photographs) { return splitAtRandom(photographs, 32, options); });
    for (Item& probe : split.probes) {
        cv::RNG random = choiceFor(options, "block", probe);
        const double share = options.covered.value_or(random.uniform(0, 6) / 10.0);
        if (share > 0) {
            Cover block = randomBlock(share, sizeOnDisk(probe), random);
            block.shade = random.uniform(0, 256);
            probe.edits.covers = {filled(block, options.fill.value_or(Cover::Fill::Picture), options)};
        }
    }
    return split;
}

Split arDisguise(const ProtocolOptions& options)
{
    static const QRegularExpression pattern(R"(^([mw]-\d{3})-(0[1-9]|1\d|2[0-6])$)");
    const auto nameOf = [](const Item& item) {
        return pattern.match(QFileInfo(item.path).completeBaseName().toLower());
    };
    People people;
    QSet<QString> seen;
    for (Item item : photographsIn(options.data, Labelling::FileNames)) {
        // Some copies hold each shot in two formats.
        if (const QRegularExpressionMatch name = nameOf(item); name.hasMatch() && !seen.contains(name.captured())) {
            seen << name.captured();
            item.person = name.captured(1);
            item.edits.resize = cv::Size(workingSide, workingSide);
            people[item.person].push_back(item);
        }
    }
    if (people.empty()) {
        throw InputError(Text::tr("%1 has no images named as the AR database's are, from m-001-01 to w-050-26")
                             .arg(QDir::toNativeSeparators(options.data)));
    }
    return joined(people, options, [&](ImageSet photographs) {
        cv::RNG random = randomFor(options.seed, QString("split"), photographs.front().person);
        shuffle(photographs, random);
        Split own;
        for (const Item& item : photographs) {
            // Each of the two sessions has seven uncovered shots, three with sunglasses and three with a scarf.
            const int shot = (nameOf(item).captured(2).toInt() - 1) % 13;
            if (shot < 7) {
                own.gallery.push_back(item);
            } else if (options.disguise != (shot < 10 ? Disguise::Scarf : Disguise::Sunglasses)) {
                own.probes.push_back(item);
            }
        }
        return own;
    });
}

Split orl(const ProtocolOptions& options)
{
    return joined(peopleInFolders(options, 2), options, [&](ImageSet photographs) {
        for (Item& item : photographs) {
            item.edits.resize = cv::Size(100, 140);
        }
        return splitAtRandom(photographs, 5, options);
    });
}

Split orlMasked(const ProtocolOptions& options)
{
    Split split = orl(options);
    for (Item& probe : split.probes) {
        cv::RNG random = choiceFor(options, "mask", probe);
        if (const double share = options.covered.value_or(0.4); share > 0) {
            probe.edits.covers = {filled(lowerBlock(share, random), options.fill, options)};
        }
    }
    return split;
}

} // namespace

std::vector<Protocol> protocols()
{
    const QStringList covers{"covered", "cover", "occluder"};
    return {
        {"lfw-patch",
         Text::tr("LFW: nine photographs a person enrolled; a turned and scaled patch of the tenth"),
         lfwPatch,
         {"rotation", "unaligned"}},
        {"yale-block", Text::tr("Extended Yale B: 32 enrolled; the rest with a picture over 0 to 50% of the face"),
         yaleBlock, covers},
        {"ar-disguise",
         Text::tr("AR: 14 uncovered shots enrolled; 6 with sunglasses and 6 with a scarf"),
         arDisguise,
         {"disguise"}},
        {"orl", Text::tr("ORL: five photographs enrolled; the other five"), orl},
        {"orl-masked", Text::tr("ORL, with the lower 40% of each probe covered"), orlMasked, covers},
    };
}

Protocol protocolNamed(const QString& name)
{
    QStringList names;
    for (const Protocol& protocol : protocols()) {
        if (protocol.name == name) {
            return protocol;
        }
        names << protocol.name;
    }
    throw UsageError(Text::tr("There is no protocol \"%1\". The protocols are %2").arg(name, names.join(", ")));
}

} // namespace partface
