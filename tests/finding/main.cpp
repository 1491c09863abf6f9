#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/dataset/image_set.h"
#include "core/image/decode.h"
#include "tests/finding/finding.h"

#include <QCoreApplication>
#include <QtEndian>

#include <map>

namespace {

using namespace partface;

/// The first `taken` photographs of each person who has no more than `most`.
std::vector<Face> photographsIn(const QString& folder, qsizetype taken, qsizetype most)
{
    std::map<QString, QStringList> paths;
    for (const Item& item : readImageSet(folder, Labelling::Folders).items) {
        paths[item.person] << item.path;
    }
    std::vector<Face> photographs;
    for (const auto& [person, own] : paths) {
        for (const QString& path : own.size() <= most ? own.mid(0, taken) : QStringList()) {
            photographs.push_back(decodeImage(readFile(path, mostImageBytes), path, 250).picture);
        }
    }
    return photographs;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    try {
        if (arguments.size() == 3 && arguments[0] == "learn") {
            std::vector<float> weights = finding::learnUpperFace(photographsIn(arguments[1], 3, 3));
            QByteArray bytes(std::ssize(weights) * qsizetype(sizeof(float)), 0);
            qToLittleEndian<float>(weights.data(), std::ssize(weights), bytes.data());
            writeFile(arguments[2], bytes);
            return 0;
        }
        if (arguments.size() == 2 && arguments[0] == "measure") {
            setThreadLimit(1);
            finding::measureFinding(photographsIn(arguments[1], 1, mostListedFiles));
            return 0;
        }
        qCritical("Usage: partface-finding learn LFW_FOLDER OUTPUT | measure LFW_FOLDER");
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
    }
    return 1;
}
