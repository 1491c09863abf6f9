#include "core/base/version.h"

namespace partface {

QString version()
{
    return QStringLiteral(PARTFACE_VERSION);
}

} // namespace partface
