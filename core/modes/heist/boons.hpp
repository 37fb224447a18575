#pragma once

#include <cstdint>
#include <string_view>

#include "base/table.hpp"
#include "engine/state/game.hpp"
#include "protocol/heist_boons.hpp"

namespace rl::heist {

// In the order of kBoons. Each changes a rule. It is asked about where that rule is written.
enum class Boon : std::uint8_t {
  // Of shadow.
  LightFingers,
  Undertaker,
  Latch,
  WallWalker,
  Mason,
  Startle,
  Wallflower,
  Tumbler,
  Thin,
  SecondWind,
  Sandman,
  ColdTrail,
  Changeling,
  // Of light.
  Smoulder,
  Flashpoint,
  GloamKin,
  Flick,
  CatsEyes,
  FlameEater,
  TrickWick,
  Sunburst,
  Afterglow,
  DarkLantern,
  Arsonist,
  Blackout,
  // Of noise.
  Echo,
  FeltPurse,
  KeenEars,
  LongHour,
  BetweenStrokes,
  Ventriloquist,
  Lullaby,
  Stilts,
  Hush,
  Knell,
  AllIsWell,
  // Of gold.
  BloodMoney,
  Usurer,
  Cosh,
  HushMoney,
  Retainer,
  BadPenny,
  SleightOfHand,
  DumbWaiter,
  SmashAndGrab,
  Tinker,
  DangerMoney,
  SilverTongue
};

constexpr auto ids_of(Boon /*tag*/) { return ids_in(kBoons); }

// The floor after which it was bought, or 0 if the hero does not have it.
int bought_after(const Game& game, Boon boon);
inline bool has_boon(const Game& game, Boon boon) { return bought_after(game, boon) > 0; }
void grant(Game& game, Boon boon);

}  // namespace rl::heist
