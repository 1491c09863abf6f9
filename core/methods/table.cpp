#include "core/methods/table.h"

#include "core/base/text.h"
#include "core/methods/baselines/baselines.h"
#include "core/methods/dense/dense.h"
#include "core/methods/landmark_graph/landmark_graph.h"
#include "core/methods/mlerpm/mlerpm.h"

namespace partface {
namespace {

struct MethodRow {
    const char* name;
    Method (*make)();
};

const std::vector<MethodRow> methodRows{
    {"mlerpm-dense", denseMethod},
    {"mlerpm", mlerpmMethod},
    {"erpm", erpmMethod},
    {"rpm", rpmMethod},
    {"lowe", loweMethod},
    {"hausdorff", hausdorffMethod},
    {"emd", emdMethod},
    {"src", srcMethod},
    {"crc", crcMethod},
    {"landmark-graph", landmarkGraphMethod},
};

Method methodOf(const MethodRow& row)
{
    Method method = row.make();
    method.name = row.name;
    return method;
}

} // namespace

std::vector<Method> methods()
{
    std::vector<Method> all;
    all.reserve(methodRows.size());
    for (const MethodRow& row : methodRows) {
        all.push_back(methodOf(row));
    }
    return all;
}

Method methodNamed(const QString& name)
{
    QStringList names;
    for (const MethodRow& row : methodRows) {
        if (name == row.name) {
            return methodOf(row);
        }
        names << row.name;
    }
    throw UsageError(Text::tr("There is no method \"%1\". The methods are %2").arg(name, names.join(", ")));
}

} // namespace partface
