#include "widgets/figures/style.h"

#include <QGuiApplication>
#include <QPalette>

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>
#include <numeric>

namespace partface {
namespace {

QColor mixed(const QColor& from, const QColor& to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

Style styleFor(QFont font, const QColor& page, const QColor& text)
{
    const bool dark = page.lightness() < text.lightness();
    font.setPixelSize(Style::textSize);
    return {.font = font,
            .page = page,
            .well = mixed(page, text, 0.05F),
            .text = text,
            .muted = mixed(page, text, 0.68F),
            .rule = mixed(page, text, 0.16F),
            .good = dark ? QColor(86, 180, 233) : QColor(0, 102, 170),
            .bad = dark ? QColor(255, 138, 76) : QColor(204, 76, 0),
            .dark = dark};
}

} // namespace

Style Style::paper()
{
    QFont font({QStringLiteral("Arial"), QStringLiteral("Liberation Sans"), QStringLiteral("Helvetica")});
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferNoHinting);
    return styleFor(font, Qt::white, QColor(20, 20, 20));
}

Style Style::of(const QPalette& palette)
{
    Style style = styleFor(QGuiApplication::font(), palette.color(QPalette::Active, QPalette::Base),
                           palette.color(QPalette::Active, QPalette::Text));
    style.onScreen = true;
    return style;
}

QColor Style::series(int index) const
{
    const std::array colours{good,
                             bad,
                             dark ? QColor(52, 199, 150) : QColor(0, 143, 104),
                             dark ? QColor(222, 150, 190) : QColor(181, 88, 140),
                             dark ? QColor(240, 228, 66) : QColor(176, 128, 0),
                             muted};
    return colours[index % colours.size()];
}

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(colour.alphaF() * static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QRgb heatColour(double level)
{
    static const cv::Mat3b table = [] {
        cv::Mat1b ramp(1, 256);
        std::iota(ramp.begin(), ramp.end(), 0);
        cv::Mat3b colours;
        cv::applyColorMap(ramp, colours, cv::COLORMAP_VIRIDIS);
        return colours;
    }();
    const cv::Vec3b& colour = table(0, cv::saturate_cast<uchar>(255 * level));
    return qRgb(colour[2], colour[1], colour[0]);
}

} // namespace partface
