#pragma once

#include <QByteArray>

namespace partface {

/// While one lives, what the decoders say on this thread is kept off standard error. Their remarks name no file and
/// are mostly about harmless tags, but one of them is the only sign that part of a JPEG is missing.
class DecoderRemarks {
public:
    /// `format` is Qt's name for that of the file.
    explicit DecoderRemarks(const QByteArray& format);
    ~DecoderRemarks();
    Q_DISABLE_COPY_MOVE(DecoderRemarks)

    /// Whether a decoder made up pixels that the file does not hold.
    bool lostPixels() const { return m_lostPixels; }

private:
    bool m_lostPixels = false;
};

} // namespace partface
