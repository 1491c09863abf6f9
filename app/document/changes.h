#pragma once

#include "app/document/document.h"

// What each of the user's changes does to a state. Hand the result to Document::change or Document::drag.
namespace partface {

enum class Side { Probes, Gallery };

const ImageSet& itemsOf(const State& state, Side side);

/// The present method, unless the preset gives it no values: then the first to which it does.
Method methodFor(const QString& preset, const QString& present);

/// Keeps the changed values that the new method also has. The model and the threshold go with the old method.
State withMethod(State state, const QString& method);

/// A whole new set of settings, for which the model is learned afresh.
State withSettings(State state, Settings settings);

/// A change that the preset already has is forgotten. A value that learning reads pins `model`, so that a slider
/// leaves it stale instead of starting to learn. Throws UsageError.
State withValue(State state, const QString& key, const QVariant& value, const std::optional<Learned>& model);

State withItems(State state, Side side, ImageSet items);
State withItem(State state, Side side, int index, Item item);
/// Items that are already there are not added again.
State withAdded(State state, Side side, const ImageSet& added);
State withRemoved(State state, Side side, const std::vector<int>& indices);

/// Replaces the gallery by images or by an enrolled file. The sample's probes leave with the sample's gallery.
State withGallery(State state, ImageSet items, const QString& file = {});

/// The values that a reset leads to.
Values presetValues(Settings settings);

/// A few words that tell these settings from others, such as "MLERPM, Paper, Ratio 0.7".
QString describeSettings(const Settings& settings);

} // namespace partface
