#pragma once

#include <span>
#include <string_view>

#include "ui/screen.hpp"

namespace rl::ui {

// Something that can be done with an item. A verb's key lists the items that fit it, and an item
// in the pack lists the verbs that it fits.
struct ItemVerb {
  std::string_view id;    // Of its action, which gives it a key.
  std::string_view word;  // "put on"
  bool (*fits)(const PackItemView& item);
  Reply (*begin)(const PackItemView& item, const Context& context);
};

std::span<const ItemVerb> all_item_verbs();

// Asks which item, or says at once that none fits.
Reply begin_verb(std::string_view id, const Context& context);

// Aims the missile last thrown, or else the most plentiful.
Reply begin_firing(const Context& context);

// In a heist the rules say what can be thrown. Null if they do not offer this.
const Offer* offer_to_throw(const PackItemView& item, const PlayerView& view);

}  // namespace rl::ui
