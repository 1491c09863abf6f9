#pragma once

#include "core/methods/score.h"

#include <QLabel>
#include <QLocale>

// Labels that wrap and never take their text for markup, since it may hold a user's names.
namespace partface {

QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {});
/// Quieter, for an explanation.
QLabel* hintLabel(const QString& text = {});

/// Text as a tooltip that wraps and shows it as it is.
QString plainTip(const QString& text);

/// A menu's words for use elsewhere. Qt itself leaves the "(F)" that a Chinese mnemonic adds.
QString withoutMnemonic(QString text);

/// The distance, or why there is none.
QString distanceOrFailure(const Score& score);

QFont smaller(QFont font);
/// A translucent tint behind something selected, on which ordinary text stays readable.
QColor selectionWash(const QPalette& palette);
/// A line of text over a quieter one, from the top of `rect`, each shortened to fit.
void drawTwoLines(QPainter& painter, const QRect& rect, const QPalette& palette, const QString& text,
                  const QString& note, Qt::Alignment alignment);

} // namespace partface
