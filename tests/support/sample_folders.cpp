#include "tests/support/sample_folders.h"

#include "core/base/files.h"
#include "tests/support/sample_faces.h"

namespace partface::test {

ImageSet sampleItems(int people, int first, int end)
{
    ImageSet items;
    for (int person = 0; person < people; ++person) {
        for (int shot = first; shot < end; ++shot) {
            items.push_back({samplePath(person, shot), 'p' + QString::number(person)});
        }
    }
    return items;
}

QString plantPeople(const ScratchFolder& scratch, const QString& name, int people, int first, int end)
{
    for (const Item& item : sampleItems(people, first, end)) {
        scratch.put(name + '/' + item.person + '/' + item.path.section('/', -1), readFile(item.path, 1 << 20));
    }
    return scratch.filePath(name);
}

} // namespace partface::test
