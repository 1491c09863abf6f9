#include "core/methods/dense/generic_model.h"

#include "core/base/files.h"
#include "core/methods/dense/cells.h"
#include "core/methods/dense/matrix_stream.h"

namespace partface {

QByteArray GenericModel::bytes() const
{
    QByteArray all;
    QDataStream stream(&all, QIODevice::WriteOnly);
    writeMatrix(stream, edges);
    writeMatrix(stream, spectrum);
    writeMatrix(stream, channels);
    writeMatrix(stream, lattice);
    writeMatrix(stream, between);
    for (int row = 0; row < cellInputs; ++row) {
        writeMatrix(stream, within(cv::Rect(0, row, row + 1, 1)));
    }
    return all;
}

const GenericModel& GenericModel::bundled()
{
    static const GenericModel bundledModel = [] {
        constexpr qint64 limit = 1 << 22;
        QDataStream stream(readFile(":/models/generic-face.bin", limit));
        GenericModel model;
        model.edges = readMatrix<cv::Vec4f>(stream, frameNodes, frameNodes);
        model.spectrum = readMatrix<cv::Vec4f>(stream, frameNodes, frameNodes);
        model.channels = readMatrix<float>(stream, latticeChannels, waveChannels + 1);
        model.lattice = readMatrix<float>(stream, latticeNodes, latticeChannels);
        model.between = readMatrix<float>(stream, cellDimensions, cellInputs);
        model.within.create(cellInputs, cellInputs);
        for (int row = 0; row < cellInputs; ++row) {
            readMatrix<float>(stream, 1, row + 1).copyTo(model.within(cv::Rect(0, row, row + 1, 1)));
        }
        cv::completeSymm(model.within, true);
        CV_Assert(stream.status() == QDataStream::Ok);
        return model;
    }();
    return bundledModel;
}

} // namespace partface
