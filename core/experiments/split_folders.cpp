#include "core/experiments/split_folders.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/text.h"

#include <QDirIterator>
#include <QImageWriter>

namespace partface {
namespace {

QImage imageOfFace(const Face& face)
{
    const auto view = [](const cv::Mat1b& pixels) {
        return QImage(pixels.data, pixels.cols, pixels.rows, static_cast<qsizetype>(pixels.step[0]),
                      QImage::Format_Grayscale8);
    };
    if (face.mask.empty()) {
        return view(face.grey).copy();
    }
    QImage image = view(face.grey).convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const int grey = face.grey(y, x);
            image.setPixel(x, y, qRgba(grey, grey, grey, face.mask(y, x) != 0 ? 255 : 0));
        }
    }
    return image;
}

void writePng(const QString& path, const QImage& image)
{
    QDir().mkpath(QFileInfo(path).path());
    writeFile(path, [&](QIODevice& device) {
        QImageWriter writer(&device, "png");
        if (!writer.write(image)) {
            throw InputError(Text::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), writer.errorString()));
        }
    });
}

} // namespace

std::vector<Skipped> writeSplit(Pipeline& pipeline, const Split& split, const QString& folder, const Progress& progress)
{
    ImageSet items;
    QStringList targets;
    QSet<QString> taken;
    QSet<QString> sources;
    for (const auto& [name, set] : {std::pair("gallery", &split.gallery), std::pair("probes", &split.probes)}) {
        const QString root = QDir::cleanPath(QDir(folder).absoluteFilePath(name));
        for (const Item& item : *set) {
            QString stem = root + '/' + item.person + '/' + QFileInfo(item.path).completeBaseName();
            while (taken.contains(stem + ".png")) {
                stem += '+';
            }
            items.push_back(item);
            targets << stem + ".png";
            taken << targets.back();
            sources << QFileInfo(item.path).canonicalFilePath();
        }
        for (QDirIterator file(root, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            if (!taken.contains(file.next()) || sources.contains(file.fileInfo().canonicalFilePath())) {
                throw InputError(Text::tr("%1 already holds other files. Choose an empty folder.")
                                     .arg(QDir::toNativeSeparators(root)));
            }
        }
    }
    std::vector<Skipped> skipped(items.size());
    parallelFor(static_cast<int>(items.size()), progress, Text::tr("Writing images"), [&](int i) {
        FacePtr face;
        try {
            face = pipeline.face(items[i]);
        } catch (const InputError& error) {
            skipped[i] = {items[i].path, error.message()};
            return;
        }
        writePng(targets.at(i), imageOfFace(*face));
    });
    std::erase_if(skipped, [](const Skipped& file) { return file.path.isEmpty(); });
    return skipped;
}

} // namespace partface
