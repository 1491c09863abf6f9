#include "core/dataset/image_set.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/dataset/labels.h"
#include "core/image/decode.h"

#include <QDirIterator>
#include <QSet>

#include <algorithm>
#include <deque>

namespace partface {
namespace {

constexpr qint64 mostListBytes = qint64(128) << 20;

QString shownPath(const QString& path)
{
    return QDir::toNativeSeparators(path);
}

bool isSystemEntry(const QString& name)
{
    static const QStringList names{"thumbs.db", "ehthumbs.db",  "desktop.ini", "__macosx",
                                   "@eadir",    "$recycle.bin", "lost+found",  "system volume information"};
    return name.startsWith('.') || name.endsWith('~') || names.contains(name, Qt::CaseInsensitive);
}

/// A file named as an image counts as one even when it is damaged, so that its fault is reported as such.
bool countsAsImage(const QFileInfo& file)
{
    return imageSuffixes().contains(file.suffix(), Qt::CaseInsensitive) ||
           (file.isFile() && startsAsImage(file.filePath()));
}

/// Every image under `root`, labelled with the subfolder of `root` that holds it. Each real folder is entered once.
Listing walkFolder(const QString& root, const Progress& progress)
{
    Listing listing;
    QSet<QString> entered;
    std::deque<Item> folders{{root}};
    int seen = 0;
    while (!folders.empty()) {
        const Item folder = folders.front();
        folders.pop_front();
        const QFileInfo info(folder.path);
        const QString real = info.canonicalFilePath();
        const bool aboveRoot =
            !entered.isEmpty() &&
            (QFileInfo(root).canonicalFilePath() + '/').startsWith(QDir(real).isRoot() ? real : real + '/');
        if (entered.contains(real) || aboveRoot) {
            listing.skipped.push_back(
                {folder.path, Text::tr("%1 is a link to a folder that is already listed").arg(shownPath(folder.path))});
            continue;
        }
        entered.insert(real);
        if (!info.isReadable()) {
            listing.skipped.push_back(
                {folder.path, Text::tr("Cannot read %1: permission is denied").arg(shownPath(folder.path))});
            continue;
        }
        QFileInfoList entries;
        for (QDirIterator it(folder.path, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot); it.hasNext();) {
            entries << it.nextFileInfo();
            if (++seen > mostListedFiles) {
                throw InputError(
                    Text::tr("Cannot read %1: it holds more than %L2 files").arg(shownPath(root)).arg(mostListedFiles));
            }
            progress.check();
        }
        std::ranges::sort(entries, naturallyBefore, &QFileInfo::fileName);
        for (const QFileInfo& entry : entries) {
            progress.check();
            const QString path = entry.filePath();
            if (isSystemEntry(entry.fileName())) {
                continue;
            }
            if (entry.isDir()) {
                // Links wait until last, so that a folder keeps its own name.
                const Item inner{path, folder.path == root ? tidyPerson(entry.fileName()) : folder.person};
                folders.insert(entry.isSymLink() ? folders.end() : folders.begin(), inner);
            } else if (countsAsImage(entry)) {
                listing.items.push_back({path, folder.person});
            } else {
                listing.skipped.push_back({path, Text::tr("%1 is not an image").arg(shownPath(path))});
            }
        }
    }
    std::ranges::sort(listing.items, naturallyBefore, &Item::path);
    return listing;
}

void labelByFileNames(ImageSet& items, Labelling labelling)
{
    for (Item& item : items) {
        item.person = personInFileName(QFileInfo(item.path).fileName());
        if (labelling == Labelling::Automatic && namesNobody(item.person)) {
            item.person.clear();
        }
    }
    // 1.png, 2.png and so on number the pictures; 1_1.png, 1_2.png and 2_1.png number the people too.
    const auto isNumber = [](const Item& item) {
        return std::ranges::all_of(item.person, [](QChar c) { return c.isDigit(); });
    };
    const auto isBare = [](const Item& item) {
        return item.person.isEmpty() || QFileInfo(item.path).completeBaseName() == item.person;
    };
    if (labelling == Labelling::Automatic && std::ranges::all_of(items, isNumber) &&
        std::ranges::all_of(items, isBare)) {
        std::ranges::for_each(items, [](Item& item) { item.person.clear(); });
    }
}

/// Leaves one of each file that is listed twice for one person, under its own name or through a link.
void dropRepeats(Listing& listing)
{
    QSet<std::pair<QString, QString>> seen;
    ImageSet kept;
    for (Item& item : listing.items) {
        const QFileInfo file(item.path);
        const std::pair identity(file.isSymLink() ? file.symLinkTarget() : file.absoluteFilePath(), item.person);
        if (seen.contains(identity)) {
            listing.skipped.push_back({item.path, Text::tr("%1 is already listed").arg(shownPath(item.path))});
        } else {
            seen.insert(identity);
            kept.push_back(std::move(item));
        }
    }
    listing.items = std::move(kept);
}

Listing listFolder(const QString& path, Labelling labelling, const Progress& progress)
{
    Listing listing = walkFolder(QDir::cleanPath(path), progress);
    const auto loose = std::ranges::count(listing.items, QString(), &Item::person);
    if (labelling == Labelling::FileNames ||
        (labelling == Labelling::Automatic && 2 * loose > std::ssize(listing.items))) {
        labelByFileNames(listing.items, labelling);
    }
    return listing;
}

} // namespace

Listing readImageSet(const QString& path, Labelling labelling, const Progress& progress)
{
    const QFileInfo info(path);
    Listing listing;
    if (!info.exists()) {
        throw InputError(Text::tr("Cannot read %1: there is no such file or folder").arg(shownPath(path)));
    }
    if (info.isDir()) {
        listing = listFolder(path, labelling, progress);
    } else if (QStringList{"csv", "tsv", "txt"}.contains(info.suffix(), Qt::CaseInsensitive) && !countsAsImage(info)) {
        listing.items = readLabelList(readFile(path, mostListBytes), path, info.dir());
    } else {
        listing.items = {{path}};
    }
    if (listing.items.empty()) {
        throw InputError(info.isReadable() ? Text::tr("There are no images in %1").arg(shownPath(path))
                                           : listing.skipped.front().reason);
    }
    dropRepeats(listing);
    return listing;
}

Listing readImageSets(const QStringList& paths, const Progress& progress)
{
    Listing all;
    for (const QString& path : paths) {
        try {
            const Listing one = readImageSet(path, Labelling::Automatic, progress);
            std::ranges::copy(one.items, std::back_inserter(all.items));
            std::ranges::copy(one.skipped, std::back_inserter(all.skipped));
        } catch (const InputError& error) {
            all.skipped.push_back({path, error.message()});
        }
    }
    if (all.items.empty() && !all.skipped.empty()) {
        throw InputError(all.skipped.front().reason);
    }
    dropRepeats(all);
    return all;
}

Listing labelledOnly(Listing listing)
{
    const auto unlabelled =
        std::ranges::stable_partition(listing.items, [](const Item& item) { return !item.person.isEmpty(); });
    if (!unlabelled.empty() && unlabelled.size() == listing.items.size()) {
        throw InputError(Text::tr("Nothing says who is in %1 or the other images. Give each person a folder, name the "
                                  "files like Ann_Lee_0001.jpg, or list path and person in a CSV file")
                             .arg(shownPath(unlabelled.front().path)));
    }
    for (const Item& item : unlabelled) {
        listing.skipped.push_back({item.path, Text::tr("Nothing says who is in %1").arg(shownPath(item.path))});
    }
    listing.items.erase(unlabelled.begin(), unlabelled.end());
    return listing;
}

QString personAmong(const QString& path, const QStringList& people)
{
    const QFileInfo file(path);
    for (const QString& person : {tidyPerson(file.absoluteDir().dirName()), personInFileName(file.fileName())}) {
        if (people.contains(person)) {
            return person;
        }
    }
    return {};
}

bool naturallyBefore(const QString& a, const QString& b)
{
    const auto takeNumber = [](QStringView& text) {
        const auto isDigit = [](QChar c) { return c >= '0' && c <= '9'; };
        QStringView digits = text.first(std::ranges::find_if_not(text, isDigit) - text.begin());
        text = text.sliced(digits.size());
        while (digits.size() > 1 && digits.front() == '0') {
            digits = digits.sliced(1);
        }
        return std::pair(digits.size(), digits);
    };
    // A folder's own files stay together, so its separator comes before every other character.
    const auto rank = [](QChar c) { return c == '/' ? 0 : c.toCaseFolded().unicode(); };
    QStringView left = a;
    QStringView right = b;
    while (!left.empty() || !right.empty()) {
        const auto numbers = std::pair(takeNumber(left), takeNumber(right));
        if (numbers.first != numbers.second) {
            return numbers.first < numbers.second;
        }
        if (left.empty() || right.empty()) {
            return left.empty() == right.empty() ? a < b : left.empty();
        }
        if (rank(left.front()) != rank(right.front())) {
            return rank(left.front()) < rank(right.front());
        }
        left = left.sliced(1);
        right = right.sliced(1);
    }
    return a < b;
}

} // namespace partface
