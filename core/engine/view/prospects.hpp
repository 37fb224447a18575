#pragma once

#include "engine/state/game.hpp"

namespace rl {

// Fills in both sides' attacks, from what the hero knows and sees. `hero` is hero_as_known().
void size_up_for_player(const Game& game, const Hero& hero, const Monster& monster,
                        MonsterView& view);

std::optional<ThrownFigures> figures_if_thrown(const Game& game, const Hero& hero, Item item);

}  // namespace rl
