#include "widgets/controls/labels.h"

#include "widgets/figures/sheet.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextDocument>

namespace partface {

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    QFont font;
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* hintLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QString plainTip(const QString& text)
{
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString withoutMnemonic(QString text)
{
    return text.remove(QRegularExpression(QStringLiteral(R"(\(&\w\)|[&…])")));
}

QString distanceOrFailure(const Score& score)
{
    return score.failure() ? failureText(*score.failure()) : numberText(*score.distance());
}

QFont smaller(QFont font)
{
    font.setPointSizeF(0.9 * QFontInfo(font).pointSizeF());
    return font;
}

QColor selectionWash(const QPalette& palette)
{
    QColor wash = palette.color(QPalette::Active, QPalette::Highlight);
    wash.setAlphaF(0.22F);
    return wash;
}

void drawTwoLines(QPainter& painter, const QRect& rect, const QPalette& palette, const QString& text,
                  const QString& note, Qt::Alignment alignment)
{
    const auto draw = [&](const QString& line, int top, QPalette::ColorRole role) {
        painter.setPen(palette.color(role));
        painter.drawText(rect.translated(0, top), static_cast<int>(alignment) | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(line, Qt::ElideMiddle, rect.width()));
    };
    const QFont font = painter.font();
    const int height = painter.fontMetrics().height();
    draw(text, 0, QPalette::Text);
    painter.setFont(smaller(font));
    draw(note, height, QPalette::PlaceholderText);
    painter.setFont(font);
}

} // namespace partface
