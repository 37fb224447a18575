#pragma once

#include <vector>

#include "engine/state/game.hpp"

namespace rl {

// As item_view(), with what equipping it would change.
ItemView compared_view(const Game& game, const Item& item);

// By category, then by letter.
std::vector<PackItemView> pack_view(const Game& game);

}  // namespace rl
