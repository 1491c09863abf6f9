#include "widgets/figures/keypoint_figures.h"

#include "core/base/text.h"
#include "widgets/figures/pair_net.h"

#include <QtMath>

namespace partface {
namespace {

Figure withoutKeypoints(const ComparisonPtr& comparison)
{
    return missingPartFigure(comparison, Text::tr("This method matches no keypoints across the whole face. Choose "
                                                  "another method to see them."));
}

void paintKeypoint(Sheet& sheet, const Picture& picture, const Keypoint& keypoint, const Ink& ink)
{
    const QPointF centre = picture(keypoint.position);
    const double radius = std::max(2.0, picture.scale() * keypoint.size / 2);
    const double angle = qDegreesToRadians(keypoint.degrees);
    sheet.circle(centre, radius, ink);
    sheet.line(centre, centre + radius * QPointF(std::cos(angle), std::sin(angle)), ink);
}

void paintKeypoints(Sheet& sheet, const Picture& picture, const std::vector<Keypoint>& keypoints,
                    std::optional<int> chosen, bool dim)
{
    if (!sheet.style().overlays) {
        return;
    }
    const double width = std::clamp(picture.scale() / 3, 0.6, 1.5);
    sheet.batch([&] {
        for (const Keypoint& keypoint : keypoints) {
            paintKeypoint(sheet, picture, keypoint, {faded(onPhoto::good, dim ? 0.35 : 1), width, Qt::SolidLine, true});
        }
    });
    if (chosen) {
        paintKeypoint(sheet, picture, keypoints[*chosen], {onPhoto::chosen, 2.4, Qt::SolidLine, true});
    }
}

LegendEntry lookOf(Fate fate, const Matches& matches)
{
    const auto count = std::ranges::count(matches.pairs, fate, &KeypointMatch::fate);
    switch (fate) {
    case Fate::Kept:
        return {Text::tr("Kept: %1").arg(count), {onPhoto::good, 1.3, Qt::SolidLine, true}, Shape::Dot, true};
    case Fate::Outlier:
        return {Text::tr("Outliers: %1").arg(count), {onPhoto::bad, 1.3, Qt::DashLine, true}, Shape::Cross, true};
    case Fate::Rejected:
        break;
    }
    return {Text::tr("Rejected by the ratio test: %1").arg(count), {onPhoto::plain, 1, Qt::DotLine, true}, Shape::Ring};
}

void paintMatches(Sheet& sheet, const QRectF& rect, const FacePair& faces, const std::set<Fate>& hidden,
                  std::optional<int> keypoint)
{
    const Matches& matches = *faces.explanation().matches;
    Legend legend;
    for (const Fate fate : fates) {
        legend.push_back(lookOf(fate, matches));
        legend.back().off = hidden.contains(fate);
    }
    const PairNet net(matches);
    if (!net.neighbours.empty()) {
        legend.front().label = Text::tr("%1 (lines for %2)").arg(legend.front().label).arg(net.joined.size());
    }
    const std::vector<QRectF> boxes = faces.place(sheet, rect, legend, true);
    const Picture probe(sheet, boxes[0], faces.probe, Role::Probe);
    const Picture gallery(sheet, boxes[1], faces.gallery, Role::Gallery);
    if (!sheet.style().overlays) {
        return;
    }
    const double size = std::clamp(boxes[0].height() / 320, 0.55, 1.5);
    const auto paintPair = [&](const KeypointMatch& pair, const LegendEntry& look, double radius, bool joined) {
        const QPointF from = probe(matches.probe[pair.probe].position);
        const QPointF to = gallery(matches.gallery[pair.gallery].position);
        if (joined && boxes[0].contains(from) && boxes[1].contains(to)) {
            sheet.setClip({});
            sheet.line(from, to, look.ink);
        }
        sheet.setClip(boxes[0]);
        sheet.mark(from, *look.shape, look.ink, radius);
        if (look.line) {
            sheet.setClip(boxes[1]);
            sheet.mark(to, *look.shape, look.ink, radius);
        }
    };
    const auto paintNet = [&](const Ink& ink) {
        for (const auto& [a, b] : net.neighbours) {
            sheet.setClip(boxes[0]);
            sheet.line(probe(matches.probe[a->probe].position), probe(matches.probe[b->probe].position), ink);
            sheet.setClip(boxes[1]);
            sheet.line(gallery(matches.gallery[a->gallery].position), gallery(matches.gallery[b->gallery].position),
                       ink);
        }
    };
    sheet.batch([&] {
        for (std::size_t kind = fates.size(); kind-- > 0;) {
            LegendEntry look = legend[kind];
            look.ink.colour = faded(look.ink.colour, keypoint ? 0.3 : 1);
            look.ink.width *= size;
            if (fates[kind] == Fate::Kept && !look.off) {
                paintNet({faded(look.ink.colour, 0.85), 0.8 * look.ink.width});
            }
            for (const KeypointMatch& pair : matches.pairs) {
                if (pair.fate == fates[kind] && !look.off) {
                    const bool joined = pair.fate == Fate::Kept ? net.joined.contains(&pair) : look.line;
                    paintPair(pair, look, (look.line && !joined ? 2.2 : 3) * size, joined);
                }
            }
        }
    });
    if (const KeypointMatch* pair = pairOf(matches, keypoint)) {
        LegendEntry look = lookOf(pair->fate, matches);
        look.ink = {onPhoto::chosen, 2.2, look.ink.dash, true};
        look.line = true;
        paintPair(*pair, look, 5, true);
    }
}

} // namespace

QString fateName(Fate fate)
{
    return QLatin1String(fate == Fate::Kept ? "kept" : fate == Fate::Outlier ? "outliers" : "rejected");
}

QStringList keypointArguments(std::optional<int> keypoint)
{
    return keypoint ? QStringList{QStringLiteral("--keypoint"), QString::number(*keypoint + 1)} : QStringList();
}

const KeypointMatch* pairOf(const Matches& matches, std::optional<int> keypoint)
{
    const auto pair = std::ranges::find(matches.pairs, keypoint, &KeypointMatch::probe);
    return pair == matches.pairs.end() ? nullptr : &*pair;
}

QString storyOf(const Matches& matches, int keypoint)
{
    const KeypointMatch* pair = pairOf(matches, keypoint);
    if (!pair) {
        return Text::tr("Dropped before the ratio test: it was offered no gallery keypoint.");
    }
    switch (pair->fate) {
    case Fate::Kept:
        return Text::tr("Kept, with a final weight of %1.").arg(numberText(pair->weight));
    case Fate::Outlier:
        return Text::tr("Dropped by the alignment, which found no partner that fits the warp.");
    case Fate::Rejected:
        break;
    }
    return Text::tr("Dropped by the ratio test: its best match does not stand out from the rest.");
}

Figure keypointsFigure(const ComparisonPtr& comparison, std::optional<int> keypoint)
{
    if (!comparison->explanation.matches) {
        return withoutKeypoints(comparison);
    }
    const FacePair faces(comparison);
    const Matches& found = *comparison->explanation.matches;
    const QString counts = Text::tr("Keypoints: %1 and %2").arg(found.probe.size()).arg(found.gallery.size());
    const auto draw = [faces, keypoint, counts](Sheet& sheet, const QRectF& rect) {
        const Matches& matches = *faces.explanation().matches;
        const Ink ink{sheet.style().good, 1.2};
        const std::vector<QRectF> boxes = faces.place(sheet, rect,
                                                      {{counts, ink, Shape::Dot},
                                                       {Text::tr("Scale"), ink, Shape::Ring},
                                                       {Text::tr("Orientation"), ink, Shape::Minus}});
        const KeypointMatch* pair = pairOf(matches, keypoint);
        paintKeypoints(sheet, Picture(sheet, boxes[0], faces.probe, Role::Probe), matches.probe, keypoint,
                       keypoint.has_value());
        paintKeypoints(sheet, Picture(sheet, boxes[1], faces.gallery, Role::Gallery), matches.gallery,
                       pair ? std::optional(pair->gallery) : std::nullopt, keypoint.has_value());
    };
    return {QStringLiteral("keypoints"),
            Text::tr("Keypoints"),
            faces.height(),
            draw,
            keypoint ? storyOf(found, *keypoint) : counts,
            keypointArguments(keypoint)};
}

Figure matchesFigure(const ComparisonPtr& comparison, const std::set<Fate>& hidden, std::optional<int> keypoint)
{
    if (!comparison->explanation.matches) {
        return withoutKeypoints(comparison);
    }
    const Matches& matches = *comparison->explanation.matches;
    QStringList counts;
    QStringList arguments = keypointArguments(keypoint);
    for (const Fate fate : fates) {
        counts << lookOf(fate, matches).label;
        if (hidden.contains(fate)) {
            arguments << QStringLiteral("--hide") << fateName(fate);
        }
    }
    const FacePair faces(comparison);
    return {QStringLiteral("matches"),
            Text::tr("Matches"),
            faces.height(),
            [=](Sheet& sheet, const QRectF& rect) { paintMatches(sheet, rect, faces, hidden, keypoint); },
            keypoint ? storyOf(matches, *keypoint) : counts.join(QStringLiteral("; ")),
            arguments};
}

} // namespace partface
