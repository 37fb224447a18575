#pragma once

#include <cstdint>
#include <string_view>

#include "base/table.hpp"
#include "engine/state/game.hpp"

namespace rl::heist {

// Each changes a rule. It is asked about where that rule is written.
enum class Boon : std::uint8_t {
  BloodMoney,
  WallWalker,
  Smoulder,
  Undertaker,
  Echo,
  GloamKin,
  Latch,
  FeltPurse,
  LightFingers,
  Flick,
  Flashpoint,
  Startle
};

// In the order of Boon.
inline constexpr BoonView kBoons[] = {
    {"blood_money", "Blood money",
     "Blows come out of your purse, at 10 gold a point, while it lasts."},
    {"wall_walker", "Wall walker", "Phasing burns 8 of your rush in place of HP, while it lasts."},
    {"smoulder", "Smoulder", "A lamp that you snuff bursts into smoke."},
    {"undertaker", "Undertaker", "Bodies sink into the floor."},
    {"echo", "Echo", "A tossed coin rings again, louder, six turns later."},
    {"gloam_kin", "Gloam kin",
     "While your rush is burnt out, the Gloam take you for one of their own."},
    {"latch", "Latch",
     "The last door that you went through sticks for five turns, for anyone else."},
    {"felt_purse", "Felt purse", "Your purse is silent while you keep beside a wall."},
    {"light_fingers", "Light fingers",
     "You pick the pocket of anyone unaware whom you pass, and it takes no time."},
    {"flick", "Flick", "A tossed coin snuffs the lamp that it hits, without a sound."},
    {"flashpoint", "Flashpoint", "The dazzled can be felled, as the unaware can."},
    {"startle", "Startle", "When a hunt for you begins, you move twice a turn for three turns."},
};

constexpr auto ids_of(Boon /*tag*/) { return ids_in(kBoons); }

// The floor after which it was bought, or 0 if the hero does not have it.
int bought_after(const Game& game, Boon boon);
inline bool has_boon(const Game& game, Boon boon) { return bought_after(game, boon) > 0; }
void grant(Game& game, Boon boon);

}  // namespace rl::heist
