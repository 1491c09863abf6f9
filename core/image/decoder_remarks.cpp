#include "core/image/decoder_remarks.h"

#include <QLibrary>
#include <QString>

#include <atomic>
#include <cstdarg>

namespace partface {
namespace {

thread_local bool* pixelsWereLost = nullptr;
std::atomic<QtMessageHandler> earlierHandler = nullptr;

void hear(const QString& remark)
{
    if (pixelsWereLost != nullptr &&
        (remark.contains("premature end of data segment") || remark.contains("bad Huffman code"))) {
        *pixelsWereLost = true;
    }
}

void hearQt(QtMsgType type, const QMessageLogContext& context, const QString& remark)
{
    if (pixelsWereLost != nullptr && type != QtFatalMsg) {
        hear(remark);
    } else if (const QtMessageHandler handler = earlierHandler) {
        handler(type, context, remark);
    }
}

void hearTiff(const char* /*module*/, const char* format, std::va_list arguments)
{
    hear(QString::vasprintf(format, arguments));
}

/// Qt's plugin leaves libtiff printing for itself. Linking the library would slow every start, TIFF or not.
bool listenToTiff()
{
    using Handler = decltype(&hearTiff);
    for (const char* setter : {"TIFFSetWarningHandler", "TIFFSetErrorHandler"}) {
        if (const QFunctionPointer set = QLibrary::resolve("tiff", 6, setter)) {
            reinterpret_cast<Handler (*)(Handler)>(set)(hearTiff);
        }
    }
    return true;
}

} // namespace

DecoderRemarks::DecoderRemarks(const QByteArray& format)
{
    [[maybe_unused]] static const QtMessageHandler chained = earlierHandler = qInstallMessageHandler(hearQt);
    if (format == "tiff") {
        [[maybe_unused]] static const bool listening = listenToTiff();
    }
    pixelsWereLost = &m_lostPixels;
}

DecoderRemarks::~DecoderRemarks()
{
    pixelsWereLost = nullptr;
}

} // namespace partface
