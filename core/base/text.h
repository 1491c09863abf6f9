#pragma once

#include <QCoreApplication>

namespace partface {

/// The translation context of code that is not a QObject: `Text::tr("...")`.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(partface::Text)
};

} // namespace partface
