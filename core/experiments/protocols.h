#pragma once

#include "core/dataset/item.h"

#include <QStringList>

namespace partface {

enum class Disguise { Both, Sunglasses, Scarf };

/// A protocol reads the options that concern it. Those left empty take the protocol's own value.
struct ProtocolOptions {
    QString data; ///< The data set's own folder.
    quint32 seed = 0;

    std::optional<int> photographs{}; ///< Use only the people who have exactly this many photographs.
    std::optional<int> enrolled{};    ///< At most this many gallery images a person.
    std::optional<int> people{};      ///< At most this many people, chosen at random.
    std::optional<int> probes{};      ///< At most this many probes a person.
    double strangers = 0;             ///< The share of people who are left out of the gallery but still probe it.

    double rotation = 10;   ///< lfw-patch: probes turn by up to this many degrees either way.
    bool unaligned = false; ///< lfw-patch: the gallery is shifted, tilted and scaled, as a face detector leaves it.

    std::optional<double> covered{};   ///< yale-block, orl-masked: the share of the area that is covered.
    std::optional<Cover::Fill> fill{}; ///< yale-block, orl-masked: what the cover shows.
    QString occluder{};                ///< The picture of a photographic cover; else occluder.jpg beside `data`.

    Disguise disguise = Disguise::Both; ///< ar-disguise: which probes.
};

struct Protocol {
    QString name; ///< As in `--protocol`.
    QString summary;
    /// Depends on the options and the files' names alone. Throws InputError when the folder is not this data set.
    Split (*split)(const ProtocolOptions&) = nullptr;
    QStringList variants{}; ///< The command line's names for the options that are particular to it.
};

std::vector<Protocol> protocols();

/// Throws UsageError, listing the names, when there is no such protocol.
Protocol protocolNamed(const QString& name);

} // namespace partface
