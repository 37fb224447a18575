#pragma once

#include <compare>
#include <cstdint>
#include <string_view>

#include "engine/story/happening.hpp"

namespace rl::level_file::reach {

// Something that might come about in some game. Once it might, it always might: nothing here is
// ever undone, which is what makes the search both quick and hopeful.
enum class Might : std::uint8_t {
  // Of a level.
  Arrive,
  StandOnExit,
  Finish,
  GoOn,     // To another level or to a win, by its goal or otherwise.
  Lose,     // By a deed, and for good.
  Fall,     // To the next level.
  Stray,    // The hero moves as no walker could: flung, staggering or at double speed.
  Beckon,   // A monster draws the hero to it, wherever it is.
  Bridge,   // A chasm is crossed.
  Havoc,    // Monsters die far from the hero.
  Scatter,  // Monsters get about as no walker could.

  // Of the cells of a level that are drawn with one symbol. The search of the ground gives these.
  Stand,
  StandOnAll,
  Touch,
  TouchAll,
  Hit,  // With something thrown, or else a monster there could walk to the hero.
  HitAll,
  WeighAll,
  // And it is told these.
  Pass,
  Land,   // The hero is put there.
  Crowd,  // Something with a weight is put there.

  Alter,  // They turn into other terrain.
  Press,
  PullAll,
  Meet,
  Kill,  // By symbol, or by kind on this level. At depth 0, by kind on any.
  Clear,

  // Of an item. The depth is that of the level on which the pack was last replaced.
  Hold,
  HoldEnough,  // This one has the depth at which they are wanted.
  Find,        // At any time, whether or not it is kept.

  Roll,  // The dice choose monsters or items, so any of the usual ones may turn up.
  Flag,
  Talk,  // At depth 0, on any level.
  Act,   // A rule, a talk or a choice does its deeds. They are told apart by `number`.
  Ending,
  Win,
};

struct Fact {
  Might might = Might::Arrive;
  int depth = 0;  // 0 for the whole adventure.
  Symbol symbol = kNoSymbol;
  const ItemKind* item = nullptr;
  const MonsterKind* monster = nullptr;
  std::string_view name;
  int number = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the 0 that orderings are compared with.
  auto operator<=>(const Fact&) const = default;
};

constexpr bool is_found_on_the_ground(Might might) {
  return might >= Might::Stand && might <= Might::WeighAll;
}

}  // namespace rl::level_file::reach
