#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/state/game.hpp"

namespace rl {
namespace heist {

// Each is asked about where the rule that it bends is written.
enum class Quirk : std::uint8_t {
  Listens,  // The hero's noise is to it as a glimpse is to others.
  Echoes,   // What it perceives, it perceives without eyes.
  Whistles,
  Sweeps,
  CountsCoffers,
  Beast,
  Plods,  // It never lunges.
  Melts,
  MindsNoLight,
  KeepsToWater,
  Statue,
  Cowers,  // From the rush, which it drinks the faster.
};

// What one of the Watch can see from where it stands.
struct Gaze {
  enum class Arc : std::uint8_t { Ahead, Beam, AheadAndBehind, AllRound };

  Arc arc = Arc::Ahead;
  int of_lit = 0;
  int of_dark = 0;
};

}  // namespace heist

// What sets one kind of monster apart, beyond its figures. Any part may be left out.
struct Knack {
  std::string_view kind;
  EnumSet<heist::Quirk> quirks;
  std::string_view cry;  // In place of "Thief!".
  int reach = 0;         // Of a blow along a line, if that is less than its sight.
  // Before the mind of its people. True if that has used up its turn.
  bool (*act)(Game& game, Monster& monster, std::optional<Pos> heard) = nullptr;
  void (*look)(const Game& game, const Monster& monster, heist::Gaze& gaze) = nullptr;
  // With the hero in view, in place of striking.
  void (*hunt)(Game& game, Monster& monster) = nullptr;
  void (*after_step)(Game& game, Pos from) = nullptr;
  void (*after_heavy_blow)(Game& game, Monster& monster, const std::vector<Pos>& cells) = nullptr;
  void (*on_fall)(Game& game) = nullptr;
};

}  // namespace rl

namespace rl::heist {

std::span<const Knack> knacks_of_the_watch();
std::span<const Knack> knacks_of_the_gloam();
std::span<const Knack> knacks_of_beasts();

inline const Knack& knack_of(const Monster& monster) {
  static constexpr Knack kNone;
  return monster.kind->knack != nullptr ? *monster.kind->knack : kNone;
}

inline bool has_quirk(const Monster& monster, Quirk quirk) {
  return knack_of(monster).quirks.contains(quirk);
}

}  // namespace rl::heist
