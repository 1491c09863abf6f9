#include "app/cli/protocol_options.h"

namespace partface::cli {

Options protocolOptions()
{
    return {
        {"protocol", Text::tr("A benchmark's split into gallery and probes; see below."), "NAME"},
        {"data", Text::tr("The data set's own folder, as published."), "FOLDER"},
        {"covered", Text::tr("yale-block, orl-masked: the share of each probe that is covered, such as 0.3."), "SHARE"},
        {"cover", Text::tr("yale-block, orl-masked: flat, textured or photographic."), "KIND"},
        {"occluder", Text::tr("The picture of a photographic cover. The default is occluder.jpg beside --data."),
         "FILE"},
        {"rotation", Text::tr("lfw-patch: turns the probes by up to this much either way; 180 is any angle."),
         "DEGREES"},
        {"unaligned", Text::tr("lfw-patch: shifts, tilts and scales the gallery, as a face detector leaves it.")},
        {"disguise", Text::tr("ar-disguise: both, sunglasses or scarf."), "KIND"},
        {"photographs", Text::tr("Uses only the people who have exactly this many photographs."), "N"},
        {"enrolled", Text::tr("Enrols at most this many images a person."), "N"},
        {"probes-each", Text::tr("Uses at most this many probes a person."), "N"},
        {"people", Text::tr("Uses at most this many people."), "N"},
        {"strangers", Text::tr("Leaves this share of the people out of the gallery, for open-set figures."), "SHARE"},
    };
}

QString protocolNotes()
{
    QStringList lines{Text::tr("Protocols:")};
    for (const Protocol& protocol : protocols()) {
        lines << "  " + protocol.name.leftJustified(13) + protocol.summary;
    }
    return lines.join('\n');
}

Split protocolSplit(Invocation& call, quint32 seed)
{
    constexpr int many = 1'000'000;
    const Protocol protocol = protocolNamed(call.required("protocol"));
    for (const QString& variant : QStringList{"covered", "cover", "occluder", "rotation", "unaligned", "disguise"}) {
        if (call.has(variant) && !protocol.variants.contains(variant)) {
            throw UsageError(Text::tr("The protocol %1 does not take --%2").arg(protocol.name, variant));
        }
    }
    ProtocolOptions options{.data = call.required("data"), .seed = seed};
    options.photographs = call.integer("photographs", 2, many);
    options.enrolled = call.integer("enrolled", 1, many);
    options.people = call.integer("people", 1, many);
    options.probes = call.integer("probes-each", 1, many);
    options.strangers = call.real("strangers", 0, 1).value_or(options.strangers);
    options.rotation = call.real("rotation", 0, 180).value_or(options.rotation);
    options.unaligned = call.has("unaligned");
    options.covered = call.real("covered", 0, 1);
    options.fill = call.choice<Cover::Fill>("cover", {"flat", "textured", "photographic"});
    if (!options.fill && call.has("occluder")) {
        options.fill = Cover::Fill::Picture;
    }
    options.occluder = call.text("occluder");
    options.disguise = call.choice<Disguise>("disguise", {"both", "sunglasses", "scarf"}).value_or(options.disguise);
    return protocol.split(options);
}

} // namespace partface::cli
