#pragma once

#include "core/methods/score.h"

#include <QStringList>

#include <vector>

namespace partface {

/// Every probe against every gallery image.
struct ScoreMatrix {
    struct Label {
        QString name;   ///< The image.
        QString person; ///< Empty for an unlabelled probe.

        bool operator==(const Label&) const = default;
    };

    std::vector<Label> probes;
    std::vector<Label> gallery;
    /// A row a probe. A cell is empty where no comparison was made, as between an image and itself.
    std::vector<std::optional<Score>> cells;

    const std::optional<Score>& at(std::size_t probe, std::size_t image) const
    {
        return cells[probe * gallery.size() + image];
    }

    bool operator==(const ScoreMatrix&) const = default;
};

} // namespace partface
